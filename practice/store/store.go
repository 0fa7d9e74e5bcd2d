// Package store keeps profiles, takes, lessons, classes and ratings in SQLite, with each take's sound in a WAV
// file beside it. A Store is safe for concurrent use, and several programs may have one folder open at once.
package store

import (
	"crypto/rand"
	"database/sql"
	_ "embed" // for the schema
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"clearsay/practice/history"
)

// Version is the version of the database's schema.
const Version = 1

const (
	databaseName = "clearsay.db"
	lockName     = "clearsay.lock"
	audioDir     = "audio"
	journalDir   = "unsaved"
)

//go:embed schema.sql
var schema string

// Store is an open user-data folder.
type Store struct {
	dir       string
	db        *sql.DB
	lock      *flock.Flock
	recovered []history.Take
}

// Open opens the history in dir, making it if need be, and recovers the takes that a crash left unsaved.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the folder for your history: %w", Explain(err))
	}
	// The rollback journal, unlike a write-ahead log, works on a school's network drive and, with
	// secure_delete, keeps no copy of what was deleted.
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(filepath.Join(dir, databaseName))+
		"?_foreign_keys=on&_secure_delete=on&_sync=full&_busy_timeout=30000&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{dir: dir, db: db, lock: flock.New(filepath.Join(dir, lockName))}
	if err := s.start(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the history in %s: %w", dir, Explain(err)), s.Close())
	}
	return s, nil
}

func (s *Store) start() error {
	if err := s.checkSchema(); err != nil {
		return err
	}
	for _, sub := range []string{audioDir, journalDir} {
		if err := os.MkdirAll(filepath.Join(s.dir, sub), 0o700); err != nil {
			return err
		}
	}
	// Every running copy holds a shared lock. Only a copy that is alone may take a journal for abandoned.
	alone, err := s.lock.TryLock()
	if err != nil {
		return err
	}
	if alone {
		s.recover()
		if err := s.lock.Unlock(); err != nil {
			return err
		}
	}
	return s.lock.RLock()
}

func (s *Store) checkSchema() error {
	var version int
	err := s.db.QueryRow("PRAGMA user_version").Scan(&version)
	if err == nil && version == 0 {
		version, err = s.create()
	}
	if err == nil && version != Version {
		return history.ErrNewer
	}
	return err
}

// create makes the tables, unless another copy has just done so, and returns the schema's version.
func (s *Store) create() (version int, err error) {
	if _, err := s.db.Exec("PRAGMA auto_vacuum = FULL"); err != nil {
		return 0, err
	}
	err = s.update(func(tx *sql.Tx) error {
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version != 0 {
			return err
		}
		version = Version
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", schema, Version))
		return err
	})
	return version, err
}

// Dir returns the folder that the store is in.
func (s *Store) Dir() string { return s.dir }

// Close closes the store.
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.lock.Close()) }

// update runs change in one transaction.
func (s *Store) update(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return Explain(err)
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and the first error is the cause.
		return Explain(err)
	}
	return Explain(tx.Commit())
}

// exec runs one statement that changes the database.
func (s *Store) exec(query string, args ...any) error {
	_, err := s.db.Exec(query, args...)
	return Explain(err)
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and returns what scan makes of each row.
func collect[T any](q querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, Explain(err)
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		var v T
		if err := scan(rows, &v); err != nil {
			return nil, err
		}
		all = append(all, v)
	}
	return all, Explain(rows.Err())
}

func scanValue[T any](rows *sql.Rows, v *T) error { return rows.Scan(v) }

func scanPair(rows *sql.Rows, p *[2]string) error { return rows.Scan(&p[0], &p[1]) }

func first[T any](all []T, err error) (T, error) {
	if len(all) == 0 {
		var none T
		if err == nil {
			err = history.ErrNotFound
		}
		return none, err
	}
	return all[0], err
}

func ensureID(id *string) error {
	if *id == "" {
		*id = rand.Text()
	}
	if !history.ValidID(*id) {
		return fmt.Errorf("%.60q is not an identifier that Clearsay makes", *id)
	}
	return nil
}
