package prompt

import (
	"errors"
	"fmt"
)

// The causes of a WordError. Another is a *lexicon.SymbolError.
var (
	ErrUnopened      = errors.New("there is a } with no { before it")
	ErrUnclosed      = errors.New("there is a { with no } after it")
	ErrNoSounds      = errors.New("there are no sounds in the braces")
	ErrTooManySounds = fmt.Errorf("there are more than %d sounds in the braces", maxSounds)
	ErrBracesApart   = errors.New("put the braces straight after their word, with no space")
	ErrLongRun       = fmt.Errorf("it has more than %d characters without a space", maxRun)
)

// WordError is a fault in one word of a text.
type WordError struct {
	// Typed is the start of the word, as it was typed.
	Typed string
	Err   error
}

func wordError(typed string, cause error) error {
	return &WordError{Typed: fmt.Sprintf("%.60s", typed), Err: cause}
}

func (e *WordError) Error() string { return fmt.Sprintf("%q: %v", e.Typed, e.Err) }

func (e *WordError) Unwrap() error { return e.Err }
