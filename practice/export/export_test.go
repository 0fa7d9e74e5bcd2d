package export_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme" //nolint:depguard // Only for the fonts that the window prints with.
	"pgregory.net/rapid"

	"clearsay/batch/sheet"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/export"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

var learners = []string{"=1+1", "<b>", "../a/b", "CON", "Ученик Один", "学生一", "طالب واحد", "Nguyễn 😀"}

func class(t testing.TB) (*store.Store, classroom.Summary) {
	st := pt.Open(t, t.TempDir())
	id := pt.Must(st.AddClass(history.Class{Title: "Class 1"})).ID
	for _, name := range learners {
		r := pt.Result("B1", 70, pt.Think+` "Very"=V>W,EH,R~,IY bugs=B,AH,G,Z>`)
		r.Extra = map[string]string{"Group": "@SUM(A1)", "Score": "9"}
		take := pt.Save(st, history.Take{Class: id, Learner: name, Title: "take.wav"}, r)
		pt.Check(st.Dismiss(take.ID, progress.EditAt(r, progress.Mark{Word: 5, Phone: 0}), true))
	}
	failed := result.Result{Status: result.Error, Reason: result.Verbatim,
		ReasonArgs: map[string]string{"Text": "/private/folder/gone.wav cannot be read"}}
	pt.Must(st.Save(history.Take{Class: id, Learner: learners[0], Title: "gone.wav"}, nil, failed))
	return st, pt.Must(classroom.Summarise(st, id))
}

func printer(st *store.Store) *export.Printer {
	return export.NewPrinter(st, theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content())
}

func TestSpreadsheetsKeepNamesAsText(t *testing.T) {
	st, c := class(t)
	byLearner, byRecording := filepath.Join(t.TempDir(), "a.csv"), filepath.Join(t.TempDir(), "b.csv")
	pt.Check(export.LearnersCSV(byLearner, c))
	pt.Check(export.RecordingsCSV(st, byRecording, c))
	for path, want := range map[string]map[string]string{
		byLearner: {"words said": "100.0", "calibration": "default",
			"band": "B1", "score": "70.0", "sounds": "69.0",
			"scored": "1", "not scored": "1", "work on": "think: “th” (as in think) sounded like “s” (as in sun)"},
		byRecording: {
			"band": "B1", "recording": "take.wav", "group": "@SUM(A1)", "score": "70.0", "score (2)": "9",
			"words said": "100.0", "seconds of speech": "1.9", "marked words": "think (wrong)",
		},
	} {
		if formula := regexp.MustCompile(`(?m)(^|,)"?[=@]`).Find(pt.Must(os.ReadFile(path))); formula != nil {
			t.Errorf("got a cell that starts %q, want no formula", formula)
		}
		rows := pt.Must(sheet.Read(path, "learner")).Rows
		row := rows[slices.IndexFunc(rows, func(r sheet.Row) bool { return r.Get("learner") == "=1+1" })]
		for column, cell := range want {
			if got := row.Get(column); !strings.Contains(got, cell) {
				t.Errorf("%s: got %q, want %q", column, got, cell)
			}
		}
	}
}

func TestEachLearnerGetsAReportOfTheirOwn(t *testing.T) {
	st, c := class(t)
	dir := pt.Must(export.NewFolder(t.TempDir(), "reports"))
	pt.Check(printer(st).Class(t.Context(), dir, c, func(int, int) {}))
	if got := pt.Must(os.ReadDir(dir)); len(got) != len(learners) {
		t.Fatalf("got %v, want %d reports", got, len(learners))
	}
	for _, name := range learners {
		out := pt.Must(exec.CommandContext(t.Context(), "pdftotext", "-raw", filepath.Join(dir, export.FileName(name)+".pdf"), "-").Output())
		text := strings.Join(strings.Fields(string(out)), " ")
		for _, want := range []string{name, "Class 1", "B1", "estimate", "I think it is red.",
			"think: /θ/ sounded like /s/", "bugs: /z/ was missing", "very: /ɹ/ was unclear", "3 of 7 words marked",
			"Words said", "Calibration: default"} {
			// pdftotext gives right-to-left text in the order that it is drawn.
			if !strings.Contains(text, want) && want != "طالب واحد" {
				t.Errorf("%s: got %q, want %q in it", name, text, want)
			}
		}
		for _, unwanted := range append([]string{"/private", "like /w/"}, learners...) {
			if unwanted != name && strings.Contains(text, unwanted) {
				t.Errorf("%s: got %q in the report", name, unwanted)
			}
		}
	}
}

