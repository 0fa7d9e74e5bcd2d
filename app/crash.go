package app

import (
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"

	"clearsay/practice/history"
)

const (
	crashLog = "crash.log"
	// errorLog has the errors that the window has no words for. It starts afresh once it is past maxErrorLog bytes.
	errorLog    = "clearsay.log"
	maxErrorLog = 1 << 20
)

// logPath returns the place of a log in the user-data folder, and makes that folder if need be.
func (a *App) logPath(name string) (string, error) {
	dir, err := a.Home()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, name), os.MkdirAll(dir, 0o700)
}

// LogErrors sends the standard log to a file in the user-data folder, for the rest of the process's life.
func (a *App) LogErrors() error {
	path, err := a.logPath(errorLog)
	if err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	old, err := os.Stat(path)
	if err == nil && old.Size() > maxErrorLog {
		flags |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	log.SetOutput(file)
	return nil
}

// LogCrashes has the runtime write any crash of this process to a file in the user-data folder.
func (a *App) LogCrashes() error {
	path, err := a.logPath(crashLog)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}

// Crash is what the program left behind if it did not close properly last time.
type Crash struct {
	// Log is the path of the crash log, if it has grown.
	Log string
	// Rescued are the takes that were being recorded. They wait to be scored.
	Rescued []history.Take
}

// LastCrash returns what is new since the last start. It looks at a file, so call it off the window's goroutine.
func (s *Session) LastCrash() Crash {
	path := filepath.Join(s.Home(), crashLog)
	var size int64
	info, err := os.Stat(path)
	if err == nil {
		size = info.Size()
	}
	seen, _ := strconv.ParseInt(s.Setting(settingCrashSeen), 10, 64)
	if size != seen {
		s.Set(settingCrashSeen, strconv.FormatInt(size, 10))
	}
	crash := Crash{Rescued: s.store.Recovered()}
	if size > seen {
		crash.Log = path
	}
	return crash
}
