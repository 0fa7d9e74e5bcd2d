// Package output is the one writer of the files that users ask for: reports, tables, lessons, archives and sound.
//
// A file appears whole or not at all, with the permissions of any new file. It takes the place only of a plain file
// that is not an input, a recording or a history.
package output

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write saves what fill writes. The inputs are the files that the job reads, such as its manifest and its calibration.
// A failure to save is an *Error, and a failure of fill's own is returned as it is.
func Write(path string, fill func(io.WriteSeeker) error, inputs ...string) error {
	err := Check(path, inputs...)
	if err != nil {
		return err
	}
	return Replace(path, fill)
}

// WriteBytes is Write for a file that is already in memory.
func WriteBytes(path string, data []byte, inputs ...string) error {
	return Write(path, Bytes(data), inputs...)
}

// Bytes returns the fill that writes some data.
func Bytes(data []byte) func(io.WriteSeeker) error {
	return func(w io.WriteSeeker) error {
		_, err := w.Write(data)
		return err
	}
}

// Prepare finds out before a long job whether Write would fail at its end. It makes the file's folder.
func Prepare(path string, inputs ...string) error {
	err := Check(path, inputs...)
	if err != nil {
		return err
	}
	err = os.MkdirAll(filepath.Dir(path), 0o777)
	if err != nil {
		return explain(path, err)
	}
	draft, err := newDraft(path)
	if err != nil {
		return explain(path, err)
	}
	return explain(path, errors.Join(draft.Close(), os.Remove(draft.Name())))
}

// Replace is Write without its refusals, for a file that the program keeps for itself and means to replace.
func Replace(path string, fill func(io.WriteSeeker) error) error {
	draft, err := newDraft(path)
	if err != nil {
		return explain(path, err)
	}
	defer func() {
		// Both fail harmlessly once the draft has become the file.
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}()
	err = fill(draft)
	if DiskFull(err) {
		return explain(path, err)
	}
	if err != nil {
		return err
	}
	err = errors.Join(draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	return explain(path, err)
}

// newDraft makes a hidden file beside path, since only a rename within one folder is sure to be atomic.
func newDraft(path string) (*os.File, error) {
	folder, _ := filepath.Split(path)
	draft, err := os.OpenFile(folder+"."+rand.Text()+".partial", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	old, err := os.Lstat(path)
	if err == nil && old.Mode().IsRegular() {
		// A file that its owner made private stays private. Memory sticks have no permissions to set.
		_ = draft.Chmod(old.Mode().Perm())
	}
	return draft, nil
}
