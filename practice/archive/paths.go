package archive

import (
	"regexp"
	"strings"

	"clearsay/practice/history"
)

// root matches the start of a full path on any system, since a history may have come from another.
const root = `(?:[A-Za-z]:[\\/]|\\\\|~?/|\.\.[\\/])`

var (
	// fullPath matches a text that is a path, with a folder and a file's ending. "/θ/" and "1/2" are not paths.
	fullPath = regexp.MustCompile(`^"?` + root + `.*\.\w{2,5}"?$`)
	// foldersInMessage matches the folders of a path in a message, where a colon ends the path.
	foldersInMessage = regexp.MustCompile(`(^|[\s"“(])` + root + `(?:[^:\n]*[\\/])?`)
)

func fileName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

// withoutFolders returns a record in which files have only their names. Their folders name the user and the computer.
func withoutFolders(r history.Record) history.Record {
	r.Result.Audio = fileName(r.Result.Audio)
	if fullPath.MatchString(r.Take.Title) {
		r.Take.Title = fileName(r.Take.Title)
	}
	dropFolders(r.Result.Extra)
	dropFolders(r.Result.ReasonArgs)
	for name, text := range r.Result.ReasonArgs {
		r.Result.ReasonArgs[name] = foldersInMessage.ReplaceAllString(text, "$1")
	}
	return r
}

// dropFolders leaves only the file's name of each value that is a full path.
func dropFolders(values map[string]string) {
	for name, value := range values {
		if fullPath.MatchString(value) {
			values[name] = fileName(value)
		}
	}
}
