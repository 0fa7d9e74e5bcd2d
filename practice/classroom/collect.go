// Package classroom gathers a class's recordings from folders, class lists and hand-ins, scores them, and
// sums them up by learner.
package classroom

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"clearsay/assets/messages"
	"clearsay/batch"
	"clearsay/batch/sheet"
	"clearsay/practice/archive"
)

const (
	// MaxRecordings is the most that are added at once.
	MaxRecordings = 10000
	// maxEntries stops the search of a whole disk that was dropped by mistake.
	maxEntries = 20 * MaxRecordings
	// maxPromptBytes is the size past which a text file beside a recording is not its prompt.
	maxPromptBytes = 1 << 20
)

var (
	// soundExts includes formats that cannot be read, so that their learners get a row that says why.
	soundExts = strings.Fields(`.wav .wave .w64 .rf64 .mp3 .mp2 .flac .m4a .m4b .m4v .mp4 .mov .aac .3gp .3gpp
		.ogg .oga .opus .webm .weba .mka .mkv .aif .aiff .aifc .wma .amr .caf`)
	listExts = sheet.Endings
	bookExts = []string{".xls", ".ods"}

	errTooMany = messages.Fault("class.too_many", "Most", MaxRecordings)
)

func ext(path string) string { return strings.ToLower(filepath.Ext(path)) }

// fold evens out case and accents, as the file systems of Windows and macOS do.
func fold(path string) string { return strings.ToLower(norm.NFC.String(path)) }

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Collection is what a teacher has dropped or chosen, ready to be scored.
type Collection struct {
	// Text is the prompt of the recordings that came with none. Left empty, they are free speech.
	Text string

	files   []recording
	handIns []string
}

type recording struct {
	batch.Item
	learner string
	// from is the folder or class list that it came from, which names its class.
	from string
	// open is set when nothing said what was read, or that it was free speech.
	open bool
}

// Collect finds the recordings and hand-ins in some files and folders.
//
// In a folder, a class list names the recordings if there is one. Otherwise a recording's learner is its
// subfolder or else its file name, and its prompt is the text file of the same name, if any.
func Collect(paths []string) (*Collection, error) {
	c := &Collection{}
	for _, path := range paths {
		if err := c.add(path); err != nil {
			return nil, err
		}
		if len(c.files) > MaxRecordings {
			return nil, errTooMany
		}
	}
	if len(c.files)+len(c.handIns) == 0 {
		return nil, messages.Fault("class.no_recordings")
	}
	return c, nil
}

// WithoutText returns how many recordings Text will apply to.
func (c *Collection) WithoutText() int {
	n := 0
	for _, r := range c.files {
		if r.open {
			n++
		}
	}
	return n
}

func (c *Collection) add(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return c.addFolder(path)
	case ext(path) == archive.HandInExt, ext(path) == archive.Ext:
		c.handIns = append(c.handIns, path)
		return nil
	case slices.Contains(listExts, ext(path)), slices.Contains(bookExts, ext(path)):
		return c.addList(path)
	case ext(path) == ".txt":
		// Beside recordings it is a prompt; by itself it is a spreadsheet's "Unicode text".
		if err := c.addList(path); !hasRecording(path) {
			return err
		}
		return nil
	}
	return c.addFile(filepath.Dir(path), filepath.Base(path))
}

func hasRecording(prompt string) bool {
	entries, _ := os.ReadDir(filepath.Dir(prompt))
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return stem(e.Name()) == stem(prompt) && slices.Contains(soundExts, ext(e.Name()))
	})
}

func (c *Collection) addFolder(root string) error {
	var sounds, lists []string
	seen := 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, e fs.DirEntry, err error) error {
		seen++
		if err != nil {
			return messages.Fault("class.partly_read", "Path", root, "Cause", err)
		}
		hidden := name != "." && (strings.HasPrefix(e.Name(), ".") || strings.HasPrefix(e.Name(), "$") ||
			strings.HasPrefix(e.Name(), "~$") || e.Name() == "__MACOSX" || e.Name() == "System Volume Information")
		switch {
		case seen > maxEntries || len(sounds) > MaxRecordings:
			return errTooMany
		case hidden && e.IsDir():
			return fs.SkipDir
		case hidden, e.IsDir():
		case ext(name) == archive.HandInExt:
			c.handIns = append(c.handIns, filepath.Join(root, name))
		case slices.Contains(soundExts, ext(name)):
			sounds = append(sounds, name)
		case slices.Contains(listExts, ext(name)) && !strings.Contains(name, "/"):
			lists = append(lists, filepath.Join(root, name))
		}
		return nil
	})
	if err != nil {
		return err
	}
	listed, err := c.addOnlyList(lists)
	if err != nil {
		return err
	}
	for _, name := range sounds {
		if !listed[fold(filepath.Join(root, name))] {
			if err := c.addFile(root, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// addOnlyList adds a folder's class list, if it has one, and returns the recordings' folded paths.
// Other tables, such as a register or a locked workbook, are passed over. So is a workbook beside its own CSV file.
func (c *Collection) addOnlyList(tables []string) (map[string]bool, error) {
	listed, list := map[string]bool{}, ""
	for _, path := range tables {
		savedAsCSV := func(other string) bool { return ext(other) != sheet.WorkbookEnding && stem(other) == stem(path) }
		if ext(path) == sheet.WorkbookEnding && slices.ContainsFunc(tables, savedAsCSV) {
			continue
		}
		files, err := readList(path)
		switch {
		case errors.Is(err, errNoList), errors.Is(err, sheet.ErrWorkbook):
			continue
		case err != nil:
			return nil, err
		case list != "":
			return nil, messages.Fault("class.two_lists", "First", filepath.Base(list), "Second", filepath.Base(path))
		}
		list = path
		for _, r := range files {
			r.from = filepath.Dir(path)
			c.files, listed[fold(r.Path)] = append(c.files, r), true
		}
	}
	return listed, nil
}

func (c *Collection) addList(path string) error {
	files, err := readList(path)
	c.files = append(c.files, files...)
	return err
}

// addFile adds a recording, whose name is relative to root and has forward slashes.
func (c *Collection) addFile(root, name string) error {
	path := filepath.Join(root, name)
	r := recording{Item: batch.Item{Audio: name, Path: path}, learner: stem(name), from: root, open: true}
	if folder, _, nested := strings.Cut(name, "/"); nested {
		r.learner = folder
	}
	prompt := strings.TrimSuffix(path, filepath.Ext(path)) + ".txt"
	if info, err := os.Stat(prompt); err == nil && info.Mode().IsRegular() && info.Size() <= maxPromptBytes {
		data, err := os.ReadFile(prompt)
		if err == nil {
			r.Text, err = sheet.Text(data)
		}
		if err != nil {
			return messages.Fault("cannot_read", "Path", prompt, "Cause", err)
		}
		r.Text, r.open = strings.TrimSpace(r.Text), false
	}
	c.files = append(c.files, r)
	return nil
}
