package teacher

import (
	"fyne.io/fyne/v2"

	"clearsay/batch/sheet"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// classesScreen lists the sets of recordings that have been scored.
func classesScreen(s *screen.Screen) screen.Page {
	body, list := kit.Column(0), newPages(8)
	load := func() {
		screen.Load(s, body, s.App.Classes, func(classes []history.Class) fyne.CanvasObject {
			if len(classes) == 0 {
				return kit.Column(14, noClasses(s), layoutHelp())
			}
			return kit.Column(14, kit.Row(6, addButtons(s)...),
				list.show(s, len(classes), func(i int) fyne.CanvasObject {
					c := classes[i]
					return kit.ListTile(kit.Emblem(kit.IconPeople, 44, kit.Accent), c.Title, classDetail(c),
						kit.Chevron(),
						func() { s.Push(screen.With(classScreen, c)) })
				}), layoutHelp())
		})
	}
	load()
	return screen.Page{
		Title: "Classes", Subtitle: "Score a whole class's recordings at once.", Body: body, OnReturn: load,
		OnDrop: takeDrop(s),
	}
}

func noClasses(s *screen.Screen) fyne.CanvasObject {
	return kit.Empty(kit.IconPeople, "No recordings from a class yet",
		"Drop a folder of recordings or a class list on this window, or choose one. Nothing leaves this computer.",
		addButtons(s)...)
}

func addButtons(s *screen.Screen) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		kit.NewButton("Score a folder", kit.IconFolder, kit.Primary, func() { s.OpenFolder(opener(s)) }),
		kit.NewButton("Score a class list", kit.IconList, kit.Secondary, func() {
			s.OpenFile(opener(s), append([]string{".txt"}, sheet.Endings...)...)
		}),
	}
}

func layoutHelp() fyne.CanvasObject {
	help := func(title, text string) fyne.CanvasObject {
		return kit.Pad(6, 0, kit.Column(2, kit.NewText(title, kit.Strong.At(13).In(kit.Muted)),
			kit.NewText(text, kit.Note.At(13))))
	}
	return kit.Grid(2, 14,
		help("A folder",
			"Name each recording after its learner, or give each learner a folder inside it. "+
				"Recordings from phones work as they are."),
		help("A class list",
			"A spreadsheet (Excel or CSV) beside the recordings, "+
				"with the columns learner, audio and text. An empty text means free speech."))
}
