package sheet

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// quotes are the pairs of marks that come with a path that was copied from Windows, from a Mac or through Word.
var quotes = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}

// Path returns a cell as a path, relative to the table's folder. Windows' backslashes work on any system. So do
// quotation marks around the path, and either of Unicode's ways to write an accented letter.
func (r Row) Path(column string) string {
	// The properties dialog of Windows puts marks of direction around a path.
	cell := strings.Trim(r.Get(column), "\u202A\u202C")
	path := r.table.locate(cell)
	for _, pair := range quotes {
		inner, opens := strings.CutPrefix(cell, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !exists(path) {
			return r.table.locate(strings.TrimSpace(inner))
		}
	}
	return path
}

func (t *Table) locate(typed string) string {
	path := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if path != "" && !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(t.Path), path)
	}
	return onDisk(path)
}

// onDisk spells each part of a path as the disk does. A Mac saves é as e and an accent, and Windows as one letter.
func onDisk(path string) string {
	const longest = 4096
	oneForm := norm.NFC.IsNormalString(path) && norm.NFD.IsNormalString(path)
	if oneForm || len(path) > longest || filepath.Dir(path) == path || exists(path) {
		return path
	}
	folder, name := onDisk(filepath.Dir(path)), filepath.Base(path)
	for _, spelling := range []string{name, norm.NFC.String(name), norm.NFD.String(name)} {
		candidate := filepath.Join(folder, spelling)
		if exists(candidate) {
			return candidate
		}
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
