package learner

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/practice/archive"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

func megabytes(bytes int64) string {
	if bytes >= 1e9 {
		return fmt.Sprintf("%.1f GB", float64(bytes)/1e9)
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

// storageCard is the part of the settings about the space used, and about moving to another computer.
func storageCard(s *screen.Screen) fyne.CanvasObject {
	usage := kit.Column(0, kit.NewText("Counting…", kit.Body))
	count := func() {
		screen.Load(s, usage, s.App.Usage, func(u history.Usage) fyne.CanvasObject {
			return kit.NewText(fmt.Sprintf("%s: %s of recordings and %s of results.", kit.Plural(u.Takes, "take"),
				megabytes(u.AudioBytes), megabytes(u.DatabaseBytes)), kit.Body)
		})
	}
	count()
	return kit.Card(kit.NewText("Your data", kit.Heading),
		kit.Column(2, usage, kit.NewText("It stays on this computer, in "+s.App.Home(), kit.Note)),
		kit.Flow(8,
			kit.NewButton("Export everything", kit.IconExport, kit.Secondary, func() { exportArchive(s) }),
			kit.NewButton("Import", kit.IconImport, kit.Secondary, func() {
				s.OpenFile(func(path string) { ImportArchive(s, path) }, archive.Ext)
			}),
			kit.NewButton("Drop old recordings", kit.IconBin, kit.Secondary, func() { dropAudio(s, count) })))
}

func dropAudio(s *screen.Screen, done func()) {
	now := time.Now()
	limits := []time.Time{now.AddDate(-1, 0, 0), now.AddDate(0, -1, 0), now.AddDate(0, 0, -7), now}
	var before time.Time
	effect := kit.Column(0, kit.NewText("Counting…", kit.Strong))
	choose := func(i int) {
		before = limits[i]
		screen.Load(s, effect, func() (history.Usage, error) {
			return s.App.OldAudio(limits[i])
		}, func(u history.Usage) fyne.CanvasObject {
			return kit.NewText(fmt.Sprintf("This drops %s and frees %s.", kit.Plural(u.Takes, "recording"),
				megabytes(u.AudioBytes)), kit.Strong)
		})
	}
	choose(1)
	const warning = "The sound of every learner’s and every class’s older takes is deleted for good. " +
		"Their results and your progress stay."
	s.Dialog("Drop old recordings", 580, kit.Column(12,
		kit.NewText(warning, kit.Body),
		kit.Choice([]string{"Over a year old", "Over a month", "Over a week", "All"}, 1, choose), effect),
		s.CancelButton(),
		kit.NewButton("Drop them", kit.NoIcon, kit.Danger, func() {
			s.CloseDialog()
			s.Save("The recordings could not be dropped", func() error { return s.App.DropAudio(before) }, done)
		}))
}

func exportArchive(s *screen.Screen) {
	const next = "On the other computer, choose Import in Settings."
	s.SaveFile("Clearsay "+time.Now().Format(time.DateOnly)+archive.Ext, func(path string) {
		work := func(ctx context.Context, progress func(done, total int)) ([]archive.Omission, error) {
			return s.App.Export(ctx, path, progress)
		}
		screen.Job(s, "Exporting", "The export failed", work, func(omissions []archive.Omission) {
			if len(omissions) == 0 {
				s.Toast("Exported. " + next)
				return
			}
			s.Tell("Exported, but some parts were left out", fmt.Sprintf(
				"A part of %s could not be read on this computer. Everything else is in the archive. %s\n\n%s",
				kit.Plural(len(omissions), "take"), next, listOmissions(omissions)))
		})
	})
}

func listOmissions(omissions []archive.Omission) string {
	lines := make([]string, len(omissions))
	for i, o := range omissions {
		part := "the recording and the result"
		switch {
		case !o.Audio:
			part = "the result, which can be scored again"
		case !o.Result:
			part = "the recording"
		}
		when := o.Take.Created.Local().Format("2 January 2006, 15:04")
		name := kit.Body.Shorten(cmp.Or(o.Take.Learner, view.TakeTitle(o.Take)), 220)
		lines[i] = fmt.Sprintf("“%s”, %s: %s.", name, when, part)
	}
	return kit.Few(lines, 5)
}

// ImportArchive adds an archive to the history, and says what it held.
func ImportArchive(s *screen.Screen, path string) {
	work := func(ctx context.Context, progress func(done, total int)) (archive.Summary, error) {
		return s.App.Import(ctx, path, progress)
	}
	screen.Job(s, "Importing", "The import failed", work, func(in archive.Summary) {
		s.ApplyTheme()
		s.Show(screen.Learners)
		message := fmt.Sprintf("Added %s, %s and %s.", kit.Plural(in.Takes, "take"), kit.Plural(in.Profiles, "learner"),
			kit.Plural(in.Lessons, "lesson"))
		if in.Already > 0 {
			message += fmt.Sprintf(" Here already: %s.", kit.Plural(in.Already, "take"))
		}
		if in.Damaged > 0 {
			message += fmt.Sprintf(" Damaged in the archive and left out: %s.", kit.Plural(in.Damaged, "take"))
		}
		s.Tell("Import finished", message)
	})
}
