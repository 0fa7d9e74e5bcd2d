package rating

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine/lexicon"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Cut makes clips from those of a class's scored takes that have none yet. A learner's short takes are joined,
// so that ten sentences of homework are heard as one clip. Clips once made never change, as ratings refer to them.
func Cut(ctx context.Context, st *store.Store, lex *lexicon.Lexicon, class string, progress func(done, total int)) error {
	summary, err := classroom.Summarise(st, class)
	if err != nil {
		return err
	}
	cuts, err := st.Cuts()
	if err != nil {
		return err
	}
	cut := map[string]bool{}
	for _, sources := range cuts {
		for _, id := range sources {
			cut[id] = true
		}
	}
	for i, learner := range summary.Learners {
		for _, free := range []bool{false, true} {
			if err := ctx.Err(); err != nil {
				return err
			}
			takes := slices.DeleteFunc(slices.Clone(learner.Counted), func(t history.Take) bool {
				return cut[t.ID] || t.Status != result.Scored || !t.HasAudio || (t.Prompt == "") != free
			})
			if err := cutTakes(st, lex, takes); err != nil {
				return messages.Fault("rating.cannot_cut", "Name", learner.Name, "Cause", err)
			}
		}
		progress(i+1, len(summary.Learners))
	}
	return nil
}

func cutTakes(st *store.Store, lex *lexicon.Lexicon, takes []history.Take) error {
	j := joiner{st: st, records: make([]history.Record, len(takes)), held: -1}
	var spans []span
	for i, t := range takes {
		var err error
		if j.records[i], err = st.Record(t.ID); err != nil {
			return err
		}
		more, err := sentences(lex, i, j.records[i].Result, cmp.Or(t.Prompt, t.Text))
		if err != nil {
			return err
		}
		spans = append(spans, more...)
	}
	var clips []store.Addition
	for _, parts := range pack(spans) {
		clip, err := j.clip(parts, spans)
		if errors.Is(err, history.ErrNoAudio) {
			continue
		} else if err != nil {
			return err
		}
		clips = append(clips, clip)
	}
	_, err := st.Add(clips...)
	return err
}

// A joiner makes clips from takes, and reads each take's audio once.
type joiner struct {
	st      *store.Store
	records []history.Record
	held    int
	samples audio.Samples
}

func (j *joiner) clip(parts, all []span) (store.Addition, error) {
	var clip store.Addition
	var sound audio.Samples
	var texts, key []string
	for _, p := range parts {
		id := j.records[p.take].Take.ID
		if p.take != j.held {
			samples, err := j.st.Audio(id)
			if err != nil {
				return clip, err
			}
			j.held, j.samples = p.take, samples
		}
		if !slices.Contains(clip.Sources, id) {
			clip.Sources = append(clip.Sources, id)
			if len(texts) > 0 {
				texts[len(texts)-1] = fullStop(texts[len(texts)-1])
			}
		}
		sound, texts = append(sound, j.samples.Between(p.start, p.end)...), append(texts, p.text)
		key = append(key, fmt.Sprintf("%s %.2f %.2f", id, p.start, p.end))
	}
	source := j.records[parts[0].take]
	clip.Take = history.Take{ID: history.DeriveID(key...), Kind: history.Clip, Class: source.Take.Class, Learner: source.Take.Learner}
	if source.Take.Prompt != "" {
		clip.Take.Prompt = strings.Join(texts, " ")
	}
	clip.Result = history.Unscored(clip.Take, sound)
	whole := len(clip.Sources) == 1 && !slices.ContainsFunc(all, func(s span) bool {
		return s.take == parts[0].take && !slices.Contains(parts, s)
	})
	if whole && source.Result.Duration <= maxSeconds {
		sound, clip.Result = j.samples, source.Result
	}
	clip.WriteAudio = store.Sound(sound)
	return clip, nil
}

// fullStop ends the last sentence of a take that another follows.
func fullStop(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsPunct(last) && last != '}' {
		return text
	}
	return text + "."
}

// Item is a clip as one rater sees it, with nothing of the learner or the scorer's band.
type Item struct {
	Clip    string
	Seconds float64
	// Band and Flag are the rater's own, if they have given one.
	Band string
	Flag history.Flag
}

// Rated reports whether the rater has judged the clip.
func (i Item) Rated() bool { return i.Band != "" || i.Flag != "" }

// Queue returns a class's clips for a rater: those that they have rated, then the rest. The order is shuffled,
// differently for each rater, so that one learner's clips do not come together.
func Queue(st *store.Store, class, rater string) ([]Item, error) {
	clips, err := st.Takes(history.Query{Class: class, Kind: history.Clip})
	if err != nil {
		return nil, err
	}
	ratings, err := st.Ratings()
	if err != nil {
		return nil, err
	}
	own := map[string]history.Rating{}
	for _, r := range ratings {
		if strings.EqualFold(r.Rater, rater) {
			own[r.Clip] = r
		}
	}
	var items []Item
	places := map[string]string{}
	for _, c := range clips {
		if c.HasAudio {
			item := Item{c.ID, c.Seconds, own[c.ID].Band, own[c.ID].Flag}
			items, places[c.ID] = append(items, item), fmt.Sprint(!item.Rated(), history.DeriveID(strings.ToLower(rater), c.ID))
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(places[a.Clip], places[b.Clip]) })
	return items, nil
}
