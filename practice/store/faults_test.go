package store_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

const childEnv = "CLEARSAY_TEST_STORE"

// TestMain doubles as another running copy, which records and saves takes until it is killed.
func TestMain(m *testing.M) {
	if dir := os.Getenv(childEnv); dir != "" {
		st := pt.Must(store.Open(dir))
		me, samples := pt.Must(st.Profiles())[0].ID, pt.Tone(think.Duration)
		for i := 0; ; i++ {
			take := history.Take{ID: history.DeriveID(fmt.Sprint(os.Getpid(), i)), Profile: me, Prompt: think.Text}
			rec := st.Begin(take)
			pt.Check(rec.Append(samples))
			fmt.Println("recorded", take.ID)
			pt.Must(rec.Save(samples, think))
			fmt.Println("saved", take.ID)
		}
	}
	m.Run()
}

// killCopy runs another copy until it has saved a take and a little longer, and returns each take's last state.
func killCopy(t *testing.T, dir string, meanwhile func()) map[string]string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), pt.Must(os.Executable()))
	cmd.Env, cmd.Stderr = append(os.Environ(), childEnv+"="+dir), os.Stderr
	lines := bufio.NewScanner(pt.Must(cmd.StdoutPipe()))
	pt.Check(cmd.Start())
	states := map[string]string{}
	var killer sync.WaitGroup
	for n := 1; lines.Scan(); n++ {
		state, id, _ := strings.Cut(lines.Text(), " ")
		if states[id] = state; n == 2 {
			killer.Go(func() { meanwhile(); _ = cmd.Process.Kill() })
		}
	}
	killer.Wait()
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() == 2 || len(states) == 0 {
		t.Fatalf("the other copy failed by itself: %v", cmd.ProcessState)
	}
	return states
}

func assertSound(t *testing.T, st *store.Store) {
	t.Helper()
	var verdict string
	if pt.Check(st.DB().QueryRow("PRAGMA integrity_check").Scan(&verdict)); verdict != "ok" {
		t.Errorf("integrity: got %q, want ok", verdict)
	}
	wavs, takes := pt.Must(os.ReadDir(filepath.Join(st.Dir(), "audio"))), pt.Must(st.Count(history.Query{}))
	if journals := pt.Must(os.ReadDir(filepath.Join(st.Dir(), "unsaved"))); len(wavs) != takes || len(journals) != 0 {
		t.Errorf("got %d WAV files and %d journals, want %d and none", len(wavs), len(journals), takes)
	}
}

func assertKept(t *testing.T, st *store.Store, states map[string]string) {
	t.Helper()
	want := pt.Tone(think.Duration)
	for id, state := range states {
		r, err := st.Record(id)
		if err != nil || state == "saved" && !reflect.DeepEqual(r.Result.Words, think.Words) {
			t.Fatalf("a take that was %s: got %+v, %v, want it kept", state, r, err)
		}
		if got := pt.Must(st.Audio(id)); !slices.Equal(got, want) {
			t.Errorf("a take that was %s: got %d samples, want the %d spoken", state, len(got), len(want))
		}
	}
}

func TestBeingKilledMidSaveLosesNoTake(t *testing.T) {
	st, _ := learner(t)
	recovered := 0
	for round := range 25 {
		pt.Check(st.Close())
		states := killCopy(t, st.Dir(), func() { time.Sleep(time.Duration(round) * 400 * time.Microsecond) })
		st = pt.Open(t, st.Dir())
		recovered += len(st.Recovered())
		assertKept(t, st, states)
		assertSound(t, st)
	}
	if recovered == 0 {
		t.Error("got no recovered takes, want some of the kills to have cut a save short")
	}
}

func TestTwoRunningCopiesBothSave(t *testing.T) {
	st, me := learner(t)
	speaking := st.Begin(history.Take{Profile: me})
	pt.Check(speaking.Append(pt.Tone(think.Duration)))
	mine := map[string]string{}
	theirs := killCopy(t, st.Dir(), func() {
		for range 3 {
			mine[pt.Save(st, history.Take{Profile: me}, think).ID] = "saved"
		}
	})
	if got := pt.Must(st.Count(history.Query{Status: history.Waiting})); got != 0 {
		t.Errorf("got %d takes recovered from under a running copy, want 0", got)
	}
	mine[pt.Must(speaking.Save(pt.Tone(think.Duration), think)).ID] = "saved"
	pt.Check(st.Close())
	st = pt.Open(t, st.Dir())
	assertKept(t, st, mine)
	assertKept(t, st, theirs)
	assertSound(t, st)
}

