package main

import (
	"context"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"clearsay/assets/messages"
	"clearsay/audio/file/filetest"
	"clearsay/engine/result"
	"clearsay/models"
)

func TestEveryFormatGivesTheCleanFilesResult(t *testing.T) {
	setUp(t)
	forms := filetest.Forms(t)
	args := []string{"score", "--json", "--text", filetest.Text, write(t, "clean.wav", filetest.Bytes(t, "clean.wav"))}
	for _, form := range forms {
		args = append(args, write(t, form.Name, form.Data))
	}
	stdout, _ := command(t, exitOK, args...)
	all := results(t, stdout)
	want := all[0]
	for i, form := range forms {
		got, tolerance := all[i+1], 1.0
		if form.Lossy {
			tolerance = 4
		}
		if form.Narrow {
			tolerance = 8
		}
		if got.Audio != form.Name || got.Status != result.Scored || math.Abs(got.Score-want.Score) > tolerance {
			t.Errorf("%s: got %s, %s, with score %.1f, want it scored within %v of %.1f", form.Name, got.Audio, got.Status, got.Score, tolerance, want.Score)
		}
		if !form.Narrow && !slices.Equal(redWords(got), redWords(want)) {
			t.Errorf("%s: got %q red, want %q", form.Name, redWords(got), redWords(want))
		}
	}
}

func TestUnderHalfOfTheTextHasItsWordsAndNoBand(t *testing.T) {
	setUp(t)
	path := write(t, "clean.wav", filetest.Bytes(t, "clean.wav"))
	rest := " It has three barns, a pond and a long stone wall. Every morning the farmer feeds the hens and walks home."
	stdout, _ := command(t, exitOK, "score", "--json", "--text", filetest.Text+rest, path)
	got := results(t, stdout)[0]
	if got.Status != result.Scored || got.Score == 0 || got.Words[0].Verdict == result.Skipped ||
		strings.Contains(stdout, `"band`) || !strings.Contains(stdout, `"reason":"under_half_said"`) {
		t.Errorf("got %.400s, want it scored, with its words, its reason and no band", stdout)
	}
}

func redWords(r result.Result) (red []string) {
	for _, w := range r.Words {
		if w.Verdict.Red() {
			red = append(red, w.Text)
		}
	}
	return red
}

func TestABatchGoesOnPastBadRowsAndStoresNothing(t *testing.T) {
	data := setUp(t)
	write(t, "class/week 1/good.WAV", filetest.Bytes(t, "clean.wav"))
	write(t, "class/empty.wav", "")
	write(t, "class/old.wma", filetest.Bytes(t, "unread/WMA.wma"))
	write(t, "class/silent.wav", filetest.WAV{}.Encode(make([]float64, 32000)))
	manifest := write(t, "class/list.csv", strings.ReplaceAll(
		"\uFEFFClass 7;;\nAudio;Text;Name\nempty.wav;$;=1+1\nweek 1\\good.WAV;$;<b>\ngone.wav;$;\nold.wma;$;\nsilent.wav;$;\nsilent.wav;?!;\n;$;Absent\nweek 1/good.WAV;;\n",
		"$", filetest.Text))
	stdout, stderr := command(t, exitFailed, "score", "--manifest", manifest, "--json")
	got := results(t, stdout)
	want := []struct {
		status  result.Status
		message string
	}{
		{result.Error, "empty.wav cannot be read: it is empty"}, {result.Scored, ""}, {result.Error, "no such file"}, {result.Error, "WMA"},
		{result.NoSpeech, ""}, {result.Error, ""}, {result.Error, "names no recording"}, {result.Scored, ""},
	}
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d", len(got), len(want))
	}
	for i, r := range got {
		if scored := r.Status == result.Scored; r.Status != want[i].status || (r.Band != 0) != scored || !scored && messages.Reason(r) == "" || r.Model == "" {
			t.Errorf("row %d: got %s, band %q and %q, want %s", i+1, r.Status, r.Band, messages.Reason(r), want[i].status)
		}
		wantIn(t, messages.Reason(r), want[i].message)
	}
	if free := got[7]; free.Mode != result.Free || !strings.Contains(free.Text, "fish") || free.Baselines.ASRConfidence == nil {
		t.Errorf("got %s %q, want a transcript and its confidence for the row without text", free.Mode, free.Text)
	}
	wantIn(t, stdout, `"extra":{"Name":"=1+1"}`, `"extra":{"Name":"<b>"}`, `"audio":"week 1\\good.WAV"`)
	wantIn(t, stderr, "5 of 8 recordings")
	if _, err := os.Stat(data); err == nil {
		t.Error("got a data folder, want nothing stored")
	}
}

func TestAManifestWhosePromptsAreInAnotherColumnIsNotPassedOver(t *testing.T) {
	setUp(t)
	_, stderr := command(t, exitFailed, "score", "--manifest", write(t, "list.csv", "audio,sentence\ngone.wav,Hello.\n"))
	wantIn(t, stderr, "nothing in a column named text")
}

func TestReadableOutputNamesTheSound(t *testing.T) {
	setUp(t)
	write(t, "take.wav", filetest.Bytes(t, "clean.wav"))
	stdout, stderr := command(t, exitOK, "score", "*.wav", "--text", "She thinks the dish is very fresh.")
	wantIn(t, stdout, "take.wav: ", "accuracy", "the [dish] is", "/d/ sounded like /f/", "An estimate of pronunciation only")
	if stderr != "" {
		t.Errorf("got %q on standard error, want nothing for one good file", stderr)
	}
}

// interrupter cancels a context at its first write.
type interrupter struct {
	strings.Builder
	cancel context.CancelFunc
}

func (w *interrupter) Write(line []byte) (int, error) {
	w.cancel()
	return w.Builder.Write(line)
}

func TestCtrlCKeepsTheFinishedRows(t *testing.T) {
	setUp(t)
	files := slices.Repeat([]string{write(t, "take.wav", filetest.Bytes(t, "clean.wav"))}, 200)
	ctx, cancel := context.WithCancel(t.Context())
	out := &interrupter{cancel: cancel}
	status := run(ctx, append([]string{"score", "--json", "--text", filetest.Text}, files...), out, io.Discard)
	got := results(t, out.String())
	if status != exitInterrupted || len(got) == 0 || len(got) == len(files) || slices.ContainsFunc(got, func(r result.Result) bool { return r.Status != result.Scored }) {
		t.Errorf("got exit status %d and %d rows, want %d and a few whole, scored rows", status, len(got), exitInterrupted)
	}
}

func TestMissingModelsStopABatchWithOneMessage(t *testing.T) {
	setUp(t)
	t.Setenv(models.Env, t.TempDir())
	take := write(t, "take.wav", filetest.Bytes(t, "clean.wav"))
	stdout, stderr := command(t, exitFailed, "score", take, take, "--json")
	if stdout != "" || strings.Count(stderr, "\n") != 1 {
		t.Errorf("got %q and %q, want one message and no rows", stdout, stderr)
	}
}
