package history

import "clearsay/assets/messages"

// The failures that a screen may want to tell apart. Each is worded for the user.
var (
	ErrNewer        = messages.Fault("history.newer")
	ErrDamaged      = messages.Fault("history.damaged")
	ErrDiskFull     = messages.Fault("history.disk_full")
	ErrNotFound     = messages.Fault("history.not_found")
	ErrNoAudio      = messages.Fault("history.no_audio")
	ErrEmpty        = messages.Fault("history.empty")
	ErrUnreadable   = messages.Fault("history.unreadable")
	ErrOlderRunning = messages.Fault("history.older_running")
	ErrSettled      = messages.Fault("rating.settled")
	ErrNameTaken    = messages.Fault("history.name_taken")
)
