package teacher_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/assets"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/windowtest"
)

func TestPresentingShowsTwoTakesSideBySide(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	a.Tap("Present")
	a.Fill(sentence)
	a.Tap("Start presenting")
	a.See("Press Space and speak")
	if !a.Window.FullScreen() {
		t.Error("got a window, want the full screen")
	}
	a.Record(apptest.Speech(t, slipped))
	a.See(shipAsSheep, "Press Space and speak")
	a.Record(apptest.Speech(t, sentence))
	a.SeeNo("Press Space and speak")
	if got := rows(a.App, "Score "); len(got) != 2 {
		t.Errorf("got %q, want two scores", got)
	}
	if takes := a.Takes(2); takes[0].Learner != "Speaker 2" || takes[1].Learner != "Speaker 1" ||
		takes[0].Profile != "" {
		t.Errorf("got %+v, want a take of each speaker, in no one's history", takes)
	}
	a.Press(fyne.KeyEscape)
	a.See("Start presenting")
	if a.Window.FullScreen() {
		t.Error("got the full screen after leaving, want the window")
	}
}

func TestAPassageGetsTheWholeStageWhileItIsRead(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	a.Tap("Present")
	a.Fill("Passage: " + assets.LevelCheck)
	a.Tap("Start presenting")
	a.See("week.")
	a.Tap("Show the two takes")
	a.See("Press Space and speak")
	a.Press(fyne.KeySpace)
	a.See("Show the two takes")
}

func TestALessonAndASavedTakeCanBePresented(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	scoredClass(a.App, 12)
	pt.Must(a.Store.SaveLesson(lesson.Lesson{
		Title: "Week 1", Items: []lesson.Item{{Text: sentence}, {Text: "Why not?", Free: true}},
	}))
	a.Tap("Present")
	a.Tap("Week 1")
	a.Tap("Saved take")
	a.Fill("pupil 12")
	a.Tap("I think it is red.")
	a.See("Score 71", "“th” (as in think) sounded like “s” (as in sun)", "1 of 2")
	a.Tap("Play")
	a.Played(1)
	a.Press(fyne.KeyRight)
	a.See("it: This word was clear")
	a.Press(fyne.KeyPageDown)
	a.See("Why not?", "2 of 2")
	a.SeeNo("Score 71")
}
