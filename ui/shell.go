// Package ui is the shell of Clearsay's window: the sidebar, the frame around each screen, the keyboard, and dropped
// files. The screens are in its subpackages.
package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"clearsay/app"
	"clearsay/ui/kit"
	"clearsay/ui/learner"
	"clearsay/ui/screen"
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
	*screen.Services
	Stack *screen.Stack

	// frames has each open screen's frame, so that going back finds the screen as it was left.
	frames    map[*screen.Screen]frame
	shortcuts []fyne.Shortcut
	// listed is what the sidebar was last filled for.
	listed                       sidebarState
	root, sidebar, banner, toast *fyne.Container
}

// open fills a window with Clearsay. It waits for no model.
func open(services *screen.Services) *Shell {
	sh := &Shell{
		Services: services, frames: map[*screen.Screen]frame{},
		root: kit.Pad(0, 0), sidebar: kit.Pad(0, 0), banner: kit.Column(0), toast: kit.Column(0),
	}
	sh.Stack = screen.NewStack(services, sh)
	sh.App.OnNotSaved, sh.App.OnUpgraded = sh.reportNotSaved, sh.reportUpgrade
	sh.ApplyTheme()
	fill(sh.Window, sh.root, kit.Frame(nil, kit.Gap(0), sh.toast))
	sh.listen()
	if sh.App.Setting(app.SettingWelcomed) == "" {
		sh.Stack.Show(screen.ReadAloud, learner.Welcome)
	} else {
		sh.show(screen.ReadAloud)
	}
	sh.checkModels()
	sh.reportCrash()
	return sh
}

func fill(window fyne.Window, layers ...fyne.CanvasObject) {
	window.SetPadded(false)
	window.SetContent(container.NewStack(append([]fyne.CanvasObject{
		kit.NewDrawing(leastSize.Width, leastSize.Height, func(*kit.Pen) {}),
	}, layers...)...))
}

// RequestClose is what the window's close button does. It asks first if something would be lost.
func (sh *Shell) RequestClose() { sh.Stack.AskToLeave(sh.Window.Close) }
