package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

// journalVersion is the version of a journal's form.
const journalVersion = 1

// journalHeader is a journal's first line. The samples follow it, as little-endian float32.
type journalHeader struct {
	Version int          `json:"version"`
	Take    history.Take `json:"take"`
}

// Journal holds a take that is being recorded. If the program dies before Save or Discard, the next Open keeps
// what was appended as a Waiting take. Its methods may be called from different goroutines.
type Journal struct {
	store *Store
	take  history.Take

	mu   sync.Mutex
	file *os.File
	err  error
}

func (s *Store) journalPath(id string) string { return filepath.Join(s.dir, journalDir, id) }

func (s *Store) openJournal(id string) (*os.File, error) {
	return os.OpenFile(s.journalPath(id), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// Begin starts the journal of a take. It waits for no disk and cannot fail: a journal that cannot be written
// must not stop a learner from speaking, so Append reports that.
func (s *Store) Begin(t history.Take) *Journal {
	t.Created = orNow(t.Created)
	j := &Journal{store: s}
	j.err = ensureID(&t.ID)
	if j.err == nil {
		j.file, j.err = s.openJournal(t.ID)
	}
	if j.err == nil {
		j.err = json.NewEncoder(j.file).Encode(journalHeader{journalVersion, t})
	}
	j.take = t
	return j
}

// Append adds sound to the journal. After an error it adds no more, and Save may still succeed.
func (j *Journal) Append(samples audio.Samples) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.err == nil {
		_, j.err = j.file.Write(encodeFloats(samples))
	}
	return Explain(j.err)
}

func (j *Journal) close() {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.file != nil {
		_ = j.file.Close() // Later appends fail, as they should.
	}
}

// Save keeps the take and ends the journal. If it fails the journal stays, for another Save or the next Open.
// A recording that is history.Empty is not kept, and the error is history.ErrEmpty.
func (j *Journal) Save(samples audio.Samples, res result.Result) (history.Take, error) {
	if history.Empty(samples, res) {
		j.Discard()
		return history.Take{}, history.ErrEmpty
	}
	j.close()
	return j.store.Save(j.take, samples, res)
}

// Discard drops a take that was cancelled. After a Save that succeeded it does nothing.
func (j *Journal) Discard() {
	j.close()
	if history.ValidID(j.take.ID) {
		_ = os.Remove(j.store.journalPath(j.take.ID)) // At worst the take comes back at the next start.
	}
}

// Recovered returns the takes that Open rescued from a crash. They are Waiting: score them with SetResult.
func (s *Store) Recovered() []history.Take { return s.recovered }

// settle tidies up after an attempt to add a take. What it fails to remove, the next start tries again.
func (s *Store) settle(id string, saved bool) {
	if !saved {
		_, err := s.Take(id)
		saved = err == nil
		if !saved && (!errors.Is(err, history.ErrNotFound) || os.RemoveAll(s.AudioPath(id)) != nil) {
			return
		}
	}
	if info, err := os.Stat(s.journalPath(id)); err == nil && (saved || info.Size() == 0) {
		_ = os.Remove(s.journalPath(id))
	}
}

func (s *Store) readJournal(id string) (history.Take, audio.Samples, error) {
	data, err := os.ReadFile(s.journalPath(id))
	if err != nil {
		return history.Take{}, nil, err
	}
	line, samples, _ := bytes.Cut(data, []byte("\n"))
	var h journalHeader
	if json.Unmarshal(line, &h) != nil {
		return history.Take{}, nil, nil // The crash came before any sound.
	}
	if h.Version != journalVersion {
		return history.Take{}, nil, fmt.Errorf("journal %s: %w", id, history.ErrNewer)
	}
	h.Take.ID = id
	return h.Take, decodeFloats(samples), nil
}

func (s *Store) journals() []string {
	entries, _ := os.ReadDir(filepath.Join(s.dir, journalDir)) // An unreadable folder has none to act on.
	var ids []string
	for _, e := range entries {
		if history.ValidID(e.Name()) {
			ids = append(ids, e.Name())
		}
	}
	return ids
}

// recover saves the takes whose journals were abandoned. One that cannot be saved now, on a full disk say,
// waits for the next start rather than keeping the history shut.
func (s *Store) recover() {
	for _, id := range s.journals() {
		s.settle(id, false)
		t, samples, err := s.readJournal(id)
		if err != nil {
			continue
		}
		if samples.Seconds() >= history.MinSeconds {
			t, err = s.Save(t, samples, history.Unscored(t, samples))
			if err == nil {
				s.recovered = append(s.recovered, t)
			}
		}
		if err == nil || errors.Is(err, history.ErrNotFound) {
			_ = os.Remove(s.journalPath(id))
		}
	}
}

// discardJournals removes the unsaved sound of a profile that is being deleted.
func (s *Store) discardJournals(profile string) error {
	for _, id := range s.journals() {
		if t, _, err := s.readJournal(id); err == nil && t.Profile == profile {
			if err := os.Remove(s.journalPath(id)); err != nil {
				return messages.Fault("history.cannot_delete_unsaved", "Cause", err)
			}
		}
	}
	return nil
}
