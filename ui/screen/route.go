package screen

import "clearsay/engine/phone"

// Section is an entry of the sidebar.
type Section uint8

// The sections, in the sidebar's order.
const (
	ReadAloud Section = iota
	SpeakFreely
	Library
	PractiseNext
	Sounds
	Progress
	History
	Classes
	Homework
	RateByEar
	Present
	Learners
	Settings
)

// Route names a screen that the package at hand cannot import. The shell knows where each leads.
type Route interface{ route() }

// ToTake leads to the result of a take in the history.
type ToTake struct{ ID string }

// ToSound leads to the guide to a sound.
type ToSound struct{ Sound phone.Phone }

// ToRetry leads to a screen for saying one word again.
type ToRetry struct{ Prompt string }

func (ToTake) route()  {}
func (ToSound) route() {}
func (ToRetry) route() {}
