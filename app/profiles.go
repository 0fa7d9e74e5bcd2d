package app

import (
	"slices"

	"clearsay/practice/history"
)

// Profile returns the learner at the computer.
func (s *Session) Profile() history.Profile {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.profile
}

// UseProfile makes a learner the one at the computer, also at the next start.
func (s *Session) UseProfile(p history.Profile) {
	s.mu.Lock()
	s.profile = p
	s.mu.Unlock()
	s.Set(settingProfile, p.ID)
}

// Profiles lists the learners by name.
func (s *Session) Profiles() ([]history.Profile, error) { return s.store.Profiles() }

// PutProfile adds a learner, or renames the one with the profile's ID.
func (s *Session) PutProfile(p history.Profile) (history.Profile, error) {
	saved, err := s.store.PutProfile(p)
	if err == nil && saved.ID == s.Profile().ID {
		s.UseProfile(saved)
	}
	return saved, err
}

// DeleteProfile deletes a learner with all that is theirs. If they were at the computer, another takes their place.
func (s *Session) DeleteProfile(id string) error {
	err := s.store.DeleteProfile(id)
	if err != nil {
		return err
	}
	current, err := s.profileOrFirst(s.Profile().ID)
	if err == nil {
		s.UseProfile(current)
	}
	return err
}

// profileOrFirst returns the profile with an ID, or else the first, which it makes if there is none.
func (s *Session) profileOrFirst(id string) (history.Profile, error) {
	profiles, err := s.store.Profiles()
	if err != nil {
		return history.Profile{}, err
	}
	if len(profiles) == 0 {
		return s.store.AddProfile("Learner 1")
	}
	at := slices.IndexFunc(profiles, func(p history.Profile) bool { return p.ID == id })
	return profiles[max(at, 0)], nil
}
