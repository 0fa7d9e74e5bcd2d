package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/store"
)

var think = pt.Result("B1", 70, pt.Think)

func learner(t testing.TB) (*store.Store, string) {
	t.Helper()
	st := pt.Open(t, t.TempDir())
	return st, pt.Must(st.AddProfile("Learner 1")).ID
}

// contents returns every file under a folder, by its relative path.
func contents(dir string) map[string][]byte {
	files := map[string][]byte{}
	pt.Check(fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && e.Type().IsRegular() {
			files[name] = pt.Must(os.ReadFile(filepath.Join(dir, name)))
		}
		return err
	}))
	return files
}

func TestATakeComesBackWholeFromAnyFolderName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Мои данные 学生 #1 100% ?mode=ro")
	st := pt.Open(t, dir)
	profile := pt.Must(st.AddProfile("Ученик'); DROP TABLE takes; --"))
	saved := pt.Save(st, history.Take{Profile: profile.ID, Title: "<b>", Lesson: "L", Drilled: []string{"TH", "S"}}, think)
	pt.Check(st.Close())

	st = pt.Open(t, dir)
	if got, want := pt.Must(st.Record(saved.ID)), (history.Record{Take: saved, Result: think}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if saved.Band != "B1" || saved.Score != 70 || saved.Fluency != 68 || !saved.HasAudio || saved.Text != think.Text {
		t.Errorf("got the row %+v, want B1, 70, 68, audio and the text", saved)
	}
	if got, want := pt.Must(st.Audio(saved.ID)), pt.Tone(think.Duration); !slices.Equal(got, want) {
		t.Errorf("got %d samples, want the %d that were saved", len(got), len(want))
	}
	if got := pt.Must(st.Profiles()); !slices.Equal(got, []history.Profile{profile}) {
		t.Errorf("got %v, want %v", got, profile)
	}
	if _, ok := contents(dir)["clearsay.db"]; !ok {
		t.Error("the database is not in the folder that was named")
	}
}

func TestHistoryPagesNewestFirst(t *testing.T) {
	st, me := learner(t)
	for i, title := range []string{"a", "b", "c", "d"} {
		pt.Save(st, history.Take{Profile: me, Title: title, Created: time.Unix(int64(1000+i), 0)}, think)
	}
	pt.Save(st, history.Take{Profile: pt.Must(st.AddProfile("Learner 2")).ID, Title: "other"}, think)
	q := history.Query{Profile: me, Limit: 2, Offset: 1}
	if got := pt.Must(st.Takes(q)); len(got) != 2 || got[0].Title != "c" || got[1].Title != "b" || pt.Must(st.Count(q)) != 4 {
		t.Errorf("got %+v of %d, want c and b of 4", got, pt.Must(st.Count(q)))
	}
}

func TestNamesAreCheckedAndKeptApart(t *testing.T) {
	st, me := learner(t)
	pt.Must(st.AddProfile("Élève"))
	for _, name := range []string{" learner  1 ", "E\u0301LÈVE"} {
		if _, err := st.AddProfile(name); !errors.Is(err, history.ErrNameTaken) {
			t.Errorf("%q: got %v, want ErrNameTaken", name, err)
		}
	}
	for _, name := range []string{" ", strings.Repeat("x", history.MaxName+1)} {
		if _, err := st.AddProfile(name); err == nil {
			t.Errorf("%q: got no error, want a refusal", name)
		}
	}
	if err := st.RenameProfile(me, "LEARNER 1"); err != nil {
		t.Errorf("changing the case of one's own name: got %v, want nil", err)
	}
}

func assertGone(t *testing.T, st *store.Store, traces ...string) {
	t.Helper()
	for name, data := range contents(st.Dir()) {
		for _, trace := range traces {
			if strings.Contains(name, trace) || bytes.Contains(data, []byte(trace)) {
				t.Errorf("%s still has %q", name, trace)
			}
		}
	}
}

