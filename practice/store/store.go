// Package store keeps profiles, takes, lessons, classes and ratings in SQLite, with each take's sound in a WAV
// file beside it. A Store is safe for concurrent use, and several programs may have one folder open at once.
package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/gofrs/flock"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/practice/history"
)

const (
	databaseName = "clearsay.db"
	lockName     = "clearsay.lock"
	audioDir     = "audio"
	journalDir   = "unsaved"
	backupDir    = "backups"
)

// Store is an open user-data folder.
type Store struct {
	dir       string
	db        *sql.DB
	lock      *flock.Flock
	scale     atomic.Pointer[band.Calibration]
	recovered []history.Take
}

// Open opens the history in dir, making it if need be. It migrates an older version's database, and recovers the takes
// that a crash left unsaved.
func Open(dir string) (*Store, error) {
	s, err := connect(dir)
	if err != nil {
		return nil, err
	}
	err = s.start()
	if err != nil {
		return nil, errors.Join(messages.Fault("history.cannot_open", "Path", dir, "Cause", Explain(err)), s.Close())
	}
	return s, nil
}

// connect returns a store that has read nothing yet.
func connect(dir string) (*Store, error) {
	err := os.MkdirAll(dir, 0o700)
	if err != nil {
		return nil, messages.Fault("history.cannot_make_folder", "Cause", Explain(err))
	}
	db, err := openDatabase(filepath.Join(dir, databaseName))
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, db: db, lock: flock.New(filepath.Join(dir, lockName))}
	s.scale.Store(&band.Calibration{})
	return s, nil
}

func openDatabase(path string) (*sql.DB, error) {
	// The rollback journal, unlike a write-ahead log, works on a school's network drive and, with
	// secure_delete, keeps no copy of what was deleted.
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+
		"?_foreign_keys=on&_secure_delete=on&_sync=full&_busy_timeout=30000&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

func (s *Store) start() error {
	err := s.prepareSchema()
	if err != nil {
		return err
	}
	s.loadScale()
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

// Dir returns the folder that the store is in.
func (s *Store) Dir() string { return s.dir }

// Close closes the store.
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.lock.Close()) }

func ensureID(id *string) error {
	if *id == "" {
		*id = rand.Text()
	}
	if !history.ValidID(*id) {
		return fmt.Errorf("%.60q is not an identifier that Clearsay makes", *id)
	}
	return nil
}
