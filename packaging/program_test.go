// The tests here use the programs as they are built and installed.
package packaging

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"clearsay/app/apptest"
	"clearsay/audio/file"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/models/modeltest"
	"clearsay/practice/home"
)

const sentence = "The children played in the garden until it was dark."

// built holds what the tests make once and share.
var built string

func TestMain(m *testing.M) {
	if runtime.GOOS != "linux" {
		fmt.Println("skipped: these tests need Linux's namespaces and tools")
		return
	}
	var err error
	if built, err = os.MkdirTemp("", "clearsay"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(built)
	_ = os.Unsetenv(models.Env)
	_ = os.Setenv(home.Env, filepath.Join(built, "home"))
	if err := os.Chdir(modeltest.Root()); err != nil {
		panic(err)
	}
	m.Run()
}

// program builds the command line, once, beside the checkout's models.
func program(t *testing.T) string {
	t.Helper()
	path := filepath.Join(built, "clearsay")
	if !exists(path) {
		run(t, "go", "build", "-ldflags", "-s -w", "-o", path, "./cmd/clearsay")
		run(t, "ln", "-sfn", string(modeltest.Dir(t)), filepath.Join(built, "models"))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// try runs a command, and returns its standard output, its standard error and its exit status.
func try(t *testing.T, command ...string) (stdout, stderr string, status int) {
	t.Helper()
	// Files, unlike pipes, do not keep Run waiting for the servers that Wine leaves behind.
	dir := t.TempDir()
	out, errs := must(os.Create(filepath.Join(dir, "out"))), must(os.Create(filepath.Join(dir, "errors")))
	defer out.Close()
	defer errs.Close()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = out, errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(must(os.ReadFile(out.Name()))), string(must(os.ReadFile(errs.Name()))), cmd.ProcessState.ExitCode()
}

// run runs a command that must succeed, and returns its standard output.
func run(t *testing.T, command ...string) string {
	t.Helper()
	stdout, stderr, status := try(t, command...)
	if status != 0 {
		t.Fatalf("%q: got status %d, want 0:\n%s%s", command, status, stdout, stderr)
	}
	return stdout
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// offline returns the start of a command line that runs the rest in a network namespace with nothing in it.
func offline(t *testing.T) []string {
	t.Helper()
	if os.Geteuid() == 0 {
		return []string{"unshare", "--net"}
	}
	unshare := []string{"unshare", "--net", "--map-root-user"}
	if _, stderr, status := try(t, append(unshare, "true")...); status != 0 {
		t.Skip("this system keeps network namespaces for root:", stderr)
	}
	return unshare
}

// recording returns a WAV file of the sentence, with a name that is not ASCII.
func recording(t *testing.T) string {
	t.Helper()
	path := filepath.Join(built, "запись 录音.wav")
	if !exists(path) {
		if err := file.Write(path, apptest.Speech(t, sentence)); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

// score runs a command line's score command on the recording, as free speech if there is no text.
func score(t *testing.T, clearsay []string, text string) (r result.Result) {
	t.Helper()
	command := slices.Concat(clearsay, []string{"score", "--json", recording(t)})
	if text != "" {
		command = append(command, "--text", text)
	}
	out := run(t, command...)
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		t.Fatalf("got %q, want JSON: %v", out, err)
	}
	if want := len(strings.Fields(sentence)); r.Status != result.Scored || r.Band == 0 || len(r.Words) < want {
		t.Fatalf("got status %q (%s), band %q and %d words, want a band and %d words", r.Status, r.Reason, r.Band, len(r.Words), want)
	}
	return r
}

func wantText(t *testing.T, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %.2000q, want %q in it", what, got, want)
		}
	}
}

// linkModels returns a new folder of links to the checkout's models, in which the named files are copies.
func linkModels(t *testing.T, copies ...string) models.Dir {
	t.Helper()
	from, dir := modeltest.Dir(t), models.Dir(filepath.Join(t.TempDir(), "models"))
	run(t, "cp", "-R", "--symbolic-link", string(from), string(dir))
	for _, name := range copies {
		run(t, "cp", "--remove-destination", from.Path(name), dir.Path(name))
	}
	return dir
}
