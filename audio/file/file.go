// Package file reads recordings by their content, whatever their name, and writes WAV.
//
// Every format is read in two steps. Its opener lists where the packets of sound lie and where some are missing, without
// decoding any, so the length is counted and never taken on trust. Then one player decodes the packets and notes each
// loss.
package file

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"clearsay/audio"
)

const (
	// MaxBytes is the size of the largest file that is read: more than an hour of stereo at 96 kHz in 32 bits.
	MaxBytes = 4e9
	// maxPipedBytes is less, because a pipe is held in memory.
	maxPipedBytes = 256e6
)

// Load returns the sound in a file, and says what of it was lost to damage or to a cut.
// The error is a *BrokenError, an *UnsupportedError, a *LimitError or an *fs.PathError, and names the file.
func Load(path string) (audio.Recording, error) {
	f, err := os.Open(path)
	if err != nil {
		return audio.Recording{}, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	switch {
	case err != nil:
		return audio.Recording{}, err
	case info.IsDir():
		return audio.Recording{}, &BrokenError{Path: path, Cause: Folder}
	case info.Mode()&fs.ModeNamedPipe == 0:
		return LoadFrom(path, f, info.Size())
	}
	data, err := io.ReadAll(io.LimitReader(f, maxPipedBytes+1))
	if err != nil {
		return audio.Recording{}, err
	}
	if len(data) > maxPipedBytes {
		return audio.Recording{}, &LimitError{path, TooLargePipe}
	}
	return LoadFrom(path, bytes.NewReader(data), int64(len(data)))
}

// LoadFrom is Load for a recording that is not a file of its own. The name is for messages.
func LoadFrom(name string, data io.ReaderAt, size int64) (audio.Recording, error) {
	if size > MaxBytes {
		return audio.Recording{}, &LimitError{name, TooLarge}
	}
	file := newSource(data, size)
	recording, err := load(file)
	if file.failure != nil {
		return audio.Recording{}, &BrokenError{Path: name, Cause: ReadFailed, Err: file.failure}
	}
	named, ok := errors.AsType[fileError](err)
	if ok {
		named.setPath(name)
	}
	return recording, err
}

// Read returns only the samples of a file. It is for the WAV files that Clearsay wrote and for corpora. A file that a
// user brings goes through Load, so that they hear of any loss.
func Read(path string) (audio.Samples, error) {
	recording, err := Load(path)
	return recording.Samples, err
}

// Decode is Read for a recording that is not a file of its own. The name is for messages.
func Decode(name string, data io.ReaderAt, size int64) (audio.Samples, error) {
	recording, err := LoadFrom(name, data, size)
	return recording.Samples, err
}

func load(file source) (recording audio.Recording, err error) {
	// One strange file must not end a batch, or the app.
	defer func() {
		cause := recover()
		if cause != nil {
			err = &BrokenError{Cause: Damaged, Format: "sound", Err: fmt.Errorf("it broke the decoder: %v", cause)}
		}
	}()
	clips, err := openAll(file)
	if err != nil {
		return audio.Recording{}, err
	}
	return play(clips)
}
