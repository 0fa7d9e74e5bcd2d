package app

import (
	"cmp"

	"clearsay/engine/band"
	"clearsay/practice/history"
)

// Setting is the key of a setting. Those that start with history.LocalPrefix stay on this computer.
type Setting string

// The settings that all learners share.
const (
	SettingTheme Setting = "theme"
	// SettingVoice is BritishVoice, or empty for the American one.
	SettingVoice      Setting = "voice"
	SettingMicrophone Setting = history.LocalPrefix + "microphone"
	SettingSpeaker    Setting = history.LocalPrefix + "speaker"
	// SettingWelcomed is set once the first start's screens have been seen or skipped.
	SettingWelcomed Setting = history.LocalPrefix + "welcomed"
	// SettingFolder is where the last file was saved.
	SettingFolder Setting = history.LocalPrefix + "folder"
	// SettingRater is the name that the last ratings were given under.
	SettingRater Setting = history.LocalPrefix + "rater"

	settingProfile Setting = history.LocalPrefix + "profile"
	// settingCrashSeen is the size of the crash log when the user was last told of it.
	settingCrashSeen Setting = history.LocalPrefix + "crash_seen"
)

// The settings that each learner has for themselves. Session.Own completes their keys.
const (
	// SettingSentence and SettingQuestion are where the learner left off among the prompts of their level.
	SettingSentence Setting = "sentence."
	SettingQuestion Setting = "question."

	settingLevel Setting = "level."
)

// Own returns the key of one of the current learner's own settings.
func (s *Session) Own(key Setting) Setting { return key + Setting(s.Profile().ID) }

// Setting returns a setting, or "" for its default.
func (s *Session) Setting(key Setting) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings[string(key)]
}

// Set changes a setting at once, and saves it in the background.
func (s *Session) Set(key Setting, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.settings[string(key)] == value {
		return
	}
	s.settings[string(key)] = value
	s.Work.InOrder(func() {
		err := s.store.SetSetting(string(key), value)
		if err != nil {
			s.notSaved(UnsavedSetting, err)
		}
	})
}

func (s *Session) loadSettings() error {
	settings, err := s.store.Settings()
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings = settings
	return nil
}

// Level returns the level of the prompts that the learner is offered, such as "B1".
func (s *Session) Level() string { return cmp.Or(s.Setting(s.Own(settingLevel)), band.A1.String()) }

// SetLevel changes the learner's level, and starts them at its first prompts.
func (s *Session) SetLevel(level string) {
	if level != s.Level() {
		s.Set(s.Own(settingLevel), level)
		s.Set(s.Own(SettingSentence), "")
		s.Set(s.Own(SettingQuestion), "")
	}
}
