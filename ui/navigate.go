package ui

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"clearsay/ui/kit"
	"clearsay/ui/learner"
	"clearsay/ui/screen"
	"clearsay/ui/teacher"
)

// frame is a screen with its title and footer around it.
type frame struct {
	view fyne.CanvasObject
	// scroll is nil for a screen that scrolls by itself.
	scroll *container.Scroll
}

// Section implements screen.Shell.
func (sh *Shell) Section(section screen.Section) screen.Builder {
	if build, ok := teacher.Sections[section]; ok {
		return build
	}
	return learner.Sections[section]
}

// Follow implements screen.Shell.
func (sh *Shell) Follow(from *screen.Screen, route screen.Route) { learner.Follow(from, route) }

func (sh *Shell) show(section screen.Section) { sh.Stack.Show(section, sh.Section(section)) }

// Present implements screen.Shell.
func (sh *Shell) Present() {
	sh.Hush()
	sh.Window.Canvas().Unfocus()
	maps.DeleteFunc(sh.frames, func(s *screen.Screen, _ frame) bool { return s.Closed() })
	top := sh.Stack.Top()
	if covered, ok := sh.frames[top]; ok {
		covered.view.Refresh() // The system's theme may have changed while it was covered.
	} else {
		sh.frames[top] = newFrame(top, sh.Stack.Depth() > 1)
	}
	stage := kit.Frame(sh.banner, sh.frames[top].view, nil)
	if top.Page.Bare {
		kit.Replace(sh.root, stage)
		return
	}
	sh.fillSidebar()
	both := kit.Beside(sidebarWidth, 0, sh.sidebar, stage)
	slices.Reverse(both.Objects) // Tab reaches the screen before the sidebar.
	kit.Replace(sh.root, both)
}

func newFrame(s *screen.Screen, wayBack bool) (f frame) {
	page := s.Page
	inset := func(y float32, o fyne.CanvasObject) fyne.CanvasObject {
		return kit.Narrow(columnWidth, kit.Pad(margin, y, o))
	}
	var body, header, footer fyne.CanvasObject
	if page.Fixed {
		body = kit.Pad(margin, 6, page.Body)
	} else {
		f.scroll = kit.Page(inset(0, kit.Column(0, page.Body, kit.Gap(margin))))
		body = f.scroll
	}
	if page.Title != "" {
		var back fyne.CanvasObject
		if wayBack {
			back = kit.NewIconButton("Back", kit.IconBack, s.Leave)
		}
		titles := kit.Column(0, kit.NewText(page.Title, kit.Title.At(24)).Lines(1))
		if page.Subtitle != "" {
			titles.Add(kit.NewText(page.Subtitle, kit.Note).Lines(1))
		}
		header = inset(14, kit.Row(8, back, kit.Grow(titles), kit.Row(6, page.Actions...)))
	}
	if page.Footer != nil {
		footer = kit.Column(0, kit.Rule(), kit.Panel(kit.Surface, 0, inset(8, page.Footer)))
	}
	f.view = kit.Frame(header, body, footer)
	return f
}
