package packaging

import (
	"encoding/binary"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/models"
	"clearsay/models/graphs"
)

func TestCommandLineScoresWithNoNetwork(t *testing.T) {
	clearsay := append(offline(t), program(t))
	score(t, clearsay, sentence)
	wantText(t, "the transcript", score(t, clearsay, "").Text, "children", "garden")
}

func TestDamagedModelSaysHowToMendIt(t *testing.T) {
	damages := map[string]func(*os.File, int64) error{
		"cut":     func(f *os.File, size int64) error { return f.Truncate(size / 2) },
		"altered": func(f *os.File, size int64) error { _, err := f.WriteAt([]byte("damage"), size/2); return err },
		"missing": func(f *os.File, _ int64) error { return os.Remove(f.Name()) },
	}
	for name, text := range map[string]string{
		models.RuntimeName("linux"): sentence, lexicon.File: sentence, graphs.EncoderFile: sentence,
		graphs.DecoderFile: "", graphs.VocabularyFile: "",
	} {
		for how, damage := range damages {
			t.Run(name+" "+how, func(t *testing.T) {
				dir := linkModels(t, name)
				f := must(os.OpenFile(dir.Path(name), os.O_WRONLY, 0))
				if err := errors.Join(damage(f, must(f.Stat()).Size()), f.Close()); err != nil {
					t.Fatal(err)
				}
				t.Setenv(models.Env, string(dir))
				stdout, stderr, status := try(t, program(t), "score", "--manifest", manifest(t, recording(t), text))
				wantText(t, "the message", stdout+stderr, dir.Path(name), "Install Clearsay again")
				if status != 1 {
					t.Errorf("got status %d, want 1", status)
				}
			})
		}
	}
}

func manifest(t *testing.T, recording, text string) string {
	t.Helper()
	f := must(os.Create(filepath.Join(t.TempDir(), "list.csv")))
	if err := errors.Join(csv.NewWriter(f).WriteAll([][]string{{"audio", "text"}, {recording, text}}), f.Close()); err != nil {
		t.Fatal(err)
	}
	return f.Name()
}

// wav returns the recording with another length in its header, cut or padded (sparsely) to a size.
func wav(t *testing.T, claimed uint32, size int64) string {
	t.Helper()
	data := must(os.ReadFile(recording(t)))
	binary.LittleEndian.PutUint32(data[strings.Index(string(data), "data")+4:], claimed)
	binary.LittleEndian.PutUint32(data[4:], claimed+36)
	path := filepath.Join(t.TempDir(), "take.wav")
	if err := errors.Join(os.WriteFile(path, data, 0o600), os.Truncate(path, size)); err != nil {
		t.Fatal(err)
	}
	return path
}

// An hour's samples take 230 MB, so the cap leaves room for the models but not for reading what is refused.
func TestLimitsHoldUnderCapsOnMemoryAndTime(t *testing.T) {
	const twoHours = 2 * audio.MaxSeconds * audio.Rate * 2 // bytes
	whole := must(os.Stat(recording(t))).Size()
	for name, c := range map[string]struct {
		recording, text, want string
		status                int
	}{
		"two hours":           {wav(t, twoHours, twoHours+44), sentence, "hour", 1},
		"a huge file":         {wav(t, 1000, 10*file.MaxBytes), sentence, "GB", 1},
		"a false length":      {wav(t, 4e9, whole), sentence, `"status":"scored"`, 0},
		"too many words":      {recording(t), strings.Repeat("a ", prompt.MaxWords+1), "too long", 1},
		"too many characters": {recording(t), strings.Repeat("a", 4*prompt.MaxCharacters), "too long", 1},
		"too long a row":      {recording(t), strings.Repeat("a", 10*prompt.MaxCharacters), "1 MB for a row", 1},
	} {
		t.Run(name, func(t *testing.T) {
			// Two cores at most, because each thread's stack counts against the cap.
			stdout, stderr, status := try(t, "env", "GOMAXPROCS=2", "prlimit", "--data=400000000", "--cpu=5",
				program(t), "score", "--json", "--manifest", manifest(t, c.recording, c.text))
			if !strings.Contains(stdout+stderr, c.want) || status != c.status {
				t.Errorf("got status %d and %.300q, %.300q, want status %d and %q", status, stdout, stderr, c.status, c.want)
			}
		})
	}
}
