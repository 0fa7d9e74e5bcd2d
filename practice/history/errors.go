package history

import "errors"

// The failures that a screen may want to tell apart. Each is worded for the user.
var (
	ErrNewer        = errors.New("it was saved by a newer version of Clearsay and has been left as it is; install the newer version to open it")
	ErrDamaged      = errors.New("the file clearsay.db is damaged; put back a copy of it, or move it away to start afresh and import your last archive")
	ErrDiskFull     = errors.New("the disk is full; free some space, or drop old audio in Settings, and try again")
	ErrNotFound     = errors.New("it has been deleted")
	ErrNoAudio      = errors.New("this take's audio is no longer kept")
	ErrEmpty        = errors.New("nothing was recorded")
	ErrUnreadable   = errors.New("the result of this take is damaged")
	ErrOlderRunning = errors.New("an older version of Clearsay is using it; close that, and start again")
	ErrSettled      = errors.New("this clip has an agreed band, so its blind ratings can no longer change")
	ErrNameTaken    = errors.New("there is already a learner with that name")
)
