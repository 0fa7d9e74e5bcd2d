package screen

import (
	"errors"
	"testing"
)

func TestErrorsBecomeSentences(t *testing.T) {
	for message, want := range map[string]string{
		"the disk is full": "The disk is full.", "take.wav is empty": "take.wav is empty.",
		"Plug one in.": "Plug one in.",
	} {
		if got := Explain(errors.New(message)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
