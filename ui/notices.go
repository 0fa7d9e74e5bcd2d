package ui

import (
	"errors"
	"slices"
	"time"

	"clearsay/app"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

const toastTime = 4 * time.Second

// Toast implements screen.Shell.
func (sh *Shell) Toast(message string) {
	text := kit.NewText(kit.Body.Shorten(message, 760), kit.Body.In(kit.Paper))
	toast := kit.Centre(kit.Panel(kit.Ink, 12, kit.Pad(18, 10, text)))
	kit.Replace(sh.toast, toast, kit.Gap(118))
	sh.after(toastTime, func() {
		if kit.Holds(sh.toast, toast) {
			kit.Replace(sh.toast)
		}
	})
}

// after runs a function on the window's goroutine after a while, unless the window has closed.
func (sh *Shell) after(wait time.Duration, f func()) {
	time.AfterFunc(wait, func() { sh.App.Work.Post(f) })
}

// checkModels loads the scorer in the background, and says so above every screen if it cannot.
func (sh *Shell) checkModels() {
	work := sh.App.Work
	work.Go(func() {
		err := sh.App.Warm(result.Read)
		if err != nil {
			work.Post(func() { sh.reportModels(err) })
			return
		}
		work.Post(func() { kit.Replace(sh.banner) })
		// The voice is slow to load and is not needed to record, so it lets the window settle first.
		sh.after(time.Second, sh.App.WarmVoice)
		sh.checkCalibration()
	})
}

// checkCalibration tells the user of a calibration that cannot be used. One that was made for an older scorer is first
// given the time to be fitted again. It is called off the window's goroutine.
func (sh *Shell) checkCalibration() {
	work := sh.App.Work
	inUse, err := sh.App.Calibration()
	if errors.Is(inUse.Unusable, band.ErrOtherModel) {
		work.Post(func() {
			sh.Toast("Your calibration is being fitted to the new scorer. Until then, bands are standard.")
		})
		// Whether it worked shows in the calibration that is in use afterwards.
		_ = sh.App.Upgrade(work.Context())
		inUse, err = sh.App.Calibration()
	}
	if err == nil && inUse.Unusable != nil {
		message := screen.Explain(inUse.Unusable) + " Bands come from the standard one."
		work.Post(func() { sh.Tell("Your calibration is not in use", message) })
	}
}

// reportUpgrade says that stored takes have new scores, and has a list or a chart that is in view show them.
func (sh *Shell) reportUpgrade() {
	sh.Toast("Earlier takes and bands are now up to date with the new scorer.")
	listsTakes := slices.Contains([]screen.Section{screen.Progress, screen.History, screen.Classes}, sh.Stack.Section())
	if reload := sh.Stack.Top().Page.OnReturn; listsTakes && reload != nil {
		reload()
	}
}

func (sh *Shell) reportModels(err error) {
	again := kit.NewButton("Check again", kit.NoIcon, kit.Secondary, func() {
		sh.App.ForgetModels()
		sh.checkModels()
	})
	notice := kit.Notice(kit.IconAlert, kit.Bad, "Clearsay cannot score speech", screen.Explain(err), again)
	kit.Replace(sh.banner, kit.Gap(12), kit.Pad(margin, 0, notice))
}

func (sh *Shell) reportNotSaved(what app.Unsaved, err error) {
	switch what {
	case app.UnsavedTake:
		sh.Fail("The take could not be saved", err)
	case app.UnsavedSetting:
		sh.Fail("The setting could not be saved", err)
	}
}

// reportCrash tells the user of a crash since the last start, and of the take that was rescued from it.
func (sh *Shell) reportCrash() {
	sh.App.Work.Go(func() {
		crash := sh.App.LastCrash()
		if crash.Log != "" || len(crash.Rescued) > 0 {
			sh.App.Work.Post(func() { sh.showCrash(crash) })
		}
	})
}

func (sh *Shell) showCrash(crash app.Crash) {
	body, buttons := kit.Column(10), kit.Row(8, kit.NewButton("OK", kit.NoIcon, kit.Secondary, sh.CloseDialog))
	if len(crash.Rescued) > 0 {
		const safe = "The take that you were recording is safe. It is in your history, ready to be scored."
		body.Add(kit.NewText(safe, kit.Body))
		buttons.Add(kit.NewButton("Open the take", kit.NoIcon, kit.Primary, func() {
			sh.CloseDialog()
			sh.Stack.Top().Open(screen.ToTake{ID: crash.Rescued[0].ID})
		}))
	}
	if crash.Log != "" {
		body.Add(kit.NewText("If you report the fault, send this file with it: "+crash.Log, kit.Note))
	}
	sh.Dialog("Clearsay did not close properly last time", 520, body, buttons)
}
