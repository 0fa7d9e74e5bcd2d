package screen

import (
	"fmt"
	"io/fs"
	"testing"

	"clearsay/audio"
	"clearsay/practice/history"
)

func TestErrorsBecomeSentences(t *testing.T) {
	for want, err := range map[string]error{
		"This take's audio is no longer kept.":            fmt.Errorf("reading: %w", history.ErrNoAudio),
		"take.wav cannot be read: there is no such file.": &fs.PathError{Path: "take.wav", Err: fs.ErrNotExist},
		audio.ErrNoMicrophone.Error():                     audio.ErrNoMicrophone,
	} {
		got := Explain(err)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
