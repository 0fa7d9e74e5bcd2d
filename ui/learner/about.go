package learner

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"clearsay"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

func aboutScreen(s *screen.Screen) screen.Page {
	keys := kit.Grid(2, 10)
	for _, key := range [][2]string{
		{"Space", "Record, and stop"}, {"Esc", "Cancel a take, or go back"},
		{"L", "Listen to the model"}, {"N and P", "Next and previous prompt"},
		{"Arrows", "Move between words, or scroll"}, {"Tab, Enter", "Move to a button, and press it"},
		{"Ctrl 1 to 7", "Open a section (Cmd on a Mac)"},
	} {
		keys.Add(kit.Row(12, kit.Narrow(92, kit.Tag(key[0], kit.Accent)),
			kit.Grow(kit.NewText(key[1], kit.Body.At(14)))))
	}
	return screen.Page{Title: "About Clearsay", Body: kit.Column(14,
		kit.Card(
			kit.Row(18, view.Logo(72), kit.Grow(kit.Column(0, kit.NewText("Clearsay", kit.Title),
				kit.NewText("Version "+clearsay.Version(), kit.Note))),
				kit.NewButton("Licences and credits", kit.IconFile, kit.Secondary, func() { s.Push(noticesScreen) })),
			kit.NewText("Clearsay judges how easy your English is to understand, "+
				"not whether you sound like a native speaker. "+
				"Its band is an estimate of pronunciation only, and is not an exam result. It never uses the network.",
				kit.Body),
			kit.NewText("The scorer follows Cai et al. 2025. Clearsay is free software under the MIT licence.",
				kit.Note)),
		kit.Card(kit.NewText("Keys", kit.Heading), keys))}
}

func noticesScreen(*screen.Screen) screen.Page {
	// The lines are wrapped once, to the width that the smallest window leaves them.
	const width = 616
	style := kit.Body.At(12)
	var lines []string
	for line := range strings.Lines(clearsay.Notices) {
		lines = append(lines, style.Wrap(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    "), width)...)
	}
	list := widget.NewList(func() int { return len(lines) },
		func() fyne.CanvasObject { return kit.NewText("", style).Lines(1) },
		func(i int, row fyne.CanvasObject) { row.(*kit.Text).SetText(lines[i]) })
	list.HideSeparators = true
	return screen.Page{Title: "Licences and credits", Fixed: true, Body: list, OnKey: func(key fyne.KeyName) bool {
		step := map[fyne.KeyName]float32{
			fyne.KeyUp: -60, fyne.KeyDown: 60, fyne.KeyPageUp: -400, fyne.KeyPageDown: 400,
		}[key]
		list.ScrollToOffset(list.GetScrollOffset() + step)
		return step != 0
	}}
}
