package screen

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"clearsay/app"
	"clearsay/practice/export"
	"clearsay/ui/kit"
)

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
	folder := kit.NewText(cmp.Or(s.App.Setting(app.SettingFolder), home), kit.Note).Lines(1)
	field := kit.NewField("Name", strings.TrimSuffix(name, extension), 1)
	accept := func() {
		path := filepath.Join(folder.Label(), export.FileName(strings.TrimSuffix(field.Text, extension))+extension)
		proceed := func() {
			s.CloseDialog()
			s.App.Set(app.SettingFolder, folder.Label())
			save(path)
		}
		if _, err := os.Stat(path); err == nil {
			s.Confirm("Replace this file?", path+" is there already.", "Replace it", proceed)
		} else {
			proceed()
		}
	}
	field.OnSubmitted = func(string) { accept() }
	s.Dialog("Save as", 580, kit.Column(8, kit.Row(8, kit.Grow(field), kit.NewText(extension, kit.Note)),
		kit.Row(8, kit.NewText("In", kit.Strong.At(14)), kit.Grow(folder),
			kit.NewButton("Choose a folder", kit.IconFolder, kit.Secondary, func() { s.OpenFolder(folder.SetText) }))),
		s.CancelButton(), kit.NewButton("Save", kit.NoIcon, kit.Primary, accept))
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
