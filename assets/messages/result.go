package messages

import (
	"cmp"

	"clearsay/engine/result"
)

// Reason says why a result has no band, and what to do. It is "" for a result that gives no reason.
func Reason(r result.Result) string {
	if r.Reason == "" {
		return ""
	}
	a := args{}
	for name, value := range r.ReasonArgs {
		a[name] = value
	}
	return cmp.Or(text("reason."+string(r.Reason), a), text("reason.unknown", nil))
}

// Listener says how a listener may take a word: as another word, or not at all. It blames no sound, and is "" for
// most words.
func Listener(w result.Word) string {
	switch {
	case w.SoundedLike != "":
		return text("word.sounded_like", args{"Word": w.SoundedLike})
	case w.Unsure:
		return text("word.unsure", nil)
	}
	return ""
}
