package export

import (
	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/progress"
)

// Describe says in a learner's words how a sound went wrong.
func Describe(c progress.Confusion) string { return messages.Mistake(c).Title() }

// Examples names the words that an error was made in.
func Examples(e classroom.Error) string { return messages.Examples(e.Words) }

// Refusal says in a few words why a recording has no score.
func Refusal(status result.Status) string { return messages.Refusal(status, "") }
