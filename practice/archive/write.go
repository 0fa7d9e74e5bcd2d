package archive

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/assets/messages"
	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/practice/lesson"
	"clearsay/practice/store"
)

// Omission is a take that an archive holds only a part of, because the rest could not be read.
type Omission struct {
	Take history.Take
	// Result is set when the take went in as one still to be scored, and Audio when it went in with no sound.
	Result, Audio bool
}

// Export writes everything in a store to one file, which appears whole or not at all. A damaged result or recording is
// left out and reported, and does not stop the rest.
func Export(ctx context.Context, st *store.Store, path string, progress Progress) ([]Omission, error) {
	ix := index{Format: archiveFormat}
	var errs [9]error
	ix.Profiles, errs[0] = st.Profiles()
	ix.Lessons, errs[1] = st.Lessons()
	ix.Classes, errs[2] = st.Classes()
	ix.Ratings, errs[3] = st.Ratings()
	ix.Settings, errs[4] = st.Settings()
	ix.Takes, errs[5] = takeIDs(st, history.Query{}, history.Query{Kind: history.Clip})
	ix.Pupils, errs[7] = st.Pupils()
	ix.Assignments, errs[8] = st.Assignments()
	for _, p := range ix.Pupils {
		dropFolders(p.Columns)
	}
	maps.DeleteFunc(ix.Settings, func(key, _ string) bool { return strings.HasPrefix(key, history.LocalPrefix) })
	// A damaged calibration is of no use on another computer, and must not stand in the way of the history.
	if data, err := os.ReadFile(filepath.Join(st.Dir(), home.CalibrationFile)); json.Valid(data) {
		ix.Calibration = data
	} else if !errors.Is(err, fs.ErrNotExist) {
		errs[6] = err
	}
	err := errors.Join(errs[:]...)
	if err != nil {
		return nil, err
	}
	return write(ctx, st, path, ix, progress)
}

// HandIn writes one learner's takes of one lesson to a file for their teacher, with nothing of anyone else's.
func HandIn(ctx context.Context, st *store.Store, path, profileID, lessonID string) error {
	profiles, err := st.Profiles()
	if err != nil {
		return err
	}
	profiles = slices.DeleteFunc(profiles, func(p history.Profile) bool { return p.ID != profileID })
	if len(profiles) == 0 {
		return messages.Fault("archive.no_learner", "Cause", history.ErrNotFound)
	}
	l, err := st.Lesson(lessonID)
	if err != nil {
		return messages.Fault("archive.no_lesson", "Cause", err)
	}
	ids, err := takeIDs(st, history.Query{Profile: profileID, Lesson: lessonID, Kind: history.Practice})
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return messages.Fault("archive.nothing_to_hand_in")
	}
	l.Owner = ""
	// The teacher's copy scores each take again, and says so if one has no sound.
	_, err = write(ctx, st, path, index{Format: handInFormat, Profiles: profiles, Lessons: []lesson.Lesson{l}, Takes: ids}, nil)
	return err
}

func takeIDs(st *store.Store, queries ...history.Query) ([]string, error) {
	var ids []string
	for _, q := range queries {
		takes, err := st.Takes(q)
		if err != nil {
			return nil, err
		}
		for _, t := range slices.Backward(takes) {
			ids = append(ids, t.ID)
		}
	}
	return ids, nil
}
