package align

import (
	"slices"

	"clearsay/engine/result"
)

// withTalkAround sets apart a greeting before the text and a goodbye after it. Some of their words are like the
// text's by chance, and those are no repeats of it.
func withTalkAround(words []Word) []Word {
	inText := func(w Word) bool { return w.Token >= 0 || w.Answer }
	first := slices.IndexFunc(words, inText)
	if first < 0 {
		return words
	}
	end := len(words)
	for !inText(words[end-1]) {
		end--
	}
	return slices.Concat(asTalk(words[:first]), words[first:end], asTalk(words[end:]))
}

// asTalk turns other speech into added words, unless it has none or is mostly a real try at the text.
func asTalk(words []Word) []Word {
	// A greeting may share about this many sounds with the text for each of its own.
	const shared = 2
	added, repeated := 0, 0
	for _, w := range words {
		switch w.Disfluency {
		case "":
			added += len(w.Sounds)
		case result.Repetition:
			repeated += len(w.Sounds)
		}
	}
	if added == 0 || repeated > shared*added {
		return words
	}
	talk := slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return w.Disfluency == result.Filler })
	for i := range talk {
		talk[i].Disfluency = ""
	}
	return talk
}
