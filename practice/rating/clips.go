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
		j.records[i], err = st.Record(t.ID)
		if err != nil {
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
