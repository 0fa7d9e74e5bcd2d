package ui

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/practice/archive"
	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/ui/kit"
)

func megabytes(bytes int64) string {
	if bytes >= 1e9 {
		return fmt.Sprintf("%.1f GB", float64(bytes)/1e9)
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

// storageCard is the part of the settings about the space used, and about moving to another computer.
func storageCard(sh *Shell) fyne.CanvasObject {
	usage := kit.Column(0, kit.NewText("Counting…", kit.Body))
	count := func() {
		kit.Load(sh.Services, usage, func(context.Context) (history.Usage, error) { return sh.Store.Usage() }, func(u history.Usage) fyne.CanvasObject {
			return kit.NewText(fmt.Sprintf("%s: %s of recordings and %s of results.", kit.Plural(u.Takes, "take"), megabytes(u.AudioBytes), megabytes(u.DatabaseBytes)), kit.Body)
		})
	}
	count()
	return kit.Card(kit.NewText("Your data", kit.Heading),
		kit.Column(2, usage, kit.NewText("It stays on this computer, in "+sh.Store.Dir(), kit.Note)),
		kit.Flow(8,
			kit.NewButton("Export everything", kit.IconExport, kit.Secondary, func() { exportArchive(sh) }),
			kit.NewButton("Import", kit.IconImport, kit.Secondary, func() {
				sh.OpenFile(func(path string) { importArchive(sh, path) }, archive.Ext)
			}),
			kit.NewButton("Drop old recordings", kit.IconBin, kit.Secondary, func() { dropAudio(sh, count) })))
}

func dropAudio(sh *Shell, done func()) {
	now := time.Now()
	limits := []time.Time{now.AddDate(-1, 0, 0), now.AddDate(0, -1, 0), now.AddDate(0, 0, -7), now}
	var before time.Time
	effect := kit.Column(0, kit.NewText("Counting…", kit.Strong))
	choose := func(i int) {
		before = limits[i]
		kit.Load(sh.Services, effect, func(context.Context) (history.Usage, error) { return sh.Store.OldAudio(limits[i]) }, func(u history.Usage) fyne.CanvasObject {
			return kit.NewText(fmt.Sprintf("This drops %s and frees %s.", kit.Plural(u.Takes, "recording"), megabytes(u.AudioBytes)), kit.Strong)
		})
	}
	choose(1)
	sh.Dialog("Drop old recordings", 580, kit.Column(12,
		kit.NewText("The sound of every learner’s and every class’s older takes is deleted for good. Their results and your progress stay.", kit.Body),
		kit.Choice([]string{"Over a year old", "Over a month", "Over a week", "All"}, 1, choose), effect),
		kit.NewButton("Cancel", kit.NoIcon, kit.Quiet, sh.CloseDialog),
		kit.NewButton("Drop them", kit.NoIcon, kit.Danger, func() {
			sh.CloseDialog()
			sh.Save("The recordings could not be dropped", func() error { _, err := sh.Store.DropAudio(before); return err }, done)
		}))
}

func exportArchive(sh *Shell) {
	sh.SaveFile("Clearsay "+time.Now().Format(time.DateOnly)+archive.Ext, func(path string) {
		kit.Job(sh.Services, "Exporting", "The export failed", func(ctx context.Context, progress func(int, int)) (any, error) {
			return nil, archive.Export(ctx, sh.Store, path, progress)
		}, func(any) { sh.Toast("Exported. On the other computer, choose Import in Settings.") })
	})
}

func importArchive(sh *Shell, path string) {
	type imported struct {
		archive.Summary
		settings map[string]string
	}
	kit.Job(sh.Services, "Importing", "The import failed", func(ctx context.Context, progress func(int, int)) (in imported, err error) {
		if in.Summary, err = archive.Import(ctx, sh.Store, path, progress); err != nil {
			return in, err
		}
		// An archive may bring a calibration. If it cannot be used, the settings say why.
		if e, err := sh.Engine(); err == nil {
			calibration, _ := home.LoadCalibration(sh.Store.Dir(), e.Model())
			e.SetCalibration(calibration)
		}
		in.settings, err = sh.Store.Settings()
		return in, err
	}, func(in imported) {
		sh.UseSettings(in.settings)
		sh.applyTheme()
		sh.Show(sectionLearners)
		message := fmt.Sprintf("Added %s, %s and %s.", kit.Plural(in.Takes, "take"), kit.Plural(in.Profiles, "learner"), kit.Plural(in.Lessons, "lesson"))
		if in.Already > 0 {
			message += fmt.Sprintf(" Here already: %s.", kit.Plural(in.Already, "take"))
		}
		if in.Damaged > 0 {
			message += fmt.Sprintf(" Damaged in the archive and left out: %s.", kit.Plural(in.Damaged, "take"))
		}
		sh.Tell("Import finished", message)
	})
}
