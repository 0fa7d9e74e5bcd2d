package learner

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

func atLevel(prompts []assets.Prompt, level string) []assets.Prompt {
	return slices.DeleteFunc(slices.Clone(prompts), func(p assets.Prompt) bool { return p.Level != level })
}

// resume returns a prompter of the prompts at the learner's level, at the one where they left off.
func resume(s *screen.Screen, title string, setting app.Setting, prompts []assets.Prompt, free bool) *prompter {
	prompts = atLevel(prompts, s.App.Level())
	e, key := newPrompter(s, lesson.Lesson{Title: title}), s.App.Own(setting)
	for _, p := range prompts {
		e.lesson.Items = append(e.lesson.Items, lesson.Item{Text: p.Text, Free: free})
	}
	at, _ := strconv.ParseUint(s.App.Setting(key), 10, 16)
	e.at, e.endless = int(at)%len(prompts), true
	e.onMove = func(at int) { s.App.Set(key, strconv.Itoa(at)) }
	e.topic = func(at int) string {
		return prompts[at].Level + " · " + cmp.Or(prompts[at].Title, "Question "+strconv.Itoa(at+1))
	}
	return e
}

func readScreen(s *screen.Screen) screen.Page {
	e := resume(s, "Read aloud", app.SettingSentence, assets.Sentences(), false)
	e.actions = []fyne.CanvasObject{ownTextButton(s)}
	return e.page()
}

func speakScreen(s *screen.Screen) screen.Page {
	e := resume(s, "Speak freely", app.SettingQuestion, assets.Questions(), true)
	e.actions = []fyne.CanvasObject{
		kit.NewButton("Your own topic", kit.IconChat, kit.Secondary, func() {
			s.Push(screen.With(questionScreen, ""))
		}),
	}
	return e.page()
}

// questionScreen is free speech on one question, or on none.
func questionScreen(s *screen.Screen, question string) screen.Page {
	return newPrompter(s, lesson.Lesson{
		Title: "Speak freely", Items: []lesson.Item{{Text: question, Free: true}},
	}).page()
}

// levelCheckScreen gives a band from half a minute of reading, and sets the level of the learner's prompts by it.
func levelCheckScreen(s *screen.Screen) screen.Page {
	e := newPrompter(s, lesson.Lesson{
		Title: "Level check", Items: []lesson.Item{{Text: assets.LevelCheck, Passage: true}},
	})
	e.kind, e.subtitle = history.LevelCheck, "A short passage, read at your usual speed. It takes about 30 seconds."
	e.onResult = func(take *recorder.LoadedTake) {
		if take.HasBand() {
			s.App.SetLevel(take.Result.Band.String())
		}
	}
	e.last = func() fyne.CanvasObject {
		start := func() { s.Show(screen.ReadAloud) }
		if e.result != nil && e.result.Take.HasBand() {
			return kit.NewButton("Start practising", kit.IconNext, kit.Primary, start)
		}
		return kit.NewButton("Skip for now", kit.NoIcon, kit.Quiet, start)
	}
	return e.page()
}

// ScoreAsFreeSpeech scores a recording that came with no prompt.
func ScoreAsFreeSpeech(s *screen.Screen, path string) {
	s.Push(func(s *screen.Screen) screen.Page {
		page := questionScreen(s, "")
		page.OnOpen = func() { page.Recorder.ScoreFile(path) }
		return page
	})
}
