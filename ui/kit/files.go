package kit

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"clearsay/practice/export"
	"clearsay/practice/history"
)

// settingFolder is where the last file was saved.
const settingFolder = history.LocalPrefix + "folder"

// OpenFile asks for a file with one of some extensions, such as ".txt", or with any if there are none.
func (s *Services) OpenFile(open func(path string), extensions ...string) {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			s.Fail("The file could not be opened", err)
		} else if file != nil {
			_ = file.Close()
			open(file.URI().Path())
		}
	}, s.Window)
	if len(extensions) > 0 {
		d.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	s.pick(d, open)
}

// OpenFolder asks for a folder.
func (s *Services) OpenFolder(open func(path string)) {
	s.pick(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			s.Fail("The folder could not be opened", err)
		} else if folder != nil {
			open(folder.Path())
		}
	}, s.Window), open)
}

// SaveFile asks where to save a file, and suggests a name. It is not Fyne's dialog, which empties a file that it is
// to replace before the new one is known to be good.
func (s *Services) SaveFile(name string, save func(path string)) {
	if s.Pick != nil {
		save(s.Pick())
		return
	}
	extension := filepath.Ext(name)
	home, _ := os.UserHomeDir() // With none, the folder is the working one until another is chosen.
	folder := NewText(cmp.Or(s.Setting(settingFolder), home), Note).Lines(1)
	field := NewField("Name", strings.TrimSuffix(name, extension), 1)
	accept := func() {
		path := filepath.Join(folder.Label(), export.FileName(strings.TrimSuffix(field.Text, extension))+extension)
		proceed := func() {
			s.CloseDialog()
			s.Set(settingFolder, folder.Label())
			save(path)
		}
		if _, err := os.Stat(path); err == nil {
			s.Confirm("Replace this file?", path+" is there already.", "Replace it", proceed)
		} else {
			proceed()
		}
	}
	field.OnSubmitted = func(string) { accept() }
	s.Dialog("Save as", 580, Column(8, Row(8, Grow(field), NewText(extension, Note)),
		Row(8, NewText("In", Strong.At(14)), Grow(folder), NewButton("Choose a folder", IconFolder, Secondary, func() { s.OpenFolder(folder.SetText) }))),
		NewButton("Cancel", NoIcon, Quiet, s.CloseDialog), NewButton("Save", NoIcon, Primary, accept))
}

func (s *Services) pick(d *dialog.FileDialog, use func(path string)) {
	if s.Pick != nil {
		use(s.Pick())
		return
	}
	d.SetView(dialog.ListView)
	d.Show()
	size := s.Window.Canvas().Size()
	d.Resize(fyne.NewSize(min(size.Width-60, 820), min(size.Height-60, 580)))
	picker := &Dialog{services: s, hide: d.Hide}
	s.dialogs = append(s.dialogs, picker)
	d.SetOnClosed(func() { s.dialogs = slices.DeleteFunc(s.dialogs, func(d *Dialog) bool { return d == picker }) })
}
