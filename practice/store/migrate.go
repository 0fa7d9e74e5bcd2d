package store

import (
	"context"
	"database/sql"
	_ "embed" // for the schema
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"clearsay/practice/history"
)

// Version is the version of the database's schema.
const Version = 2

//go:embed schema.sql
var schema string

// A migration copies the tables of one released version into today's. It finds them renamed with the prefix "old_",
// beside today's empty ones. Reading the old rows and adding them as new ones keeps every derived column right.
type migration struct {
	// tables names the old tables, each before any that it refers to.
	tables []string
	copy   func(*Store, *sql.Tx) error
}

var migrations = map[int]migration{1: version1}

// lockWait is how long a migration waits for the other running copies to let go of the folder.
const lockWait = 2 * time.Second

// prepareSchema makes the tables of a new database, or migrates those of an older one.
func (s *Store) prepareSchema() error {
	version, err := schemaVersion(s.db)
	switch {
	case err != nil || version == Version:
		return err
	case version > Version:
		return history.ErrNewer
	case version < 0:
		return history.ErrDamaged
	case version == 0:
		return s.create(makeTables)
	}
	return s.migrateAlone()
}

func schemaVersion(q querier) (int, error) {
	return first(collect(q, scanValue[int], "PRAGMA user_version"))
}

// create fills an empty database, unless another copy has just done so.
func (s *Store) create(fill func(*sql.Tx) error) error {
	err := s.exec("PRAGMA auto_vacuum = FULL")
	if err != nil {
		return err
	}
	return s.update(func(tx *sql.Tx) error {
		version, err := schemaVersion(tx)
		if err != nil || version != 0 {
			return err
		}
		return fill(tx)
	})
}

func makeTables(tx *sql.Tx) error {
	_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", schema, Version))
	return err
}

// migrateAlone migrates while no other copy has the folder open, since an older one would go on with the old tables.
func (s *Store) migrateAlone() error {
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	alone, err := s.lock.TryLockContext(ctx, lockWait/20)
	if err != nil && ctx.Err() == nil {
		return err
	}
	// Another copy of this version may have migrated it in the meantime.
	version, err := schemaVersion(s.db)
	switch {
	case err != nil || version == Version:
	case !alone:
		err = history.ErrOlderRunning
	default:
		err = s.migrate(version)
	}
	return errors.Join(err, s.lock.Unlock())
}

// migrate makes a backup, and then changes everything or nothing.
func (s *Store) migrate(version int) error {
	err := s.backUp(version)
	if err != nil {
		return err
	}
	m := migrations[version]
	return s.update(func(tx *sql.Tx) error {
		indexes, err := collect(tx, scanValue[string], "SELECT name FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL")
		if err == nil {
			err = execEach(tx, "DROP INDEX %q", indexes)
		}
		if err == nil {
			err = execEach(tx, "ALTER TABLE %[1]s RENAME TO old_%[1]s", m.tables)
		}
		if err == nil {
			err = makeTables(tx)
		}
		if err == nil {
			err = m.copy(s, tx)
		}
		if err == nil {
			err = execEach(tx, "DROP TABLE old_%s", m.tables)
		}
		return err
	})
}

// execEach runs a statement for each of some tables or indexes.
func execEach(tx *sql.Tx, format string, names []string) error {
	for _, name := range names {
		_, err := tx.Exec(fmt.Sprintf(format, name))
		if err != nil {
			return err
		}
	}
	return nil
}

// backUp copies the database as it is. The copy gets its name only when it is whole and on the disk.
func (s *Store) backUp(version int) error {
	path := filepath.Join(s.dir, backupDir, fmt.Sprintf("clearsay-version-%d.db", version))
	draft := path + ".partial"
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.RemoveAll(draft))
	if err == nil {
		err = s.exec("VACUUM INTO ?", draft)
	}
	if err == nil {
		err = syncFile(draft)
	}
	if err == nil {
		return os.Rename(draft, path)
	}
	_ = os.Remove(draft) // The first error is the cause.
	return err
}

func syncFile(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// removeBackups is part of every deletion, since a backup would keep what is deleted for good.
func (s *Store) removeBackups() error { return os.RemoveAll(filepath.Join(s.dir, backupDir)) }
