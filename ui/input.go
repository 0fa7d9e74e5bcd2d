package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"clearsay/app/recorder"
	"clearsay/batch/sheet"
	"clearsay/practice/archive"
	"clearsay/practice/lesson"
	"clearsay/ui/learner"
	"clearsay/ui/screen"
	"clearsay/ui/teacher"
)

// listen connects the keyboard, the close button, and files that are dropped on the window.
func (sh *Shell) listen() {
	canvas := sh.Window.Canvas()
	canvas.SetOnTypedKey(func(key *fyne.KeyEvent) { sh.typed(key.Name) })
	// A key that is held down is typed over and over, which would start and stop many takes.
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		var fresh bool
		keyboard.SetOnKeyDown(func(key *fyne.KeyEvent) { fresh = key.Name == fyne.KeySpace })
		canvas.SetOnTypedKey(func(key *fyne.KeyEvent) {
			if key.Name != fyne.KeySpace || fresh {
				sh.typed(key.Name)
			}
			fresh = false
		})
	}
	add := func(key fyne.KeyName, section screen.Section) {
		shortcut := &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
		sh.shortcuts = append(sh.shortcuts, shortcut)
		canvas.AddShortcut(shortcut, func(fyne.Shortcut) {
			if canvas.Overlays().Top() == nil && !sh.Stack.Top().Page.Bare {
				sh.show(section)
			}
		})
	}
	for i, entry := range learnerEntries {
		add(fyne.KeyName(strconv.Itoa(i+1)), entry.section)
	}
	add(fyne.KeyComma, screen.Settings)
	sh.Window.SetCloseIntercept(sh.RequestClose)
	sh.Window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		var paths []string
		for _, file := range files {
			paths = append(paths, file.Path())
		}
		sh.Drop(paths...)
	})
}

// stopListening undoes listen, for when something else is about to fill the window.
func (sh *Shell) stopListening() {
	canvas := sh.Window.Canvas()
	canvas.SetOnTypedKey(func(*fyne.KeyEvent) {})
	for _, shortcut := range sh.shortcuts {
		canvas.RemoveShortcut(shortcut)
	}
	sh.Window.SetCloseIntercept(nil)
	sh.Window.SetOnDropped(func(fyne.Position, []fyne.URI) {})
}

func (sh *Shell) typed(key fyne.KeyName) {
	canvas, top := sh.Window.Canvas(), sh.Stack.Top()
	page, scroll := top.Page, sh.frames[top].scroll
	switch {
	case canvas.Overlays().Top() != nil:
		if key == fyne.KeyEscape {
			sh.CloseDialog()
		}
	case key == fyne.KeySpace && page.Recorder != nil:
		page.Recorder.Toggle()
	case key == fyne.KeyEscape && page.Recorder != nil && page.Recorder.Phase != recorder.Idle:
		page.Recorder.Cancel()
	case key == fyne.KeyEscape && canvas.Focused() != nil:
		canvas.Unfocus()
	case page.OnKey != nil && page.OnKey(key):
	case key == fyne.KeyEscape:
		top.Leave()
	case scroll != nil:
		height := scroll.Size().Height
		step := map[fyne.KeyName]float32{
			fyne.KeyUp: -60, fyne.KeyDown: 60, fyne.KeyPageUp: 60 - height, fyne.KeyPageDown: height - 60,
		}
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, step[key]))
	}
}

// Drop does what files that are dropped on the window call for.
func (sh *Shell) Drop(paths ...string) {
	top := sh.Stack.Top()
	page := top.Page
	if len(paths) == 0 || sh.Window.Canvas().Overlays().Top() != nil || page.OnDrop != nil && page.OnDrop(paths) {
		return
	}
	info, err := os.Stat(paths[0])
	several := len(paths) > 1 || err == nil && info.IsDir()
	switch extension := strings.ToLower(filepath.Ext(paths[0])); {
	case several || slices.Contains(sheet.Endings, extension) || extension == archive.HandInExt:
		teacher.Open(top, paths)
	case extension == ".txt" || extension == lesson.Ext:
		learner.OpenLesson(top, paths[0])
	case extension == archive.Ext:
		learner.ImportArchive(top, paths[0])
	case page.Recorder != nil:
		page.Recorder.ScoreFile(paths[0])
	default:
		learner.ScoreAsFreeSpeech(top, paths[0])
	}
}
