package store

import (
	"database/sql"
	"errors"
	"fmt"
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
	// Whatever stops the copy, the recordings can still be saved.
	_ = s.copyReadable(done.Damaged)
	err = s.prepareSchema()
	if err == nil {
		s.loadScale()
		done.Takes, err = s.rederive()
	}
	if err == nil {
		done.Recordings, err = s.adopt(profileName)
	}
	return done, errors.Join(Explain(err), s.Close())
}

// copyReadable gives the empty database the tables of a damaged one, of whichever version, and the rows that can still
// be read. Tables are made in the order in which they refer to one another.
func (s *Store) copyReadable(path string) error {
	old, err := openDatabase(path)
	if err != nil {
		return err
	}
	defer func() { _ = old.Close() }()
	version, err := schemaVersion(old)
	if err != nil || version < 1 || version > Version {
		return err
	}
	tables, err := collect(old, scanPair, "SELECT name, sql FROM sqlite_schema WHERE type = 'table'")
	if err != nil {
		return err
	}
	indexes, err := collect(old, scanValue[string], "SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")
	if err != nil {
		return err
	}
	return s.create(func(tx *sql.Tx) error {
		for _, table := range tables {
			_, err := tx.Exec(table[1])
			if err != nil {
				return err
			}
			copyRows(old, tx, table[0])
		}
		_, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", strings.Join(indexes, ";"), version))
		return err
	})
}

// copyRows reads a table from its start up to the damage, and then from its end back to it. The rows that are refused
// are those that were copied already, and those whose owner was lost.
func copyRows(from querier, to *sql.Tx, table string) {
	insert := func(values []any) bool {
		_, _ = to.Exec(fmt.Sprintf("INSERT INTO %q VALUES (?%s)", table, strings.Repeat(", ?", len(values)-1)), values...)
		return true
	}
	err := each(from, scanAll, insert, fmt.Sprintf("SELECT * FROM %q", table))
	if err != nil {
		_ = each(from, scanAll, insert, fmt.Sprintf("SELECT * FROM %q ORDER BY 1 DESC", table))
	}
}

func scanAll(rows *sql.Rows, values *[]any) error {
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
}

// rederive writes again all that comes from each take's result, and returns the number of takes. A take whose result
// was lost waits to be scored.
func (s *Store) rederive() (int, error) {
	ids, err := collect(s.db, scanValue[string], "SELECT id FROM takes")
	if err != nil {
		return 0, err
	}
	return len(ids), s.update(func(tx *sql.Tx) error {
		for _, id := range ids {
			r, err := s.recordOrUnscored(tx, id)
			if err == nil {
				err = s.writeResult(tx, r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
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
