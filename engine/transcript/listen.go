package transcript

import (
	"context"
	"slices"

	"clearsay/engine/acoustic"
	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// Listener writes down a take's English, chunk by chunk.
//
// Told to write English, Whisper translates a remark in another language, or passes over it. Either way its words
// are not in the sound. So the listener asks for the language of a stretch only where the transcript does not account
// for the phones heard, and clear English is never doubted, however Whisper takes its accent.
type Listener struct {
	Rules   Rules
	Model   acoustic.Model
	Lexicon *lexicon.Lexicon
}

// Hear adds a chunk to a transcript.
func (l Listener) Hear(ctx context.Context, t *Transcript, e acoustic.Encoding) error {
	phones := countPhones(e.Frames)
	if phones < l.Rules.FewestPhones {
		return nil
	}
	part, err := l.Model.Transcribe(ctx, e)
	if err != nil {
		return err
	}
	remark, err := l.findRemark(ctx, e, part)
	switch {
	case err != nil:
		return err
	case remark == (frame.Span{}) && part.Invented && phones < l.Rules.SpeechPhones:
		return nil
	case remark == (frame.Span{}):
		t.addWords(e.Frames, part)
		return nil
	}
	// The remark has coloured the words around it, so those are heard again without it.
	if err := l.Hear(ctx, t, e.Part(frame.Span{To: remark.From})); err != nil {
		return err
	}
	t.addRemark(e.Frames[remark.From:remark.To])
	return l.Hear(ctx, t, e.Part(frame.Span{From: remark.To, To: len(e.Frames)}))
}

// findRemark returns the frames of a stretch in another language, or an empty span if there is none.
func (l Listener) findRemark(ctx context.Context, e acoustic.Encoding, part acoustic.Transcript) (frame.Span, error) {
	rules := l.Rules.Remark
	// A transcript that has nothing to say accounts for no sound.
	tokens, _ := prompt.Parse(l.Lexicon, part.Text())
	all := phrases(tokens, e.Frames)
	whole, suspect := join(all), unexplained(all, rules.Explained)
	if suspect.phones < rules.FewestPhones {
		return frame.Span{}, nil
	}
	foreign := part.Language.Against > rules.Odds
	if whole.phones-suspect.phones >= rules.FewestPhones {
		language, err := l.Model.Language(ctx, e.Part(suspect.Span))
		if err != nil || language.Against > rules.Odds {
			return suspect.Span, err
		}
		foreign = foreign && whole.surplus(rules.Explained) > 0
	}
	if foreign {
		return whole.Span, nil
	}
	return frame.Span{}, nil
}

// phrase is speech between two pauses, or several such in a row.
type phrase struct {
	frame.Span
	// phones counts those heard, and explained those that the transcript accounts for.
	phones    int
	explained float64
}

// surplus returns how many phones the transcript is short of explaining a share of them.
func (p phrase) surplus(share float64) float64 { return share*float64(p.phones) - p.explained }

func join(phrases []phrase) (all phrase) {
	for _, p := range phrases {
		all.From, all.To = phrases[0].From, p.To
		all.phones += p.phones
		all.explained += p.explained
	}
	return all
}

// phrases divides frames in the middle of each pause, and sees how well a text accounts for each part.
func phrases(tokens []prompt.Token, frames []frame.Frame) []phrase {
	// A stop's closure is shorter than this many frames.
	const pause = 6
	all, silent := []phrase{{}}, 0
	for i := range frames {
		if frames[i].Extent.Best() == phone.None {
			silent++
			continue
		}
		if silent >= pause && i > silent {
			all[len(all)-1].To = i - silent/2
			all = append(all, phrase{Span: frame.Span{From: i - silent/2}})
		}
		silent = 0
	}
	all[len(all)-1].To = len(frames)
	holding := func(s align.Sound) *phrase {
		return &all[slices.IndexFunc(all, func(p phrase) bool { return s.Spike.From < p.To })]
	}
	for _, s := range align.Heard(frames, frame.Span{To: len(frames)}) {
		holding(s).phones++
	}
	for _, word := range align.Align(tokens, frames).Words {
		// A word that is not in the dictionary may be the other language, written as it was said.
		if word.Token < 0 && word.Disfluency == "" || word.Token >= 0 && tokens[word.Token].Guessed {
			continue
		}
		for _, s := range word.Sounds {
			holding(s).explained += s.Fit(frames)
		}
	}
	return all
}

// unexplained returns the run of phrases with the greatest surplus.
func unexplained(phrases []phrase, share float64) (worst phrase) {
	first := 0
	for last := range phrases {
		run := join(phrases[first : last+1])
		switch {
		case run.surplus(share) <= 0:
			first = last + 1
		case run.surplus(share) > worst.surplus(share):
			worst = run
		}
	}
	return worst
}

func countPhones(frames []frame.Frame) int {
	return len(align.Heard(frames, frame.Span{To: len(frames)}))
}
