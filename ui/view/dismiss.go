package view

import (
	"slices"

	"clearsay/practice/progress"
	"clearsay/ui/kit"
)

// dismissedWhole reports whether a word had marks, and every one has been dismissed.
func (v *Result) dismissedWhole(word int) bool {
	return word >= len(v.marked.Words) || hasMark(v.Take.Result.Words[word]) && !hasMark(v.marked.Words[word])
}

// restore puts back the dismissed marks that cover a sound, or all those of a word.
func (v *Result) restore(mark progress.Mark) {
	for _, m := range slices.Clone(v.Take.Dismissed) {
		whole := m.Phone == progress.WholeWord || mark.Phone == progress.WholeWord
		if m.Word == mark.Word && (whole || m.Phone == mark.Phone) {
			v.dismiss(m, false)
		}
	}
}

func (v *Result) dismiss(mark progress.Mark, dismissed bool) {
	s, take := v.s, v.Take
	s.Save("The mark could not be changed", func() error { return s.App.Dismiss(take, mark, dismissed) }, func() {
		if take != v.Take {
			return
		}
		take.Dismissed = slices.DeleteFunc(slices.Clone(take.Dismissed), func(m progress.Mark) bool {
			return m == mark
		})
		if dismissed {
			take.Dismissed = append(take.Dismissed, mark)
		}
		v.marked = take.Dismissed.Apply(take.Result)
		v.timeline.SetWords(v.marked.Words)
		v.showWords()
		kit.Replace(v.advice, v.adviceCard())
		v.showDetail()
	})
}