func TestADeletedTakeLeavesNoTrace(t *testing.T) {
	st, me := learner(t)
	secret := pt.Save(st, history.Take{Profile: me}, pt.Result("B1", 70, pt.Think+" xylophone=Z>S"))
	kept := pt.Save(st, history.Take{Profile: me}, think)
	pt.Check(st.DeleteTake(secret.ID))
	assertGone(t, st, "xylophone", secret.ID)
	if _, err := st.Record(secret.ID); !errors.Is(err, history.ErrNotFound) {
		t.Errorf("got %v, want ErrNotFound", err)
	}
	if _, err := st.Audio(kept.ID); err != nil {
		t.Errorf("the other take: got %v, want its audio", err)
	}
}

func TestAProfileIsDeletedWholeAndAlone(t *testing.T) {
	st, me := learner(t)
	gone := pt.Must(st.AddProfile("Leaver")).ID
	take := pt.Save(st, history.Take{Profile: gone, Title: "xylophone"}, think)
	pt.Save(st, history.Take{Profile: me}, think)
	pt.Check(st.Begin(history.Take{Profile: gone, Prompt: "xylophone"}).Append(pt.Tone(1)))
	pt.Check(errors.Join(st.SetSetting("local.profile", gone), st.SetSetting("welcomed."+gone, "1"), st.SetSetting("theme", "dark")))
	pt.Check(st.DeleteProfile(gone))
	assertGone(t, st, "xylophone", "Leaver", gone, take.ID)
	if takes, theme := pt.Must(st.Count(history.Query{})), pt.Must(st.Setting("theme")); takes != 1 || theme != "dark" {
		t.Errorf("got %d takes and the theme %q, want 1 and dark", takes, theme)
	}
}

func TestDeletingATakeDeletesTheClipsCutFromIt(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{Title: "Class"})).ID
	source := pt.Save(st, history.Take{Class: class}, think)
	clip := history.Take{ID: history.DeriveID("clip"), Class: class, Kind: history.Clip}
	pt.Must(st.Add(store.Addition{Record: history.Record{Take: clip, Result: think}, WriteAudio: store.Sound(pt.Tone(1)), Sources: []string{source.ID}}))
	pt.Check(st.Rate(history.Rating{Clip: clip.ID, Rater: "Rater 1", Band: "B2"}))
	pt.Check(st.DeleteTake(source.ID))
	assertGone(t, st, clip.ID, "Rater 1")
}

func TestDroppingOldAudioKeepsResults(t *testing.T) {
	st, me := learner(t)
	lastYear, lastMonth := time.Now().AddDate(-1, 0, 0), time.Now().AddDate(0, -1, 0)
	old := pt.Save(st, history.Take{Profile: me, Created: lastYear}, think)
	recent := pt.Save(st, history.Take{Profile: me}, think)
	unscored := pt.Must(st.Save(history.Take{Profile: me, Created: lastYear}, pt.Tone(1), history.Unscored(history.Take{}, pt.Tone(1))))
	size := pt.Must(os.Stat(st.AudioPath(old.ID))).Size()
	before := pt.Must(st.Usage())

	if got, want := pt.Must(st.DropAudio(lastMonth)), (history.Usage{Takes: 1, AudioBytes: size}); got != want {
		t.Errorf("got %+v freed, want %+v", got, want)
	}
	if got := pt.Must(st.Usage()); got.Takes != 3 || got.AudioBytes != before.AudioBytes-size || got.DatabaseBytes == 0 {
		t.Errorf("got %+v, want %d bytes less than %+v", got, size, before)
	}
	if _, err := st.Audio(old.ID); !errors.Is(err, history.ErrNoAudio) {
		t.Errorf("got %v, want ErrNoAudio", err)
	}
	if got := pt.Must(st.Record(old.ID)); got.Take.HasAudio || !reflect.DeepEqual(got.Result, think) {
		t.Errorf("got %+v, want the result without audio", got)
	}
	for _, kept := range []history.Take{recent, unscored} {
		if _, err := st.Audio(kept.ID); err != nil {
			t.Errorf("%s take: got %v, want its audio", kept.Status, err)
		}
	}
}

