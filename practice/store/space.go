package store

import (
	"time"

	"clearsay/practice/history"
)

// Usage returns the space used.
func (s *Store) Usage() (history.Usage, error) {
	var u history.Usage
	err := s.db.QueryRow(`SELECT count(*) FILTER (WHERE kind <> 'clip'), ifnull(sum(audio_bytes), 0),
		(SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) FROM takes`).
		Scan(&u.Takes, &u.AudioBytes, &u.DatabaseBytes)
	return u, Explain(err)
}

// A take that has not been scored is nothing but its audio, so it keeps it.
const oldAudio = "audio_bytes > 0 AND created < ? AND status <> 'waiting'"

// OldAudio returns what DropAudio would free.
func (s *Store) OldAudio(before time.Time) (history.Usage, error) {
	var u history.Usage
	err := s.db.QueryRow("SELECT count(*), ifnull(sum(audio_bytes), 0) FROM takes WHERE "+oldAudio, before.UnixMilli()).
		Scan(&u.Takes, &u.AudioBytes)
	return u, Explain(err)
}

// DropAudio deletes the sound of takes made before a time, and keeps their results. It returns what was freed.
func (s *Store) DropAudio(before time.Time) (history.Usage, error) {
	freed, err := s.OldAudio(before)
	if err != nil {
		return history.Usage{}, err
	}
	if err := s.removeAudio(oldAudio, before.UnixMilli()); err != nil {
		return history.Usage{}, err
	}
	return freed, s.exec("UPDATE takes SET audio_bytes = 0 WHERE "+oldAudio, before.UnixMilli())
}
