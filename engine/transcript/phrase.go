package transcript

import (
	"slices"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// phrase is speech between two pauses or stops, or several such in a row.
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

// cuts returns the frames at which phrases start and end: the middle of each pause, and where the text has a stop.
func cuts(tokens []prompt.Token, words []align.Word, frames []frame.Frame) []int {
	// A stop's closure is shorter than pause, in frames. A cut in a pause serves for any stop that is near it.
	const pause, near = 6, 25
	all, silent := []int{0, len(frames)}, 0
	for i := range frames {
		if frames[i].Extent.Best() == phone.None {
			silent++
			continue
		}
		if silent >= pause && i > silent {
			all = append(all, i-silent/2)
		}
		silent = 0
	}
	for w := 1; w < len(words); w++ {
		token, from, to := words[w-1].Token, words[w-1].Extent().To, words[w].Extent().From
		served := slices.ContainsFunc(all, func(cut int) bool { return cut > from-near && cut < to+near })
		if token >= 0 && tokens[token].Break != prompt.NoBreak && !served {
			all = append(all, (from+to)/2)
		}
	}
	slices.Sort(all)
	return all
}

// phrases divides some frames, and sees how well a text accounts for each part.
func phrases(tokens []prompt.Token, frames []frame.Frame) []phrase {
	words := align.Align(tokens, frames).Words
	at := cuts(tokens, words, frames)
	all := make([]phrase, len(at)-1)
	for i := range all {
		all[i].Span = frame.Span{From: at[i], To: at[i+1]}
	}
	holding := func(s align.Sound) *phrase {
		return &all[slices.IndexFunc(all, func(p phrase) bool { return s.Spike.From < p.To })]
	}
	for _, s := range align.Heard(frames, frame.Span{To: len(frames)}) {
		holding(s).phones++
	}
	for _, word := range words {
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
