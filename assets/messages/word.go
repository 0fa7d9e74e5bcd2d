package messages

import (
	"slices"

	"clearsay/engine/result"
)

// Verdict names a mark, as in "Nearly".
func Verdict(v result.Verdict) string { return text("verdict."+string(v), nil) }

// Word says what happened to word i of a result as a whole, and what to do about it. It blames no sound.
func Word(r result.Result, i int) (title, tip string) {
	w, form := r.Words[i], "clear"
	switch {
	case w.Verdict == result.Added:
		return text("word.added.title", nil), ""
	case w.Verdict == result.Skipped:
		form = "skipped"
	case w.Unsure:
		form = "unsure"
	case w.SoundedLike != "":
		form = "sounded_like"
	case w.Guessed && !w.Verdict.Marked():
		form = "guessed"
	case w.Stress == result.StressWrong:
		return text("word.stress.title", nil), Stress(r, i)
	case w.Verdict.Marked(), slices.ContainsFunc(w.Phones, func(p result.Phone) bool { return p.Verdict.Marked() }):
		form = "marked"
	}
	return text("word."+form+".title", args{"Word": w.SoundedLike}), text("word."+form+".tip", nil)
}

// Stress says how to mend the stress of word i of a result.
func Stress(r result.Result, i int) string {
	if r.Delivery != nil {
		for _, m := range r.Delivery.Stress.Misplaced {
			if m.Word == i {
				return text("word.stress.said", args{"Said": m.Said, "Expected": m.Expected})
			}
		}
	}
	return strongSyllableTip(r.Words[i])
}

// Listener says how a listener may take a word: not at all, or as another word. It is "" for most words.
func Listener(w result.Word) string {
	switch {
	case w.Unsure:
		return text("word.unsure.title", nil)
	case w.SoundedLike != "":
		return text("word.sounded_like.title", args{"Word": w.SoundedLike})
	}
	return ""
}

// Remarks lists all that there is to say about a word that was said, in a few words each. No sound is blamed in a word
// that may have been misheard, or whose sounds are a guess.
func Remarks(w result.Word) []string {
	if w.Verdict == result.Skipped || w.Verdict == result.Added {
		return nil
	}
	var remarks []string
	if w.Unsure || w.SoundedLike != "" {
		remarks = append(remarks, Listener(w))
	}
	if w.Guessed {
		remarks = append(remarks, text("word.guessed.title", nil))
	}
	if w.Unsure || w.Guessed {
		return remarks
	}
	for _, p := range w.Phones {
		if p.Verdict.Marked() {
			remarks = append(remarks, MistakeOf(p).Brief())
		}
	}
	if w.Stress == result.StressWrong {
		remarks = append(remarks, text("word.stress.title", nil))
	}
	return remarks
}
