package teacher_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/practice/archive"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/kit"
	"clearsay/ui/windowtest"
)

func TestHomeworkGoesOutAndComesBack(t *testing.T) {
	dir, teachers := t.TempDir(), windowtest.Options{Home: t.TempDir()}
	text, handout, handIn := filepath.Join(dir, "Week 1.txt"), filepath.Join(dir, "a"+lesson.Ext), filepath.Join(dir,
		"a"+archive.HandInExt)
	pt.Check(os.WriteFile(text, []byte("1. "+sentence+"\r\n2. Talk: What do you think?\r\n"), 0o600))

	a := windowtest.New(t, teachers)
	a.Tap("Homework")
	a.Tap("New lesson")
	a.Tap("Save the lesson")
	a.See("no English words")
	a.Path = text
	a.Tap("Add a text file")
	a.SeeNo("no English words")
	a.Tap("Save the lesson")
	a.See("Week 1", "2 items", "What do you think?")
	a.Path = handout
	a.Tap("Save the lesson file")
	a.See("Saved")
	a.Close()

	a = windowtest.New(t, windowtest.Options{})
	a.Drop(handout)
	a.See(sentence, "Hand in")
	a.Record(apptest.Speech(t, slipped))
	a.Takes(1)
	a.Path = handIn
	a.Tap("Hand in")
	a.See("Give this file to your teacher")
	learner := a.Profile().Name
	a.Close()

	a = windowtest.New(t, teachers)
	a.Tap("Homework")
	a.Path = handIn
	a.Tap("Open a hand-in")
	a.AcceptFlagged()
	a.See("Week 1", "1 learner", shipAsSheep, learner)
	a.Press(fyne.KeyEscape)
	a.See("handed in by 1 learner")
	a.Tap("Open a hand-in")
	a.See("here already")
	a.Press(fyne.KeyEscape)
	a.Tap("Week 1")
	a.See("See the results")
}

func TestALessonCanBeEditedAndDeleted(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	old := pt.Must(a.Store.SaveLesson(lesson.Lesson{Title: "Week 1", Items: []lesson.Item{{Text: sentence}}}))
	a.Tap("Homework")
	a.Tap("Week 1")
	a.Tap("Edit")
	a.Fill("Week 2")
	a.Tap("Save the lesson")
	a.See("Week 2", "Hand it out")
	if got := pt.Must(a.Store.Lessons()); len(got) != 1 || got[0].ID != old.ID || got[0].Items[0].Text != sentence {
		t.Errorf("got %+v, want the same lesson under a new title", got)
	}
	a.Tap("Delete")
	a.Tap("Delete")
	a.See("No lessons yet")
}

func TestTheEditorAsksBeforeItsTextIsLost(t *testing.T) {
	const question = "Leave without saving?"
	a, closed := windowtest.New(t, windowtest.Options{}), false
	a.Window.SetOnClosed(func() { closed = true })
	a.Tap("Homework")
	a.Tap("New lesson")
	a.Tap("Back")
	a.See("No lessons yet")

	ways := map[string]func(){
		"Back":        func() { a.Tap("Back") },
		"the sidebar": func() { a.Tap("Homework") },
		"Escape":      func() { a.Press(fyne.KeyEscape, fyne.KeyEscape) },
	}
	typeAndStay := func(way string, leave func()) {
		a.Tap("New lesson")
		a.Fill("Week 1")
		leave()
		a.See(question)
		a.Tap("Cancel")
		if got := windowtest.Find[*kit.Field](a.App, "the title", nil).Text; got != "Week 1" || closed {
			t.Fatalf("after %s: got the title %q and the window closed %v, want it kept and open", way, got, closed)
		}
	}
	for way, leave := range ways {
		typeAndStay(way, leave)
		a.Fill("Week 2")
		leave()
		a.Tap("Leave")
		a.See("No lessons yet")
	}

	typeAndStay("the close button", a.RequestClose)
	a.RequestClose()
	a.RequestClose()
	a.Tap("Leave")
	if !closed {
		t.Error("got the window open after agreeing to leave, want it closed")
	}
}