func TestALongTakeRunsOverPages(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	id, path := pt.Must(st.AddClass(history.Class{})).ID, filepath.Join(t.TempDir(), "a.pdf")
	pt.Must(st.Save(history.Take{Class: id, Learner: "Learner 1"}, nil, pt.Result("B1", 70, strings.Repeat(pt.Think+" ", 400)+"finis=F")))
	pt.Check(printer(st).Learner(path, "Class 1", pt.Must(classroom.Summarise(st, id)).Learners[0]))
	text := string(pt.Must(exec.CommandContext(t.Context(), "pdftotext", "-raw", path, "-").Output()))
	if got := strings.Count(text, "red."); got != 400 || !strings.Contains(text, "finis") || !strings.Contains(text, "Page 3") {
		t.Errorf("got %d sentences, want all 400 and the last word, over at least three pages", got)
	}
}

func TestAnExportNeverOverwritesAFolder(t *testing.T) {
	parent := t.TempDir()
	pt.Must(export.NewFolder(parent, "Week 1/2"))
	if got, want := pt.Must(export.NewFolder(parent, "Week 1/2")), filepath.Join(parent, "Week 1_2 (2)"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyNameMakesASafeFileName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got := export.FileName(rapid.OneOf(rapid.String(), rapid.StringMatching(`[./\\ ]*(nul|COM1|a{60}|😀{70})?[./\\: ]*`)).Draw(t, "name"))
		if !filepath.IsLocal(got) || len(got) > 230 || strings.ContainsAny(got, "/\\:\x00") || strings.Trim(got, ". ") != got || got == "nul" {
			t.Fatalf("got %q, want a name that every system accepts", got)
		}
	})
}

func TestTextGridsComeWithTheirAudio(t *testing.T) {
	st, c := class(t)
	dir := t.TempDir()
	pt.Check(export.TextGrids(t.Context(), st, dir, c, func(int, int) {}))
	if got := pt.Must(os.ReadDir(dir)); len(got) != 2*len(learners) {
		t.Errorf("got %v, want a pair of files for each scored take", got)
	}
	grid := strings.Join(strings.Fields(string(pt.Must(os.ReadFile(filepath.Join(dir, "学生一 - take.TextGrid"))))), " ")
	for _, want := range []string{
		`xmin = 0.3500000 xmax = 0.7500000 text = "think"`, `xmin = 0.3500000 xmax = 0.4500000 text = "θ"`,
		`text = "wrong 10 [s]"`, `text = """Very"""`, `number = 2.1500000 mark = "z"`,
	} {
		if !strings.Contains(grid, want) {
			t.Errorf("got %s, want %s in it", grid, want)
		}
	}
}

func TestEveryTierCoversTheRecordingWithNoGapOrOverlap(t *testing.T) {
	interval := regexp.MustCompile(`intervals \[\d+\]:\s+xmin = (\S+)\s+xmax = (\S+)`)
	rapid.Check(t, func(t *rapid.T) {
		r := result.Result{Duration: 5}
		for range rapid.IntRange(0, 8).Draw(t, "words") {
			start := rapid.Float64Range(0, 6).Draw(t, "start")
			r.Words = append(r.Words, result.Word{Text: "a", Start: start, End: start + rapid.Float64Range(0, 2).Draw(t, "length")})
		}
		for _, tier := range strings.Split(string(export.TextGrid(r)), "IntervalTier")[1:] {
			at := fmt.Sprintf("%.7f", 0.0)
			for _, m := range interval.FindAllStringSubmatch(tier, -1) {
				if m[1] != at || m[2] <= m[1] {
					t.Fatalf("got %s to %s, want an interval from %s", m[1], m[2], at)
				}
				at = m[2]
			}
			if at != "5.0000000" {
				t.Fatalf("got a tier that ends at %s, want 5", at)
			}
		}
	})
}

func BenchmarkALearnersReport(b *testing.B) {
	st, c := class(b)
	pr, path := printer(st), filepath.Join(b.TempDir(), "a.pdf")
	for b.Loop() {
		pt.Check(pr.Learner(path, c.Title, c.Learner("=1+1")))
	}
}
