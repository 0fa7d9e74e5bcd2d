package teacher_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/result"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
	"clearsay/ui/windowtest"
)

// The prompt, and how a learner with no short "i" says it.
const (
	sentence = "The ship will leave in the morning."
	slipped  = "The sheep will leave in the morning."
)

const shipAsSheep = "“i” (as in sit) sounded like “ee” (as in see)"

// folder returns the recordings of a learner who is clear, one who is not, and one whose microphone was off.
func folder(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "Class 7")
	pt.Check(os.Mkdir(dir, 0o700))
	for i, speech := range []audio.Samples{
		apptest.Speech(t, slipped), apptest.Speech(t, sentence), make(audio.Samples, audio.Rate),
	} {
		pt.Check(file.Write(filepath.Join(dir, fmt.Sprintf("Learner %d.wav", i+1)), speech))
	}
	return dir
}

// scoredClass adds a class whose learners score 60, 61 and so on, and says that the scorer in use gave that.
func scoredClass(a *windowtest.App, learners int) {
	class, model := pt.Must(a.Store.AddClass(history.Class{Title: "Class 7"})).ID, pt.Must(a.Engine()).Model()
	var takes []store.Addition
	for i := range learners {
		r := pt.Result("B1", 60+float64(i), pt.Think)
		r.Model = model
		take := history.Take{Class: class, Learner: fmt.Sprint("Pupil ", i+1), Prompt: r.Text, Accepted: true}
		takes = append(takes, store.Addition{
			Record: history.Record{Take: take, Result: r}, WriteAudio: store.Sound(pt.Tone(r.Duration)),
		})
	}
	pt.Must(a.Store.Add(takes...))
}

func rows(a *windowtest.App, prefix string) []string {
	return slices.DeleteFunc(a.Texts(), func(text string) bool { return !strings.HasPrefix(text, prefix) })
}

func TestADroppedFolderBecomesATableWithItsCommonErrors(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	a.Drop(folder(t))
	a.See("What did they read?")
	a.Fill("你好")
	a.Tap("Score 3 recordings")
	a.See("English")
	a.Fill(sentence)
	a.Tap("Score 3 recordings")
	a.AcceptFlagged()
	a.See("Class 7", "3 learners", shipAsSheep, "In “ship”", "1 of 3 learners", "No speech was heard")

	a.Tap("Learner 1")
	a.See("To work on", shipAsSheep)
	a.Tap(sentence)
	a.Tap("Dismiss")
	a.See("Mark dismissed")
	a.Press(fyne.KeyEscape)
	a.SeeNo(shipAsSheep)
	a.Press(fyne.KeyEscape)
	a.See("3 learners")
	a.SeeNo(shipAsSheep)
	if got := pt.Must(a.Store.Count(history.Query{Profile: a.Profile().ID})); got != 0 {
		t.Errorf("got %d takes in the learner's own history, want 0", got)
	}
}

func TestScoringCanBeCancelled(t *testing.T) {
	a, list := windowtest.New(t, windowtest.Options{}), filepath.Join(folder(t), "list.csv")
	const n = 500
	table := [][]string{{"learner", "audio", "text"}}
	for i := range n {
		table = append(table, []string{fmt.Sprint("Pupil ", i), "Learner 2.wav", sentence})
	}
	pt.Check(sheet.WriteFile(list, table))
	a.Tap("Classes")
	a.Path = list
	a.Tap("Score a class list")
	a.Until("a recording scored", func() bool { return pt.Must(a.Store.Count(history.Query{})) > 0 })
	a.Tap("Cancel")
	a.See("Stopped after", "Pupil 0")
	if got := pt.Must(a.Store.Count(history.Query{})); got == n {
		t.Errorf("got all %d scored, want it stopped", got)
	}
}

