package teacher

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"clearsay/batch/sheet"
	"clearsay/practice/classroom"
	"clearsay/practice/export"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// printer writes reports in the window's own font, which has all of English's IPA.
func printer(s *screen.Screen) *export.Printer {
	return s.App.Printer(theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content())
}

// tableEndings are those of the formats that a spreadsheet is offered in.
var tableEndings = []string{".csv", sheet.WorkbookEnding}

func chooseExport(s *screen.Screen, class classroom.Summary) {
	choice := func(icon kit.Icon, title, detail string, export func()) fyne.CanvasObject {
		return kit.ListTile(kit.Emblem(icon, 40, kit.Accent), title, detail, kit.Chevron(), func() {
			s.CloseDialog()
			export()
		})
	}
	name := export.FileName(class.Title)
	ending := tableEndings[0]
	format := kit.Choice([]string{"CSV", "Excel workbook"}, 0, func(i int) { ending = tableEndings[i] })
	s.Dialog("Export", 560, kit.Column(8,
		choice(kit.IconFile, "A report for each learner",
			"PDF files to print or send. You choose where their folder goes", func() {
				exportFolder(s,
					name+" reports", func(ctx context.Context, dir string, progress func(done, total int)) error {
						return printer(s).Class(ctx, dir, class, progress)
					})
			}),
		choice(kit.IconPeople, "The class table", "A spreadsheet with a row for each learner", func() {
			exportFile(s, name+" results"+ending, func(path string) error { return export.LearnersCSV(path, class) })
		}),
		choice(kit.IconList, "Every recording's result", "A spreadsheet with a row for each recording", func() {
			exportFile(s, name+" recordings"+ending, func(path string) error {
				return s.App.ExportRecordings(path, class)
			})
		}),
		choice(kit.IconWave, "Files for Praat", "A folder with a TextGrid and a WAV file for each recording", func() {
			exportFolder(s, name+" Praat", func(ctx context.Context, dir string, progress func(done, total int)) error {
				return s.App.ExportTextGrids(ctx, dir, class, progress)
			})
		}),
		kit.Row(12, kit.NewText("Save spreadsheets as", kit.Note), format),
	), s.CancelButton())
}

func saveReport(s *screen.Screen, class history.Class, l classroom.Learner) {
	exportFile(s, export.FileName(l.Name)+".pdf", func(path string) error {
		return printer(s).Learner(path, class.Title, l)
	})
}

func exportFile(s *screen.Screen, name string, write func(path string) error) {
	s.SaveFile(name, func(path string) {
		screen.TryChange(s, "The file could not be saved", func(context.Context) (any, error) {
			return nil, write(path)
		},
			func(any) { s.Toast("Saved “" + filepath.Base(path) + "”.") })
	})
}

// exportFolder asks where to make a new folder, and fills it.
func exportFolder(s *screen.Screen, name string, write func(ctx context.Context, dir string, progress func(done, total int)) error) {
	s.OpenFolder(func(parent string) {
		screen.Job(s, "Saving the files",
			"The files could not be saved", func(ctx context.Context, progress func(done, total int)) (string, error) {
				dir, err := export.NewFolder(parent, name)
				if err != nil {
					return "", err
				}
				return dir, write(ctx, dir, progress)
			}, func(dir string) { s.Toast("Saved in the new folder “" + filepath.Base(dir) + "”.") })
	})
}
