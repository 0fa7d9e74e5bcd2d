package file

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"clearsay/audio"
)

func TestWrittenSoundReadsBackExactlyFromAnyFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Ученик 学生")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	want := make(audio.Samples, 1<<16)
	for i := range want {
		want[i] = float32(i-32768) / 32768
	}
	path := filepath.Join(dir, "запись 1.wav")
	if err := Write(path, want); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(path); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d samples and %v, want the %d written", len(got), err, len(want))
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("got %v in the folder, want the recording alone", left)
	}
}

func TestWritingClipsRatherThanWraps(t *testing.T) {
	path := filepath.Join(t.TempDir(), "loud.wav")
	if err := Write(path, audio.Samples{1.5, -1.5}); err != nil {
		t.Fatal(err)
	}
	want := audio.Samples{32767.0 / 32768, -1}
	if got, err := Read(path); !slices.Equal(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}
