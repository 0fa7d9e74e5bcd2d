package output

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if string(got) != want {
		t.Errorf("got %q, %v in %s, want %q", got, err, path, want)
	}
}

func mode(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	check(t, err)
	return info.Mode()
}

func TestANewFileHasOrdinaryPermissionsAndAnOldOneKeepsItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("ordinary", nil, 0o666))
	check(t, os.WriteFile("private", nil, 0o600))
	check(t, os.WriteFile("old.csv", []byte("old"), 0o600))
	for path, like := range map[string]string{"Отчёт 1.csv": "ordinary", "old.csv": "private"} {
		check(t, WriteBytes(path, []byte("new"), "ordinary", "missing"))
		wantContent(t, path, "new")
		if got, want := mode(t, path), mode(t, like); got != want {
			t.Errorf("got mode %v for %s, want %v", got, path, want)
		}
	}
}

func TestWhatMustNotBeReplacedIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, c := range map[string]struct {
		content string
		want    error
	}{
		"class.csv":   {"audio,text\n", ErrInput},
		"take":        {"RIFF\x24\x00\x00\x00WAVEfmt ", ErrRecording},
		"note.html":   {"\x00\x00\x00\x1cftypM4A \x00\x00\x00\x00M4A mp42isom", ErrRecording},
		"damaged.MP3": {"\x01\x02", ErrRecording},
		"clearsay.db": {"SQLite format 3\x00", ErrHistory},
	} {
		check(t, os.WriteFile(path, []byte(c.content), 0o600))
		input, err := filepath.Abs("class.csv")
		check(t, err)
		for _, err := range []error{Prepare(path, input), WriteBytes(path, []byte("new"), input)} {
			if !errors.Is(err, c.want) {
				t.Errorf("%s: got %v, want %v", path, err, c.want)
			}
		}
		wantContent(t, path, c.content)
	}
}

func TestOnlyAPlainWritableFileIsReplaced(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs special rights")
	}
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("target", []byte("old"), 0o600))
	check(t, os.WriteFile("locked", []byte("old"), 0o400))
	check(t, os.Mkdir("folder", 0o700))
	check(t, os.Symlink("target", "link"))
	check(t, os.Symlink("nowhere", "dangling"))
	for path, want := range map[string]error{
		"folder": ErrNotPlain, "link": ErrNotPlain, "dangling": ErrNotPlain, "target": ErrInput, "locked": ErrDenied,
		"missing/report": ErrNoFolder, "target/report": ErrNoFolder,
	} {
		err := WriteBytes(path, []byte("new"), "link")
		if !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
	wantContent(t, "link", "old")
}

func TestAFailureLeavesTheOldFileAndNoDraft(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("report", []byte("old"), 0o600))
	check(t, Prepare("report"))
	own := errors.New("cancelled")
	for fault, want := range map[error]error{own: own, &fs.PathError{Op: "write", Err: syscall.ENOSPC}: ErrDiskFull} {
		err := Write("report", func(w io.WriteSeeker) error { return errors.Join(Bytes([]byte("half"))(w), fault) })
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	wantContent(t, "report", "old")
	left, _ := os.ReadDir(".")
	if len(left) != 1 {
		t.Errorf("got %v in the folder, want the report alone", left)
	}
}

func TestTheErrorsOfWindowsAreNamed(t *testing.T) {
	for fault, want := range map[error]error{
		&os.LinkError{Op: "rename", Err: windowsAccessDenied}:   ErrInUse,
		&fs.PathError{Op: "open", Err: windowsSharingViolation}: ErrInUse,
		&fs.PathError{Op: "write", Err: windowsDiskFull}:        ErrDiskFull,
	} {
		if got := cause("windows", fault); !errors.Is(got, want) {
			t.Errorf("%v: got %v, want %v", fault, got, want)
		}
	}
}