func TestTwoCopiesMayStartAtOnceOnANewFolder(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 4 {
		copies.Go(func() {
			if st, err := store.Open(dir); err != nil || st.Close() != nil {
				t.Errorf("got %v, want the store open", err)
			}
		})
	}
	copies.Wait()
}

func TestAnInterruptedRecordingIsRecoveredAndACancelledOneIsNot(t *testing.T) {
	st, me := learner(t)
	interrupted := st.Begin(history.Take{Profile: me, Prompt: "Hello\nthere.", Lesson: "L"})
	cancelled, empty := st.Begin(history.Take{Profile: me}), st.Begin(history.Take{Profile: me})
	pt.Check(errors.Join(interrupted.Append(pt.Tone(1)), interrupted.Append(pt.Tone(1)), cancelled.Append(pt.Tone(1)), empty.Append(nil)))
	cancelled.Discard()
	pt.Check(st.Close())

	st = pt.Open(t, st.Dir())
	got := st.Recovered()
	if len(got) != 1 || got[0].Status != history.Waiting || got[0].Prompt != "Hello\nthere." || got[0].Lesson != "L" || got[0].Seconds != 2 {
		t.Fatalf("got %+v, want the two seconds that were interrupted", got)
	}
	assertSound(t, st)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no device that is always full")
	}
	for name, fill := range map[string]func(st *store.Store, id string){
		"under the audio":    func(st *store.Store, id string) { pt.Check(os.Symlink("/dev/full", st.AudioPath(id))) },
		"under the database": func(st *store.Store, _ string) { pt.Must(st.DB().Exec("PRAGMA max_page_count = 1")) },
	} {
		t.Run(name, func(t *testing.T) {
			st, me := learner(t)
			states := map[string]string{pt.Save(st, history.Take{Profile: me}, think).ID: "saved"}
			take := history.Take{ID: history.DeriveID("new"), Profile: me}
			rec := st.Begin(take)
			pt.Check(rec.Append(pt.Tone(think.Duration)))
			fill(st, take.ID)
			long := pt.Result("B1", 70, strings.Repeat(pt.Think+" ", 20))
			if _, err := rec.Save(pt.Tone(think.Duration), long); !errors.Is(err, history.ErrDiskFull) {
				t.Fatalf("got %v, want ErrDiskFull", err)
			}
			if got := pt.Must(st.Count(history.Query{})); got != 1 {
				t.Errorf("got %d takes, want only the one saved before", got)
			}
			pt.Check(st.Close())
			st = pt.Open(t, st.Dir())
			states[take.ID] = "recorded"
			assertKept(t, st, states)
			assertSound(t, st)
		})
	}
}

func TestANewerOrDamagedDatabaseIsRefusedUntouched(t *testing.T) {
	for want, spoil := range map[error]func(*store.Store){
		history.ErrNewer: func(st *store.Store) {
			pt.Must(st.DB().Exec(fmt.Sprintf("PRAGMA user_version = %d; PRAGMA journal_mode = WAL", store.Version+1)))
		},
		history.ErrDamaged: func(st *store.Store) {
			pt.Check(os.WriteFile(filepath.Join(st.Dir(), "clearsay.db"), []byte(strings.Repeat("junk", 2000)), 0o600))
		},
	} {
		st, me := learner(t)
		pt.Save(st, history.Take{Profile: me}, think)
		pt.Check(st.Begin(history.Take{Profile: me}).Append(pt.Tone(1)))
		spoil(st)
		pt.Check(st.Close())
		before := contents(st.Dir())
		if _, err := store.Open(st.Dir()); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		if !reflect.DeepEqual(contents(st.Dir()), before) {
			t.Errorf("%v: the folder was changed", want)
		}
	}
}
