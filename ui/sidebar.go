package ui

import (
	"fyne.io/fyne/v2"

	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

// entry is a line of the sidebar.
type entry struct {
	section screen.Section
	name    string
	icon    kit.Icon
}

var (
	learnerEntries = []entry{
		{screen.ReadAloud, "Read aloud", kit.IconMic},
		{screen.SpeakFreely, "Speak freely", kit.IconChat},
		{screen.Library, "Library", kit.IconBook},
		{screen.PractiseNext, "Practise next", kit.IconPairs},
		{screen.Sounds, "Sounds", kit.IconWave},
		{screen.Progress, "Progress", kit.IconChart},
		{screen.History, "History", kit.IconClock},
	}
	teacherEntries = []entry{
		{screen.Classes, "Classes", kit.IconPeople},
		{screen.Homework, "Homework", kit.IconFile},
		{screen.RateByEar, "Rate by ear", kit.IconStar},
		{screen.Present, "Present", kit.IconBoard},
	}
)

// sidebarState is all that the sidebar's look depends on.
type sidebarState struct {
	section screen.Section
	learner string
}

func (sh *Shell) fillSidebar() {
	state := sidebarState{sh.Stack.Section(), sh.App.Profile().Name}
	if state == sh.listed {
		return
	}
	sh.listed = state
	list := func(entries ...entry) fyne.CanvasObject {
		buttons := kit.Column(1)
		for _, e := range entries {
			look := kit.Menu
			if e.section == state.section {
				look = kit.MenuCurrent
			}
			buttons.Add(kit.NewButton(e.name, e.icon, look, func() { sh.show(e.section) }))
		}
		return buttons
	}
	heading := kit.Pad(14, 6, kit.Column(0, kit.Gap(8), kit.NewText("For teachers", kit.Caption)))
	menu := kit.Column(1, list(learnerEntries...), heading, list(teacherEntries...))
	brand := kit.Pad(20, 16, kit.Row(10, view.Logo(32), kit.NewText("Clearsay", kit.Heading.At(20))))
	own := list(entry{screen.Learners, state.learner, kit.IconPerson},
		entry{screen.Settings, "Settings", kit.IconSliders})
	foot := kit.Column(0, kit.Rule(), kit.Pad(12, 8, own))
	background := kit.NewDrawing(0, 0, func(p *kit.Pen) {
		p.Fill(0, 0, p.W, p.H, 0, kit.Surface)
		p.Fill(p.W-1, 0, 1, p.H, 0, kit.Line)
	})
	kit.Replace(sh.sidebar, background, kit.Frame(brand, kit.Page(kit.Pad(12, 0, menu)), foot))
}