func TestARefusedTakeIsKeptWithNoBand(t *testing.T) {
	st, me := learner(t)
	got := pt.Must(st.Save(history.Take{Profile: me, Prompt: "Hello."}, nil, result.Result{Status: result.NoSpeech}))
	if got.Status != result.NoSpeech || got.Band != "" || got.Text != "Hello." || got.HasAudio {
		t.Errorf("got %+v, want no_speech with its prompt, no band and no audio", got)
	}
}

func TestTheSameTextIsOneLessonUntilItIsEdited(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	typed := lesson.Lesson{Title: "Week 1", Items: []lesson.Item{{Text: "Hello there."}, {Text: "Why?", Free: true}}}
	first := pt.Must(st.SaveLesson(typed))
	if again := pt.Must(st.SaveLesson(typed)); again.ID != first.ID {
		t.Errorf("got the IDs %s and %s, want one", first.ID, again.ID)
	}
	first.Title = "Week 2"
	pt.Must(st.SaveLesson(first))
	second := pt.Must(st.SaveLesson(typed))
	if got, want := pt.Must(st.Lessons()), []lesson.Lesson{second, first}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	pt.Check(st.DeleteLesson(first.ID))
	if _, err := st.Lesson(first.ID); !errors.Is(err, history.ErrNotFound) {
		t.Errorf("got %v, want ErrNotFound", err)
	}
}

func TestAnOwnTextIsItsProfilesAlone(t *testing.T) {
	st, me := learner(t)
	other := pt.Must(st.AddProfile("Learner 2")).ID
	titles := func(profile string) (all []string) {
		for _, l := range pt.Must(st.LessonsOf(profile)) {
			all = append(all, l.Title)
		}
		return all
	}
	for _, l := range [][2]string{{"Homework", ""}, {"Diary", me}, {"Poem", me}, {"Poem", other}} {
		pt.Must(st.SaveLesson(lesson.Lesson{Title: l[0], Owner: l[1], Items: []lesson.Item{{Text: "Hello."}}}))
	}
	if got, want := fmt.Sprint(titles(me), titles(other)), "[Poem Diary Homework] [Poem Homework]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	pt.Check(st.DeleteProfile(me))
	assertGone(t, st, "Diary")
}

func TestADoublePressStoresNothing(t *testing.T) {
	st, me := learner(t)
	for seconds, status := range map[float64]result.Status{0: history.Waiting, 0.1: result.Error, 0.7: result.NoSpeech} {
		journal := st.Begin(history.Take{Profile: me})
		pt.Check(journal.Append(pt.Tone(seconds)))
		_, err := journal.Save(pt.Tone(seconds), result.Result{Status: status})
		if !errors.Is(err, history.ErrEmpty) {
			t.Errorf("%v s: got %v, want ErrEmpty", seconds, err)
		}
	}
	assertSound(t, st)
}

func TestAClassListsColumnsBelongToThePupil(t *testing.T) {
	st := pt.Open(t, t.TempDir())
	class := pt.Must(st.AddClass(history.Class{})).ID
	var got []string
	for i, extra := range []map[string]string{{"l1": "Tamil", "question": "1"}, {"l1": "Tamil", "question": "2"}, nil} {
		r := think
		r.Extra = extra
		take := pt.Save(st, history.Take{Class: class, Learner: []string{"Élève", "élève", "ÉLÈVE"}[i]}, r)
		pt.Check(st.SetResult(take.ID, think))
		columns := pt.Must(st.Record(take.ID)).Result.Extra
		got = append(got, take.Learner+" "+columns["l1"]+" "+columns["question"])
	}
	if want := []string{"Élève Tamil 1", "Élève Tamil 2", "Élève Tamil 1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, take := range pt.Must(st.Takes(history.Query{})) {
		pt.Check(st.DeleteTake(take.ID))
	}
	assertGone(t, st, "Tamil", "Élève")
}
