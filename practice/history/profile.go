package history

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"clearsay/assets/messages"
)

// MaxName is the most characters in a learner's or a rater's name.
const MaxName = 100

// Profile is one learner on this computer.
type Profile struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
}

// CleanName evens out the spacing and accents of a name as typed, and refuses one that is empty or too long.
func CleanName(name string) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	if name == "" {
		return "", messages.Fault("history.no_name")
	}
	if utf8.RuneCountInString(name) > MaxName {
		return "", messages.Fault("history.long_name", "Most", MaxName)
	}
	return name, nil
}

// FreeName returns name or, if that is taken, the first of "name (2)", "name (3)" and so on that is not.
func FreeName(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%.*s (%d)", MaxName-10, name, n)
	}
	return free
}

// LocalPrefix starts the keys of settings that belong to this computer, such as its microphone. They stay out
// of archives.
const LocalPrefix = "local."
