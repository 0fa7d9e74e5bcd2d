package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clearsay/audio/file/filetest"
	"clearsay/batch/validity"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/models/bundle"
	"clearsay/practice/home"
)

// ratedClass writes a manifest from a very strict teacher. In turn a speaker reads the text perfectly and is rated
// B1, or gets sounds wrong and leaves words out, and is rated A1.
func ratedClass(t *testing.T, speakers int) string {
	t.Helper()
	manifest := "audio,text,speaker,rating,sex,azure\n"
	for i := range speakers {
		text, rating := filetest.Text, "B1"
		if i%2 == 1 {
			text, rating = "She sinks the dish is merry flesh today.", "A1"
		}
		name := write(t, fmt.Sprintf("%d.wav", i), filetest.Bytes(t, "clean.wav"))
		manifest += fmt.Sprintf("%s,%s,s%d,%s,%c,%d\n", name, text, i, rating, "fm"[i/2%2], i%5)
	}
	return write(t, "ratings.csv", manifest)
}

func TestEvaluateWritesAllThreeReports(t *testing.T) {
	setUp(t)
	manifest := ratedClass(t, 12)
	text, _ := command(t, exitOK, "evaluate", manifest, "--no-whisper", "--out", "report")
	wantIn(t, text, "12, by 12 speakers", "clearsay", "gop", "azure", "sex: f")
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join("report", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	wantIn(t, read("report.txt"), text)
	wantIn(t, read("report.html"), "Scores against ratings", "Confusion")
	if ours := parse[validity.Evaluation](t, read("report.json")).Scorers[0]; ours.N != 12 || ours.QWK.Value != 1 {
		t.Errorf("got %+v, want the two kinds of reading told apart in all 12", ours)
	}
}

func TestEvaluateRunsWhisperUnlessToldNotTo(t *testing.T) {
	setUp(t)
	stdout, _ := command(t, exitOK, "evaluate", ratedClass(t, 3), "--json")
	e := parse[validity.Evaluation](t, stdout)
	// The second text has four words changed and one added, among 22 in all.
	if want := validity.Number(5.0 / 22); e.WER == nil || e.WER.Value != want || e.Scorers[2].Name != validity.Confidence {
		t.Errorf("got %+v and %+v, want a word error rate of %.3f and the confidence baseline", e.WER, e.Scorers, want)
	}
}

func TestEachFoldScoresItsOwnSpeakers(t *testing.T) {
	setUp(t)
	for fold, level := range []float64{1, 6} {
		dir := fmt.Sprint("folds/", fold)
		c, err := band.Fit("flat", "", []band.Example{{Rating: level}})
		if err == nil {
			err = os.CopyFS(dir, bundle.FS)
		}
		if err == nil {
			err = c.WriteFile(filepath.Join(dir, bundle.Calibration))
		}
		if err != nil {
			t.Fatal(err)
		}
		write(t, dir+"/held-out.txt", fmt.Sprintf("s%d\n", 2-fold))
	}
	stdout, _ := command(t, exitOK, "evaluate", ratedClass(t, 3), "--json", "--no-whisper", "--folds", "folds")
	var got []string
	for _, p := range parse[validity.Evaluation](t, stdout).Points {
		got = append(got, p.Audio, p.Band)
	}
	if want := "1.wav C2 2.wav A1"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestACalibrationIsUsedUntilItIsDropped(t *testing.T) {
	data := setUp(t)
	score := func(args ...string) (result.Result, string) {
		stdout, stderr := command(t, exitOK, append([]string{"score", "0.wav", "--json", "--text", filetest.Text}, args...)...)
		return parse[result.Result](t, stdout), stderr
	}
	_, stderr := command(t, exitFailed, "calibrate", ratedClass(t, validity.MinRatings-1))
	wantIn(t, stderr, "too few ratings")
	standard, _ := score()

	// One recording more than it takes is missing, which is reported and is no refusal.
	manifest := ratedClass(t, validity.MinRatings+1)
	if err := os.Remove("30.wav"); err != nil {
		t.Fatal(err)
	}
	stdout, stderr := command(t, exitOK, "calibrate", manifest, "--name", "Strict")
	wantIn(t, stdout+stderr, "Before", "After", "Saved", "unreadable: 1 recording", "30.wav")
	copies := write(t, "copies/list.csv", "audio,text,rating\n"+fmt.Sprintf("a,%[1]s,B1\nb,%[1]s,B1\nc,%[1]s,B1\n", filetest.Text))
	for _, name := range []string{"a", "b", "c"} {
		write(t, "copies/"+name, filetest.Forms(t)[int(name[0]-'a')].Data)
	}
	stdout, _ = command(t, exitOK, "evaluate", copies, "--no-whisper")
	wantIn(t, stdout, "the band as shown, cross-validated", "fitted to 3 of these")
	if got, _ := score(); got.Band != result.B1 || got.Calibration != "Strict" || standard.Band == result.B1 {
		t.Errorf("got %s by %q after the default's %s, want B1 by Strict", got.Band, got.Calibration, standard.Band)
	}
	wantDefault := func(got result.Result, _ string) {
		t.Helper()
		if got.Band != standard.Band || got.Calibration != standard.Calibration {
			t.Errorf("got %s by %q, want %s by %q", got.Band, got.Calibration, standard.Band, standard.Calibration)
		}
	}
	wantDefault(score("--calibration", "default"))

	own, err := home.LoadCalibration(data, standard.Model)
	if err != nil {
		t.Fatal(err)
	}
	own.Model = "another"
	if err := home.SaveCalibration(data, *own); err != nil {
		t.Fatal(err)
	}
	got, warning := score()
	wantDefault(got, "")
	wantIn(t, warning, "another version of the scorer")

	command(t, exitOK, "calibrate", "--drop")
	got, warning = score()
	if wantDefault(got, ""); warning != "" {
		t.Errorf("got %q, want no warning once it is dropped", warning)
	}
}

func TestAnOutputReplacesNoInputRecordingLinkOrCalibration(t *testing.T) {
	data := setUp(t)
	manifest := ratedClass(t, validity.MinRatings)
	kept := []string{
		manifest, "7.wav", write(t, "unlisted", filetest.Bytes(t, "clean.wav")),
		write(t, filepath.Join(data, home.CalibrationFile), "{}"),
	}
	if os.Symlink(write(t, "notes.txt", "notes"), "link.html") == nil {
		kept = append(kept, "link.html")
	}
	for _, path := range kept {
		want, _ := os.ReadFile(path)
		for _, args := range [][]string{{"evaluate", manifest, "--sample", "2", "--html"}, {"calibrate", manifest, "--output"}} {
			_, stderr := command(t, exitUsage, append(args, path)...)
			wantIn(t, stderr, path+" cannot be saved")
		}
		got, err := os.ReadFile(path)
		if !bytes.Equal(got, want) {
			t.Errorf("got %d bytes and %v in %s, want the %d that were there", len(got), err, path, len(want))
		}
	}
}

func TestRatingsOfOneToFiveNeedTheirScaleConfirmed(t *testing.T) {
	setUp(t)
	manifest := write(t, "ratings.csv", "audio,rating\na.wav,1\nb.wav,5\n")
	_, stderr := command(t, exitFailed, "calibrate", manifest)
	wantIn(t, stderr, "no 6", "--cefr")
	_, stderr = command(t, exitFailed, "calibrate", manifest, "--cefr")
	wantIn(t, stderr, "too few ratings")
}

func TestAgreementStopsWhenInterrupted(t *testing.T) {
	t.Chdir(t.TempDir())
	var table, stdout strings.Builder
	table.WriteString("audio,rater,rating\n")
	for i := range 200 * 100 {
		fmt.Fprintf(&table, "%d.wav,Rater %d,%d\n", i/200, i%200, 1+i%6)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := run(ctx, []string{"agreement", write(t, "ratings.csv", table.String())}, &stdout, io.Discard)
	if got != exitInterrupted || stdout.Len() > 0 {
		t.Errorf("got exit status %d and %q, want %d and no figures", got, stdout.String(), exitInterrupted)
	}
}
