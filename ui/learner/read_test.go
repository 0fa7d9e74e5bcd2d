package learner_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/app/recorder"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/archive"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/view"
	"clearsay/ui/windowtest"
)

const (
	prompt = "The ship will leave in the morning."
	slip   = "The sheep will leave in the morning."
)

func start(t testing.TB) *windowtest.Headless { return windowtest.New(t, windowtest.Options{}) }

func typePrompt(a *windowtest.Headless, text string) {
	a.Tap("Your own text")
	a.Fill(text)
	a.Tap("Practise this")
	a.See("Read this aloud")
}

func write(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	pt.Check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func recording(t *testing.T, samples audio.Samples) string {
	path := filepath.Join(t.TempDir(), "take.wav")
	pt.Check(file.Write(path, samples))
	return path
}

func TestFirstStartEndsInABandAndPromptsOfThatLevel(t *testing.T) {
	home := t.TempDir()
	a := windowtest.New(t, windowtest.Options{Home: home, FirstStart: true})
	a.Fill("Ученик 学生")
	a.Tap("Get started")
	a.Until("the microphone on", a.Microphone.On)
	a.Say(pt.Tone(0.2))
	a.See("Clearsay can hear you")
	a.Tap("Check my level")
	a.Until("the microphone off", func() bool { return !a.Microphone.On() })
	a.Record(apptest.Speech(t, assets.LevelCheck))
	take := a.Takes(1)[0]
	if take.Kind != history.LevelCheck || take.Band == "" {
		t.Fatalf("got %+v, want a level check with a band", take)
	}
	a.See(fmt.Sprintf("What %s means", take.Band))
	a.Tap("Start practising")
	a.Press(fyne.KeyN)
	second := assets.Sentences()[slices.IndexFunc(assets.Sentences(), func(p assets.Prompt) bool {
		return p.Level == take.Band
	})+1]
	a.See(second.Text)

	a.Close()
	windowtest.New(t, windowtest.Options{Home: home, FirstStart: true}).See(second.Text, "Ученик 学生")
}

func TestAFlaggedSoundCanBeHeardRetriedAndDismissed(t *testing.T) {
	a := start(t)
	typePrompt(a, prompt)
	a.Record(apptest.Speech(t, slip))
	a.See("/ʃɪp/", "“i” (as in sit) sounded like “ee” (as in see)",
		messages.Mistake{Sound: phone.IH, Heard: phone.IY}.Tip(), "What to work on",
		"Fluency")
	a.Takes(1)

	a.Tap("Both")
	for _, word := range a.Played(2) {
		if got := word.Seconds(); got < 0.1 || got > 1.2 {
			t.Errorf("got %.2f s, want one word", got)
		}
	}

	misses := func() float64 { return pt.Must(a.Store.Sounds(a.Profile().ID))[phone.IH-phone.AA].Misses() }
	before := misses()
	a.Tap("Dismiss")
	a.See("Mark dismissed")
	if _, words := a.Words(); words[1].Verdict != result.Good || misses() >= before {
		t.Errorf("got %+v and %v misses, want a good word and fewer than %v", words[1], misses(), before)
	}
	a.Tap("Put the mark back")
	a.Until("the mark back in the progress", func() bool { return misses() == before })

	a.Tap("Try this word")
	a.See("Try “ship” again")
	a.Record(apptest.Speech(t, "ship"))
	a.See("ʃ Clear")
	if got := a.Takes(2)[0]; got.Kind != history.Drill || got.Prompt != "ship" || got.Band != "" {
		t.Errorf("got %+v, want a drill of “ship” with no band", got)
	}
	a.Press(fyne.KeyEscape, fyne.KeyRight, fyne.KeyRight)
	a.See("/liv/")
	a.Tap("All measures")
	a.See("Words correct a minute", "Time in vowels (%V)", "Pitch range", "Mean goodness of pronunciation")
}

func TestARetriedWordKeepsTheReadingOfItsSentence(t *testing.T) {
	const text = "We want to record it."
	a := start(t)
	typePrompt(a, text)
	a.Record(apptest.Speech(t, text))
	a.TapWord("record")
	a.Tap("Try this word")
	a.See("Try “record” again")
	if got := a.Recorder().Take().Prompt; !strings.Contains(got, "K AO1") {
		t.Errorf("got the prompt %q, want the verb, stressed on its second syllable", got)
	}
}

func TestAShortPhraseHasNoBandAndARefusalSaysWhatToDo(t *testing.T) {
	a := start(t)
	typePrompt(a, "Good morning.")
	a.Record(apptest.Speech(t, "Good morning."))
	a.See("too little for a band")
	a.SeeNo("estimate")
	a.Record(make(audio.Samples, 2*audio.Rate))
	a.See("No speech was heard", messages.Reason(pt.Must(a.Store.Record(a.Takes(2)[0].ID)).Result),
		"Check the microphone")
}

func TestEscapeThrowsATakeAwayButLeavingKeepsIt(t *testing.T) {
	a := start(t)
	speak := func() {
		a.Press(fyne.KeySpace)
		a.Phase(recorder.Recording)
		a.Say(apptest.Speech(t, assets.Sentences()[0].Text))
	}
	speak()
	a.Press(fyne.KeyEscape)
	a.Until("the microphone off", func() bool { return !a.Microphone.On() })
	speak()
	a.Tap("Sounds")
	if got := a.Takes(1)[0].Status; got != result.Scored {
		t.Errorf("got %q, want the take that was left scored", got)
	}
	a.Tap("Read aloud")
	speak()
	a.Close()
	if got := pt.Must(pt.Open(t, a.Store.Dir()).Takes(history.Query{})); len(got) != 2 || !got[0].HasAudio {
		t.Errorf("got %+v, want two takes, with the one that was being spoken at closing", got)
	}
}

func TestListeningFollowsTheVoiceAndTheSpeed(t *testing.T) {
	a := start(t)
	typePrompt(a, "Hello there.")
	listen := func(button string) audio.Samples { a.Tap(button); return a.Played(1)[0] }
	normal, slow := listen("Listen"), listen("Slow")
	a.Tap("British")
	a.Press(fyne.KeyL)
	if british := a.Played(1)[0]; len(slow) <= len(normal) || slices.Equal(british, normal) {
		t.Errorf("got %d, %d and %d samples, want a longer slow one and a different British one", len(normal),
			len(slow), len(british))
	}
}

func TestARecordingIsOpenedOrDroppedAndABadOneIsNamed(t *testing.T) {
	a := start(t)
	typePrompt(a, prompt)
	a.Path = write(t, "notes.wav", "This is no recording.")
	a.Tap("Open a recording")
	a.See("That did not work", "notes.wav")
	a.Drop(recording(t, apptest.Speech(t, prompt)))
	a.Words()
	a.SeeNo("That did not work")
	if got := a.Takes(1)[0]; got.Prompt != prompt || got.Band == "" {
		t.Errorf("got %+v, want the prompt's take with a band", got)
	}
}

func TestFreeSpeechIsTranscribedAndItsTranscriptCanBeCorrected(t *testing.T) {
	a := start(t)
	a.Tap("Speak freely")
	a.See(assets.Questions()[0].Text)
	a.Press(fyne.KeySpace)
	a.Phase(recorder.Recording)
	a.Say(apptest.Speech(t, slip))
	a.See("0:02", "of 0:30")
	a.Press(fyne.KeySpace)
	a.See("will leave in the morning", "Your voice over time")

	a.Tap("Correct the words")
	a.See("Score again")
	a.Tap("Play my take")
	if got, want := len(a.Played(1)[0]), len(apptest.Speech(t, slip)); got != want {
		t.Errorf("got %d samples played in the dialog, want the take's %d", got, want)
	}
	a.Fill("?!")
	a.Tap("Score again")
	a.See("no English words")
	a.Fill(prompt)
	a.Tap("Score again")
	a.See("“i” (as in sit) sounded like")
	if got := a.Takes(1)[0]; got.Text != prompt || got.Prompt != "" || got.Title != assets.Questions()[0].Text {
		t.Errorf("got %+v, want the question's free speech with the corrected words", got)
	}
}

func TestATextFileBecomesALessonThatIsHandedIn(t *testing.T) {
	a := start(t)
	a.Drop(write(t, "Week 1.txt", prompt+"\r\nTalk: What did you do today?\r\n"))
	a.See("Week 1", "1 of 2")
	a.Record(apptest.Speech(t, prompt))
	a.Takes(1)
	a.Tap("Next")
	a.See("What did you do today?", "Answer in your own words")
	a.Path = filepath.Join(t.TempDir(), "mine"+archive.HandInExt)
	a.Tap("Hand in")
	a.See("Give this file to your teacher")
	homework := pt.Must(archive.OpenHandIn(a.Path))
	defer homework.Close()
	if len(homework.Takes) != 1 || homework.Lesson.Title != "Week 1" {
		t.Errorf("got %d takes of %q, want one of Week 1", len(homework.Takes), homework.Lesson.Title)
	}

	a.Tap("Library")
	a.Tap("Delete Week 1")
	a.Tap("Delete")
	a.SeeNo("My lessons")
}

func TestPastedTextIsReadBySentenceOrWholeAndBadTextIsExplained(t *testing.T) {
	const text = "It was cold. We went home."
	a := start(t)
	a.Tap("Your own text")
	a.Fill("你好 🙂")
	a.Tap("Practise this")
	a.See("no English words")
	a.Fill(text)
	a.Tap("Practise this")
	a.See("1 of 2")
	a.Tap("Back")
	a.Tap("Your own text")
	a.Fill(text)
	a.Tap("All in one take")
	a.Tap("Practise this")
	a.See("Hand in")
	if got := a.Recorder().Take().Prompt; got != text {
		t.Errorf("got the prompt %q, want %q", got, text)
	}
}

func TestTheLibraryOffersEachLevel(t *testing.T) {
	a := start(t)
	a.Tap("Library")
	a.Tap("C2")
	passage := assets.Passages()[len(assets.Passages())-1]
	a.Tap(passage.Title)
	a.See(view.PlainText(passage.Text))
}

func TestAPastedDialogueExpectsWhatItDoesOnTheCommandLine(t *testing.T) {
	const text = "WAITER: Good morn-\ning. (smiles)\nGUEST: A table for two, please. [1]"
	a, speech := start(t), apptest.Speech(t, "Good morning. A table for two, please.")
	a.Tap("Your own text")
	a.Fill(text)
	a.Tap("All in one take")
	a.Tap("Practise this")
	a.See("Read this aloud", "WAITER:")
	a.Record(speech)
	a.Words()
	a.See("WAITER:", "(smiles)")
	got, want := pt.Must(a.Store.Record(a.Takes(1)[0].ID)).Result, pt.Must(pt.Must(a.Engine()).Assess(t.Context(),
		speech, text))
	if got.Completeness != 100 || len(got.Words) != len(want.Words) || got.Score != want.Score {
		t.Errorf("got %+v, want all of the text said, and %+v", got.Words, want.Words)
	}
}
