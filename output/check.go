package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// recordingEndings protect a recording that is too damaged to be known by its content.
var recordingEndings = []string{
	".wav", ".mp3", ".flac", ".m4a", ".mp4", ".aac", ".ogg", ".opus", ".webm", ".mov", ".aif", ".aiff",
}

// Check returns an *Error if something is at path that an output must not replace.
func Check(path string, inputs ...string) error {
	old, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return explain(path, err)
	}
	// Windows calls a file in OneDrive irregular, though it is as plain as any other.
	if old.Mode().Type()&^fs.ModeIrregular != 0 {
		return &Error{Path: path, Cause: ErrNotPlain}
	}
	for _, input := range inputs {
		info, err := os.Stat(input)
		if err == nil && os.SameFile(old, info) {
			return &Error{Path: path, Cause: ErrInput}
		}
	}
	kind, err := mimetype.DetectFile(path)
	switch {
	case err != nil:
		return explain(path, err)
	case holdsSound(kind) || slices.Contains(recordingEndings, strings.ToLower(filepath.Ext(path))):
		return &Error{Path: path, Cause: ErrRecording}
	case kind.Is("application/vnd.sqlite3"):
		return &Error{Path: path, Cause: ErrHistory}
	case old.Mode().Perm()&0o200 == 0:
		return &Error{Path: path, Cause: ErrDenied}
	}
	return nil
}

func holdsSound(kind *mimetype.MIME) bool {
	family, _, _ := strings.Cut(kind.String(), "/")
	return family == "audio" || family == "video" || kind.Is("application/ogg")
}
