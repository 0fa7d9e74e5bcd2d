package store

import (
	"database/sql"
	"errors"
	"os"
	"slices"

	"clearsay/assets/messages"
)

// takeAndClips picks a take, and the clips that were cut from it.
const takeAndClips = "id = ?1 OR id IN (SELECT clip FROM cuts WHERE source = ?1)"

// DeleteTake deletes a take for good: its audio, its result, its part in the progress map, and the clips cut from it
// with their ratings. RatingsLostWith says beforehand how many ratings that is.
func (s *Store) DeleteTake(id string) error { return s.deleteTakes(takeAndClips, id) }

// deleteTakes removes the audio first: that makes room on a full disk, and a crash can leave no sound behind
// that nothing lists. A pupil's name and columns go with their last take.
func (s *Store) deleteTakes(where string, args ...any) error {
	err := errors.Join(s.removeAudio(where, args...), s.removeBackups())
	if err != nil {
		return err
	}
	return s.update(func(tx *sql.Tx) error {
		pupils, err := collect(tx, scanValue[sql.NullString], "DELETE FROM takes WHERE "+where+" RETURNING pupil", args...)
		if err != nil {
			return err
		}
		for _, p := range slices.Compact(pupils) {
			_, err := tx.Exec("DELETE FROM pupils WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM takes WHERE pupil = ?1)", p)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) removeAudio(where string, args ...any) error {
	ids, err := collect(s.db, scanValue[string], "SELECT id FROM takes WHERE "+where, args...)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := os.RemoveAll(s.AudioPath(id)); err != nil {
			return messages.Fault("history.cannot_delete_audio", "Cause", err)
		}
	}
	return nil
}
