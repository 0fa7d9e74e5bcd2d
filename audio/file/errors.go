package file

import (
	"fmt"
	"strings"
)

// Cause says why a file gave no sound.
type Cause string

// The causes of a BrokenError.
const (
	Empty        Cause = "empty"
	Folder       Cause = "folder"
	NotRecording Cause = "not_recording"
	// NoSound is a recording that ends with its header, and NoSoundTrack a film without sound.
	NoSound      Cause = "no_sound"
	NoSoundTrack Cause = "no_sound_track"
	// NoIndex is an MP4 file that was cut off before the tables that say where its sound is.
	NoIndex Cause = "no_index"
	// OddHeader is a rate or a number of channels that no recording of speech has.
	OddHeader Cause = "odd_header"
	Damaged   Cause = "damaged"
	// ReadFailed is a fault of the disk or the network drive, and not of the file.
	ReadFailed Cause = "read_failed"
)

var causes = map[Cause]string{
	Empty:        "it is empty",
	Folder:       "it is a folder, not a recording",
	NotRecording: "it is not a recording in WAV, MP3, FLAC, M4A, Opus or any other format that Clearsay knows",
	NoSound:      "it ends before any sound",
	NoSoundTrack: "it is a video with no sound in it",
	NoIndex:      "it is a cut-off or unfinished M4A file, without the index that its sound needs",
	OddHeader:    "its header gives a rate or channels that no recording of speech has",
	Damaged:      "it is a damaged or cut-off FORMAT file",
	ReadFailed:   "the disk or drive failed while it was being read",
}

// BrokenError reports a file that is empty, damaged or no recording at all.
type BrokenError struct {
	Path  string
	Cause Cause
	// Format names the format of a file that is Damaged.
	Format string
	// Err has the technical detail, if there is any.
	Err error
}

func (e *BrokenError) Error() string {
	text := e.Path + " cannot be read: " + strings.Replace(causes[e.Cause], "FORMAT", e.Format, 1)
	if e.Err != nil {
		text += fmt.Sprintf(" (%v)", e.Err)
	}
	return text
}

func (e *BrokenError) Unwrap() error { return e.Err }

// UnsupportedError reports a recording in a known format that has no decoder here.
type UnsupportedError struct {
	Path, Format string
}

func (e *UnsupportedError) Error() string {
	return fmt.Sprintf("%s is %s, which Clearsay does not read. Convert it to WAV or MP3: "+
		"use Media > Convert/Save in VLC, or run ffmpeg -i FILE converted.wav", e.Path, e.Format)
}

// Limit is a limit that a recording can be over.
type Limit string

// The limits.
const (
	TooLong      Limit = "one hour"
	TooLarge     Limit = "4 GB"
	TooLargePipe Limit = "256 MB through a pipe"
	TooManyParts Limit = "2,000 joined parts"
)

// LimitError reports a recording that is too long or too large.
type LimitError struct {
	Path  string
	Limit Limit
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s is over the limit of %s. Cut it into shorter recordings", e.Path, e.Limit)
}

// A fileError is made without its path by code that sees only bytes. LoadFrom fills the path in.
type fileError interface {
	error
	setPath(path string)
}

func (e *BrokenError) setPath(path string)      { e.Path = path }
func (e *UnsupportedError) setPath(path string) { e.Path = path }
func (e *LimitError) setPath(path string)       { e.Path = path }

func broken(cause Cause) error        { return &BrokenError{Cause: cause} }
func damaged(format string) error     { return &BrokenError{Cause: Damaged, Format: format} }
func unsupported(format string) error { return &UnsupportedError{Format: format} }
func overLimit(limit Limit) error     { return &LimitError{Limit: limit} }
