package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"clearsay/practice/history"
)

// Salvage is what Recover did.
type Salvage struct {
	// Damaged is where the damaged database now is.
	Damaged string
	// Takes counts those that were read from it, and Recordings the other WAV files, which now wait to be scored.
	Takes, Recordings int
}

// Recoverable returns how many recordings a data folder holds, without opening its database.
func Recoverable(dir string) int { return len(recordings(dir)) }

// recordings returns the IDs of the WAV files in a data folder.
func recordings(dir string) []string {
	entries, _ := os.ReadDir(filepath.Join(dir, audioDir)) // An unreadable folder has none to recover.
	var ids []string
	for _, e := range entries {
		id, isWAV := strings.CutSuffix(e.Name(), ".wav")
		if isWAV && history.ValidID(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Recover starts a new database in a folder whose own is damaged, and which is not open. It sets the old file aside and
// copies what can still be read from it. Every other recording on the disk becomes a take of the kind Recovered, in a
// new profile with the given name.
func Recover(dir, profileName string) (Salvage, error) {
	done := Salvage{Damaged: filepath.Join(dir, "clearsay-damaged-"+time.Now().Format("2006-01-02-150405.000")+".db")}
	// SQLite would play a leftover rollback journal into the new database.
	for _, ending := range []string{"", "-journal"} {
		err := os.Rename(filepath.Join(dir, databaseName+ending), done.Damaged+ending)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Salvage{}, err
		}
	}
	s, err := connect(dir)
	if err != nil {
		return done, err
	}
	err = s.prepareSchema()
	if err == nil {
		done.Takes = s.copyReadable(done.Damaged)
		done.Recordings, err = s.adopt(profileName)
	}
	return done, errors.Join(Explain(err), s.Close())
}

// copyReadable copies whatever a damaged database of this version still gives, and returns the number of takes. Every
// error here means one more thing that cannot be saved, so none stops the rest.
func (s *Store) copyReadable(path string) (takes int) {
	old, err := openDatabase(path)
	if err != nil {
		return 0
	}
	defer func() { _ = old.Close() }()
	version, _ := schemaVersion(old)
	if version != Version {
		return 0
	}
	_ = s.update(func(tx *sql.Tx) error {
		for _, table := range []string{
			"profiles", "settings", "scale", "lessons", "classes", "pupils", "assignments", "takes", "prints", "cuts", "ratings",
		} {
			copyRows(old, tx, table)
		}
		copied, _ := listTakes(tx, s.Scale(), "1")
		for _, t := range copied {
			r, err := s.record(old, t.ID)
			if err != nil {
				r = history.Record{Take: t, Result: t.Unscored()}
			}
			_ = s.writeResult(tx, r)
		}
		takes = len(copied)
		return nil
	})
	return takes
}

// copyRows copies a table's rows up to the first that cannot be read, but for those whose owner was lost.
func copyRows(from querier, to *sql.Tx, table string) {
	_ = each(from, func(rows *sql.Rows, values *[]any) error {
		names, err := rows.Columns()
		if err != nil {
			return err
		}
		*values = make([]any, len(names))
		pointers := make([]any, len(names))
		for i := range pointers {
			pointers[i] = &(*values)[i]
		}
		return rows.Scan(pointers...)
	}, func(values []any) bool {
		_, _ = to.Exec("INSERT INTO "+table+" VALUES (?"+strings.Repeat(", ?", len(values)-1)+")", values...)
		return true
	}, "SELECT * FROM "+table)
}

// adopt makes a take of each WAV file that has none, and returns how many there were.
func (s *Store) adopt(profileName string) (int, error) {
	var found []history.Record
	var sizes []int64
	for _, id := range recordings(s.dir) {
		_, err := s.Take(id)
		if !errors.Is(err, history.ErrNotFound) {
			continue
		}
		info, statErr := os.Stat(s.AudioPath(id))
		samples, err := s.Audio(id)
		if statErr != nil || err != nil {
			continue
		}
		t := history.Take{ID: id, Kind: history.Recovered, Created: info.ModTime()}
		found, sizes = append(found, history.Record{Take: t, Result: history.Unscored(t, samples)}), append(sizes, info.Size())
	}
	if len(found) == 0 {
		return 0, nil
	}
	here, err := s.Profiles()
	if err != nil {
		return 0, err
	}
	owner, err := s.AddProfile(history.FreeName(profileName, func(name string) bool {
		return slices.ContainsFunc(here, func(p history.Profile) bool { return strings.EqualFold(p.Name, name) })
	}))
	if err != nil {
		return 0, err
	}
	return len(found), s.update(func(tx *sql.Tx) error {
		for i, r := range found {
			r.Take.Profile = owner.ID
			err := s.insert(tx, r, sizes[i])
			if err != nil {
				return err
			}
		}
		return nil
	})
}
