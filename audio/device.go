package audio

import "errors"

// Device is a microphone or a speaker.
type Device struct {
	// ID lasts across restarts. Wherever an ID is asked for, "" means the system's default.
	ID      string
	Name    string
	Default bool
}

// The faults of microphones and speakers. Each is a whole sentence that says what to do.
var (
	ErrNoMicrophone   = errors.New("No microphone was found. Plug one in, then try again.")
	ErrMicrophoneGone = errors.New("The chosen microphone is not connected. " + reconnect)
	ErrMicrophoneBusy = errors.New("The microphone could not be opened. Close other programs that use it, " +
		permission + ", then try again.")
	ErrUnplugged = errors.New("The microphone stopped while recording. Check its cable or battery, then record again.")
	ErrSilent    = errors.New("The microphone gives no sound at all. Check that it is not muted, " +
		permission + ", or choose another microphone.")
	ErrTooLong       = errors.New("Recording stopped at the limit of one hour.")
	ErrNoSpeaker     = errors.New("No speaker was found. Plug in a speaker or headphones, then try again.")
	ErrSpeakerGone   = errors.New("The chosen speaker is not connected. " + reconnect)
	ErrSpeakerFailed = errors.New("The speaker stopped working. Check that it is connected, then try again.")
	ErrNoAnswer      = errors.New("The computer's sound system is not answering. Wait a moment, then try again.")
)

const (
	permission = "check that Clearsay may use the microphone in the system's privacy settings"
	reconnect  = "Plug it in or choose another one, then try again."
)
