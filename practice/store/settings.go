package store

import (
	"errors"

	"clearsay/practice/history"
)

// Setting returns a setting's value, or "" if it has none.
func (s *Store) Setting(key string) (string, error) {
	value, err := first(collect(s.db, scanValue[string], "SELECT value FROM settings WHERE key = ?", key))
	if errors.Is(err, history.ErrNotFound) {
		return "", nil
	}
	return value, err
}

// SetSetting stores a setting. One whose key holds a profile's ID, or whose value is one, is deleted with it.
func (s *Store) SetSetting(key, value string) error {
	return s.exec("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value)
}

// Settings returns every setting.
func (s *Store) Settings() (map[string]string, error) {
	pairs, err := collect(s.db, scanPair, "SELECT key, value FROM settings")
	all := make(map[string]string, len(pairs))
	for _, p := range pairs {
		all[p[0]] = p[1]
	}
	return all, err
}