func TestTheTableSortsPagesAndExports(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	scoredClass(a.App, 3)
	a.Tap("Classes")
	a.Tap("Class 7")
	a.See("Pupil 1")
	for _, c := range [][2]string{
		{"Score", "[Pupil 3 Pupil 2 Pupil 1]"}, {"Score", "[Pupil 1 Pupil 2 Pupil 3]"},
		{"Fluency", "[Pupil 3 Pupil 2 Pupil 1]"},
	} {
		a.Tap(c[0])
		if got := fmt.Sprint(rows(a.App, "Pupil")); got != c[1] {
			t.Errorf("by %s: got %s, want %s", c[0], got, c[1])
		}
	}
	dir := t.TempDir()
	for choice, paths := range map[string][2]string{
		"The class table": {"a.csv", "a.csv"}, "Every recording's result": {"b.csv", "b.csv"},
		"A report for each learner": {"", "Class 7 reports/Pupil 2.pdf"},
		"Files for Praat":           {"", "Class 7 Praat/Pupil 2.TextGrid"},
	} {
		a.Path = filepath.Join(dir, paths[0])
		a.Tap("Export")
		a.Tap(choice)
		saved, _, _ := strings.Cut(paths[1], "/")
		a.See("“" + saved + "”")
		if _, err := os.Stat(filepath.Join(dir, paths[1])); err != nil {
			t.Errorf("%s: got %v, want the file", choice, err)
		}
	}
	if got := pt.Must(sheet.Read(filepath.Join(dir, "a.csv"), "learner")).Rows[0].Get("learner"); got != "Pupil 3" {
		t.Errorf("got %q first, want the table's order", got)
	}

	a.Tap("Rename")
	a.Fill("Class 8")
	a.Press(fyne.KeyReturn)
	a.See("Class 8", "Most common errors")
	a.Tap("Delete")
	a.Tap("Delete for good")
	a.See("No recordings from a class yet")

	scoredClass(a.App, 41)
	a.Tap("Classes")
	a.Tap("Class 7")
	a.Tap("Next")
	a.See("41 to 41 of 41", "Pupil 41")
}

func BenchmarkScreensWithTenThousandTakes(b *testing.B) {
	a := windowtest.New(b, windowtest.Options{})
	class := pt.Must(a.Store.AddClass(history.Class{Title: "Class 7"})).ID
	pt.Fill(a.Store, 10000, func(i int, t *history.Take) {
		t.Class, t.Learner, t.Title = class, fmt.Sprint("Pupil ", i%200), fmt.Sprint(i)
	})
	for _, c := range [][3]string{
		{"Classes", "", "Class 7"}, {"Classes", "Class 7", "Pupil 0"}, {"Homework", "", "No lessons"},
		{"Rate by ear", "", "Class 7"},
	} {
		b.Run(c[0]+c[1], func(b *testing.B) {
			for b.Loop() {
				a.Tap(c[0])
				if c[1] != "" {
					b.StopTimer()
					a.See(c[1])
					b.StartTimer()
					a.Tap(c[1])
				}
				a.See(c[2])
			}
		})
	}
}

// pupilsTake adds a take of a sentence to a class.
func pupilsTake(a *windowtest.App, class, learner string, sound audio.Samples, change func(*result.Result)) {
	r := pt.Result("B1", 70, pt.Think)
	r.Model = pt.Must(a.Engine()).Model()
	change(&r)
	pt.Must(a.Store.Save(history.Take{Class: class, Learner: learner, Kind: history.Practice, Prompt: r.Text}, sound,
		r))
}

func TestHomeworkThatMayNotBeThePupilsCountsOnlyOnceAccepted(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	class, copied := pt.Must(a.Store.AddClass(history.Class{Title: "Class 7"})).ID, apptest.Speech(t, sentence)
	pupilsTake(a.App, class, "Pupil 1", pt.Tone(1), func(r *result.Result) { r.OwnVoice = "american" })
	pupilsTake(a.App, class, "Pupil 2", copied, func(*result.Result) {})
	pupilsTake(a.App, class, "Pupil 3", copied, func(*result.Result) {})
	waiting := func() int { return len(rows(a.App, "Waiting for you")) }
	a.Tap("Classes")
	a.Tap("Class 7")
	a.See("3 recordings to listen to", "one of Clearsay's own voices", "also handed in by Pupil 3",
		"also handed in by Pupil 2")
	if got := waiting(); got != 3 {
		t.Errorf("got %d rows without scores, want 3", got)
	}
	a.Tap("Play")
	a.Played(1)
	a.Tap("Accept")
	a.See("2 recordings to listen to", "70")

	a.Tap("Pupil 1")
	a.See("You accepted it", "Score: 70 of 100")
	a.Tap("Hold back")
	a.See("not counted until you accept it")
	a.SeeNo("Score: 70 of 100")
}

func TestDeletingARatedTakeSaysThatItsRatingsGoToo(t *testing.T) {
	a := windowtest.New(t, windowtest.Options{})
	scoredClass(a.App, 1)
	startRating(a.App, "Rater 1")
	a.Tap("B1")
	a.See("You have rated every clip")
	a.Tap("Classes")
	a.Tap("Class 7")
	a.Tap("Pupil 1")
	a.Tap("I think it is red.")
	a.See("Your voice over time")
	a.Tap("Delete")
	a.See("1 rating will be deleted too")
}
