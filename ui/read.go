package ui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"clearsay/assets"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/session"
)

// The learner's own settings. Each key is followed by their profile's ID.
const (
	settingLevel    = "level."
	settingSentence = "sentence."
	settingQuestion = "question."
)

// level is the level of the prompts that the learner is offered.
func (sh *Shell) level() string { return cmp.Or(sh.Setting(settingLevel+sh.Profile.ID), "A1") }

func (sh *Shell) setLevel(level string) {
	if level != sh.level() {
		sh.Set(settingLevel+sh.Profile.ID, level)
		sh.Set(settingSentence+sh.Profile.ID, "")
		sh.Set(settingQuestion+sh.Profile.ID, "")
	}
}

func atLevel(prompts []assets.Prompt, level string) []assets.Prompt {
	return slices.DeleteFunc(slices.Clone(prompts), func(p assets.Prompt) bool { return p.Level != level })
}

// resume returns an exercise of the prompts at the learner's level, at the one where they left off.
func resume(sh *Shell, title, setting string, prompts []assets.Prompt, free bool) *exercise {
	prompts = atLevel(prompts, sh.level())
	e, key := newExercise(sh, lesson.Lesson{Title: title}), setting+sh.Profile.ID
	for _, p := range prompts {
		e.lesson.Items = append(e.lesson.Items, lesson.Item{Text: p.Text, Free: free})
	}
	at, _ := strconv.ParseUint(sh.Setting(key), 10, 16)
	e.at, e.endless = int(at)%len(prompts), true
	e.onMove = func(at int) { sh.Set(key, strconv.Itoa(at)) }
	e.topic = func(at int) string {
		return prompts[at].Level + " · " + cmp.Or(prompts[at].Title, "Question "+strconv.Itoa(at+1))
	}
	return e
}

func readScreen(sh *Shell) *kit.Screen {
	e := resume(sh, sectionRead, settingSentence, assets.Sentences(), false)
	e.actions = []fyne.CanvasObject{ownTextButton(sh)}
	return e.screen()
}

func speakScreen(sh *Shell) *kit.Screen {
	e := resume(sh, sectionSpeak, settingQuestion, assets.Questions(), true)
	e.actions = []fyne.CanvasObject{kit.NewButton("Your own topic", kit.IconChat, kit.Secondary, func() { sh.Push(questionScreen(sh, "")) })}
	return e.screen()
}

// questionScreen is free speech on one question, or on none.
func questionScreen(sh *Shell, question string) *kit.Screen {
	return newExercise(sh, lesson.Lesson{Title: sectionSpeak, Items: []lesson.Item{{Text: question, Free: true}}}).screen()
}

// levelCheckScreen gives a band from half a minute of reading, and sets the level of the learner's prompts by it.
func levelCheckScreen(sh *Shell) *kit.Screen {
	e := newExercise(sh, lesson.Lesson{Title: "Level check", Items: []lesson.Item{{Text: assets.LevelCheck, Passage: true}}})
	e.kind, e.subtitle = history.LevelCheck, "A short passage, read at your usual speed. It takes about 30 seconds."
	e.onResult = func(o *session.Outcome) {
		if o.HasBand() {
			sh.setLevel(o.Result.Band.String())
		}
	}
	e.last = func() fyne.CanvasObject {
		start := func() { sh.Show(sectionRead) }
		if e.result != nil && e.result.Outcome.HasBand() {
			return kit.NewButton("Start practising", kit.IconNext, kit.Primary, start)
		}
		return kit.NewButton("Skip for now", kit.NoIcon, kit.Quiet, start)
	}
	return e.screen()
}
