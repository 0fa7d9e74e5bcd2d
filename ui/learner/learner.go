// Package learner is the learner's screens, one to a file: practice, progress, history and settings.
package learner

import "clearsay/ui/screen"

// Sections holds the first screen of each of the learner's sections.
var Sections = map[screen.Section]screen.Builder{
	screen.ReadAloud:    readScreen,
	screen.SpeakFreely:  speakScreen,
	screen.Library:      libraryScreen,
	screen.PractiseNext: practiseScreen,
	screen.Sounds:       soundsScreen,
	screen.Progress:     progressScreen,
	screen.History:      historyScreen,
	screen.Learners:     learnersScreen,
	screen.Settings:     settingsScreen,
}

// Follow pushes the screen that a route leads to.
func Follow(from *screen.Screen, route screen.Route) {
	switch route := route.(type) {
	case screen.ToTake:
		openTake(from, route.ID)
	case screen.ToSound:
		from.Push(screen.With(guideScreen, route.Sound))
	case screen.ToRetry:
		from.Push(screen.With(retryScreen, route.Prompt))
	}
}
