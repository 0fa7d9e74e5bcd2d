// Package export writes a class's results for use elsewhere: spreadsheets, a printable PDF for each learner,
// and Praat TextGrids.
package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"clearsay/practice/history"
	"clearsay/practice/store"
)

var (
	unsafe = regexp.MustCompile(`[<>:"/\\|?*\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}]`)
	// reserved matches the names that Windows keeps for devices.
	reserved = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)
)

// FileName turns a name or a title into a file's name, without an ending, that every system accepts.
func FileName(name string) string {
	// 55 characters of up to four bytes leave room for a number and an ending in 255 bytes.
	name = strings.Trim(fmt.Sprintf("%.55s", unsafe.ReplaceAllString(name, "_")), " .")
	if name == "" || reserved.MatchString(name) {
		return "_" + name
	}
	return name
}

// NewFolder makes a folder for an export inside parent, under a name that is free, so that nothing is overwritten.
func NewFolder(parent, name string) (string, error) {
	var err error
	name = history.FreeName(FileName(name), func(name string) bool {
		err = os.Mkdir(filepath.Join(parent, name), 0o755)
		return errors.Is(err, fs.ErrExist)
	})
	return filepath.Join(parent, name), store.Explain(err)
}

// names hands out file names that differ even where case does not count.
type names map[string]bool

func (used names) next(name string) string {
	name = history.FreeName(FileName(name), func(name string) bool { return used[strings.ToLower(name)] })
	used[strings.ToLower(name)] = true
	return name
}
