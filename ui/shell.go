// Package ui is Clearsay's window: the shell, and the learner's screens, one to a file.
package ui

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"clearsay/engine/result"
	"clearsay/practice/store"
	"clearsay/ui/kit"
)

const (
	sidebarWidth = 204
	// columnWidth keeps lines short enough to read in a wide window.
	columnWidth = 980
	margin      = 24
)

// The window opens small enough for a 1024×768 projector, with room for its title and a task bar.
var openingSize, leastSize = fyne.NewSize(1000, 680), fyne.NewSize(940, 560)

// Shell is the window's frame: the sidebar, and the stack of screens beside it.
type Shell struct {
	*kit.Services
	// Section is the name of the sidebar's entry whose screens are on the stack.
	Section string

	stack []page
	// closed is set once Close has run.
	closed                       bool
	root, sidebar, banner, toast *fyne.Container
}

// page is a screen with its title and footer around it, kept so that going back finds it as it was left.
type page struct {
	*kit.Screen
	view   fyne.CanvasObject
	scroll *container.Scroll
}

// Open fills a window with Clearsay, keeping its history in dir. It waits for no model.
func Open(window fyne.Window, dir string, host kit.Host) (*Shell, error) {
	st, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	sh := &Shell{root: kit.Pad(0, 0), sidebar: kit.Pad(0, 0), banner: kit.Column(0), toast: kit.Column(0)}
	if sh.Services, err = kit.NewServices(window, st, host); err == nil {
		sh.Profile, err = currentProfile(st, sh.Setting(kit.SettingProfile))
	}
	if err != nil {
		return nil, errors.Join(err, st.Close())
	}
	sh.Navigator = navigator{sh}
	sh.applyTheme()
	fill(window, sh.root, kit.Frame(nil, kit.Gap(0), sh.toast))
	sh.listen()
	if sh.Setting(SettingWelcomed) == "" {
		sh.show(sectionRead, welcomeScreen(sh))
	} else {
		sh.Show(sectionRead)
	}
	sh.checkModels()
	sh.reportCrash()
	return sh, nil
}

func fill(window fyne.Window, layers ...fyne.CanvasObject) {
	window.SetPadded(false)
	window.SetContent(container.NewStack(append([]fyne.CanvasObject{kit.NewDrawing(leastSize.Width, leastSize.Height, func(*kit.Pen) {})}, layers...)...))
	window.Resize(openingSize)
}

// ShowFailure fills a window with the reason that Open failed.
func ShowFailure(window fyne.Window, err error) {
	fyne.CurrentApp().Settings().SetTheme(kit.System)
	fill(window, kit.Row(0, kit.Grow(kit.Narrow(620, kit.Empty(kit.IconAlert, "Clearsay cannot start", kit.Explain(err),
		kit.NewButton("Close", kit.NoIcon, kit.Primary, window.Close))))))
}

// Close saves a take that is in hand, and releases the models and the history.
func (sh *Shell) Close() {
	if !sh.closed {
		sh.closed = true
		sh.Services.Close()
		if err := sh.Store.Close(); err != nil {
			fyne.LogError("closing the history", err)
		}
	}
}

func (sh *Shell) applyTheme() {
	fyne.CurrentApp().Settings().SetTheme(kit.Theme(sh.Setting(kit.SettingTheme)))
}

// checkModels loads the scorer in the background, and says so above every screen if it cannot.
func (sh *Shell) checkModels() {
	sh.Warm(result.Read, func(err error) {
		if err == nil {
			kit.Replace(sh.banner)
			// The voice is slow to load and is not needed to record, so it lets the window settle first.
			time.AfterFunc(time.Second, func() { sh.Do(sh.WarmVoice) })
			return
		}
		kit.Replace(sh.banner, kit.Gap(12), kit.Pad(margin, 0, kit.Notice(kit.IconAlert, kit.Bad, "Clearsay cannot score speech",
			kit.Explain(err), kit.NewButton("Check again", kit.NoIcon, kit.Secondary, func() {
				sh.ForgetEngine()
				sh.checkModels()
			}))))
	})
}

// Screen returns the screen that is shown.
func (sh *Shell) Screen() *kit.Screen { return sh.top().Screen }

func (sh *Shell) top() page { return sh.stack[len(sh.stack)-1] }

func (sh *Shell) newPage(screen *kit.Screen) page {
	p := page{Screen: screen}
	inset := func(y float32, o fyne.CanvasObject) fyne.CanvasObject {
		return kit.Narrow(columnWidth, kit.Pad(margin, y, o))
	}
	var body, header, footer fyne.CanvasObject
	if screen.Fixed {
		body = kit.Pad(margin, 6, screen.Body)
	} else {
		p.scroll = kit.Page(inset(0, kit.Column(0, screen.Body, kit.Gap(margin))))
		body = p.scroll
	}
	if screen.Title != "" {
		var back fyne.CanvasObject
		if len(sh.stack) > 0 {
			back = kit.NewIconButton("Back", kit.IconBack, sh.Pop)
		}
		titles := kit.Column(0, kit.NewText(screen.Title, kit.Title.At(24)).Lines(1))
		if screen.Subtitle != "" {
			titles.Add(kit.NewText(screen.Subtitle, kit.Note).Lines(1))
		}
		header = inset(14, kit.Row(8, back, kit.Grow(titles), kit.Row(6, screen.Actions...)))
	}
	if screen.Footer != nil {
		footer = kit.Column(0, kit.Rule(), kit.Panel(kit.Surface, 0, inset(8, screen.Footer)))
	}
	p.view = kit.Frame(header, body, footer)
	return p
}

// present puts the top of the stack in the window.
func (sh *Shell) present() {
	sh.Hush()
	sh.Window.Canvas().Unfocus()
	stage := kit.Frame(sh.banner, sh.top().view, nil)
	if sh.top().Bare {
		kit.Replace(sh.root, stage)
	} else {
		both := kit.Beside(sidebarWidth, 0, sh.sidebar, stage)
		slices.Reverse(both.Objects) // Tab reaches the screen before the sidebar.
		kit.Replace(sh.root, both)
	}
}
