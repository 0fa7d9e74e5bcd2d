package classroom

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/assets/messages"
	"clearsay/batch"
	"clearsay/batch/sheet"
)

// The names that teachers give a class list's columns. The first of each is the command line's.
var (
	audioColumns   = []string{"audio", "recording", "file", "filename", "file_name", "audio_file"}
	textColumns    = []string{"text", "prompt", "sentence"}
	learnerColumns = []string{"learner", "name", "student", "pupil", "speaker", "learner_name", "student_name", "full_name"}
	firstColumns   = []string{"first_name", "given_name", "forename"}
	lastColumns    = []string{"last_name", "family_name", "surname"}

	errNoList = messages.Fault("class.no_list")
)

func column(t *sheet.Table, names []string) string {
	if i := slices.IndexFunc(names, t.Has); i >= 0 {
		return names[i]
	}
	return ""
}

// readList returns errNoList for a table with no column of recordings.
func readList(path string) ([]recording, error) {
	var table *sheet.Table
	var audio string
	for _, audio = range audioColumns {
		var err error
		table, err = sheet.Read(path, audio)
		if err == nil {
			break
		} else if !errors.Is(err, sheet.ErrNoColumn) {
			return nil, err
		}
	}
	if table == nil {
		return nil, messages.Fault("class.no_audio_column", "Name", filepath.Base(path), "Cause", errNoList)
	}
	if len(table.Rows) == 0 {
		return nil, messages.Fault("table.no_recordings", "Name", filepath.Base(path))
	}
	text, learner := column(table, textColumns), column(table, learnerColumns)
	first, last := column(table, firstColumns), column(table, lastColumns)
	files := make([]recording, len(table.Rows))
	for i, row := range table.Rows {
		item := batch.Item{
			Audio: row.Get(audio), Path: row.Path(audio), Text: row.Get(text),
			Extra: row.Others(audio, text, learner, first, last),
		}
		name := strings.TrimSpace(cmp.Or(row.Get(first), row.Get(learner)) + " " + row.Get(last))
		if name == "" && item.Path != "" {
			name = stem(item.Path)
		}
		files[i] = recording{Item: item, learner: name, from: path, open: text == ""}
	}
	return files, nil
}
