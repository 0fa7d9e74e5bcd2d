package archive_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"clearsay/engine/band"
	"clearsay/practice/archive"
	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// sample has one of everything.
type sample struct {
	*store.Store
	me, lesson, homework, clip string
}

func newHistory(t testing.TB) sample {
	h := sample{Store: pt.Open(t, t.TempDir()), clip: history.DeriveID("clip")}
	think := pt.Result("B1", 70, pt.Think)
	think.Audio = filepath.Join("private folder", "take.wav")
	h.me = pt.Must(h.AddProfile("Learner 1")).ID
	other, class := pt.Must(h.AddProfile("Другой")).ID, pt.Must(h.AddClass(history.Class{Title: "Class 1"})).ID
	h.lesson = pt.Must(h.SaveLesson(lesson.Lesson{Title: "Week 1", Items: []lesson.Item{{Text: think.Text}}})).ID
	pt.Must(h.SaveLesson(lesson.Lesson{Title: "Diary", Items: []lesson.Item{{Text: "Dear diary."}}}))
	h.homework = pt.Save(h.Store, history.Take{Profile: h.me, Lesson: h.lesson}, think).ID
	think.Audio = ""
	pt.Save(h.Store, history.Take{Profile: h.me, Kind: history.Drill, Drilled: []string{"TH"}, Title: "Diary", Created: time.Unix(1e9, 0)}, think)
	pt.Save(h.Store, history.Take{Profile: other, Lesson: h.lesson, Title: "Другой"}, think)
	source := pt.Save(h.Store, history.Take{Class: class, Learner: "Другой"}, think).ID
	pt.Must(h.Add(store.Addition{Record: history.Record{Take: history.Take{ID: h.clip, Class: class, Kind: history.Clip}, Result: think}, Sources: []string{source}}))
	pt.Must(h.DropAudio(time.Unix(1e9+1, 0)))
	pt.Check(errors.Join(h.Dismiss(h.homework, progress.EditAt(think, progress.Mark{Word: 1, Phone: progress.WholeWord}), true), h.Rate(history.Rating{Clip: h.clip, Rater: "Rater 1", Band: "B2"}),
		h.SetSetting("theme", "dark"), h.SetSetting(history.LocalPrefix+"microphone", "USB"),
		home.SaveCalibration(h.Dir(), pt.Must(band.Fit("mine", "", []band.Example{{Score: 10, Rating: 1}, {Score: 90, Rating: 6}})))))
	return h
}

func (h sample) export(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "全部"+archive.Ext)
	pt.Must(archive.Export(t.Context(), h.Store, path, nil))
	return path
}

// everything returns all that a store shows.
func everything(st *store.Store) map[string]any {
	all := map[string]any{
		"profiles": pt.Must(st.Profiles()), "lessons": pt.Must(st.Lessons()), "classes": pt.Must(st.Classes()),
		"ratings": pt.Must(st.Ratings()), "cuts": pt.Must(st.Cuts()), "theme": pt.Must(st.Setting("theme")),
		"calibration": pt.Must(home.LoadCalibration(st.Dir(), "")),
	}
	for _, take := range append(pt.Must(st.Takes(history.Query{})), pt.Must(st.Takes(history.Query{Kind: history.Clip}))...) {
		r := pt.Must(st.Record(take.ID))
		r.Result.Audio = filepath.Base(r.Result.Audio)
		all[take.ID], all["sounds of "+take.Profile] = r, pt.Must(st.Sounds(take.Profile))
		all["audio of "+take.ID], _ = st.Audio(take.ID)
	}
	return all
}

func TestEverythingMovesAndImportingTwiceAddsNothing(t *testing.T) {
	h, other := newHistory(t), pt.Open(t, t.TempDir())
	path, want := h.export(t), everything(h.Store)
	for _, wantSummary := range []archive.Summary{{Profiles: 2, Lessons: 2, Takes: 5}, {Already: 5}} {
		if got := pt.Must(archive.Import(t.Context(), other, path, nil)); got != wantSummary {
			t.Errorf("got %+v, want %+v", got, wantSummary)
		}
		got := everything(other)
		for key := range want {
			if !reflect.DeepEqual(got[key], want[key]) {
				t.Errorf("%s: got %.300v, want %.300v", key, fmt.Sprint(got[key]), fmt.Sprint(want[key]))
			}
		}
	}
	if got := pt.Must(other.Setting(history.LocalPrefix + "microphone")); got != "" {
		t.Errorf("got the microphone %q, want the other computer's left behind", got)
	}
}

func TestAnImportReplacesNothingAndMergesRaters(t *testing.T) {
	h, other := newHistory(t), pt.Open(t, t.TempDir())
	namesake := pt.Must(other.AddProfile("learner 1")).ID
	pt.Check(other.SetSetting("theme", "light"))
	pt.Must(archive.Import(t.Context(), other, h.export(t), nil))
	got := fmt.Sprint(pt.Must(other.Profiles())[1].Name, pt.Must(other.Count(history.Query{Profile: namesake})), pt.Must(other.Setting("theme")))
	if want := "Learner 1 (2)0light"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	pt.Check(other.Rate(history.Rating{Clip: h.clip, Rater: "Rater 2", Band: "A2"}))
	pt.Check(other.Rate(history.Rating{Clip: h.clip, Rater: "Rater 1", Band: "C1", Created: time.Now().Add(time.Minute)}))
	pt.Must(archive.Import(t.Context(), h.Store, sample{Store: other}.export(t), nil))
	if got := pt.Must(h.Ratings()); len(got) != 2 || got[0].Band != "B2" || got[1].Band != "A2" {
		t.Errorf("got %+v, want the first B2 for good, and the colleague's A2", got)
	}
}

func members(path string) map[string][]byte {
	z := pt.Must(zip.OpenReader(path))
	defer func() { _ = z.Close() }()
	all := map[string][]byte{}
	for _, f := range z.File {
		all[f.Name] = pt.Must(io.ReadAll(pt.Must(f.Open())))
	}
	return all
}

func zipped(members map[string][]byte) []byte {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for name, data := range members {
		pt.Must(pt.Must(z.Create(name)).Write(data))
	}
	pt.Check(z.Close())
	return out.Bytes()
}

func TestAHandInHasOnlyThatLearnersTakesOfThatLesson(t *testing.T) {
	h, path := newHistory(t), filepath.Join(t.TempDir(), "a"+archive.HandInExt)
	pt.Check(archive.HandIn(t.Context(), h.Store, path, h.me, h.lesson))
	all := members(path)
	for name, data := range all {
		for _, private := range []string{"Другой", "Diary", "Rater", "Class 1", "dark", "private folder"} {
			if bytes.Contains(data, []byte(private)) {
				t.Errorf("%s has %q", name, private)
			}
		}
	}
	got := pt.Must(archive.OpenHandIn(path))
	defer func() { _ = got.Close() }()
	if len(all) != 3 || got.Learner.Name != "Learner 1" || got.Lesson.Title != "Week 1" || !reflect.DeepEqual(got.Takes, []string{h.homework}) {
		t.Errorf("got %+v in %d members, want Learner 1's one take of Week 1 in 3", got, len(all))
	}
	if !reflect.DeepEqual(pt.Must(got.Audio(h.homework)), pt.Must(h.Audio(h.homework))) {
		t.Error("the audio handed in is not the take's")
	}
	if _, err := archive.Import(t.Context(), h.Store, path, nil); err == nil || !strings.Contains(err.Error(), "Homework") {
		t.Errorf("importing a hand-in: got %v, want to be sent to Homework", err)
	}
	for _, ids := range [][2]string{{"", h.lesson}, {h.me, ""}, {pt.Must(h.AddProfile("Idle")).ID, h.lesson}} {
		if err := archive.HandIn(t.Context(), h.Store, path, ids[0], ids[1]); err == nil {
			t.Errorf("%q: got no error, want nothing to hand in", ids)
		}
	}
}

func TestACancelledExportKeepsTheEarlierFile(t *testing.T) {
	h := newHistory(t)
	path := h.export(t)
	before := pt.Must(os.ReadFile(path))
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := archive.Export(ctx, h.Store, path, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
	if left := pt.Must(os.ReadDir(filepath.Dir(path))); len(left) != 1 || !bytes.Equal(pt.Must(os.ReadFile(path)), before) {
		t.Errorf("got %v, want only the earlier file, unchanged", left)
	}
}

func TestAnOddArchiveIsRefusedOrItsBadTakesAreCounted(t *testing.T) {
	h := newHistory(t)
	path, take, wav := h.export(t), "takes/"+h.homework+".json", "audio/"+h.homework+".wav"
	whole := pt.Must(os.ReadFile(path))
	edit := func(name, old, with string) []byte {
		all := members(path)
		if all[name] = bytes.ReplaceAll(all[name], []byte(old), []byte(with)); old == "" {
			all[name] = []byte(with)
		}
		return zipped(all)
	}
	var bomb bytes.Buffer
	z := zip.NewWriter(&bomb)
	pt.Must(z.CreateRaw(&zip.FileHeader{Name: "clearsay.json", Method: zip.Deflate, UncompressedSize64: 1 << 40}))
	pt.Check(z.Close())
	for name, c := range map[string]struct {
		data    []byte
		refusal string
		takes   int
	}{
		"empty":               {nil, "damaged", 0},
		"cut off":             {whole[:len(whole)/2], "damaged", 0},
		"another ZIP":         {zipped(map[string][]byte{"a.txt": nil}), "did not make it", 0},
		"a false size":        {bomb.Bytes(), "damaged", 0},
		"newer":               {edit("clearsay.json", `"version":2,"profiles"`, `"version":3,"profiles"`), "newer version", 0},
		"a path for an ID":    {edit("clearsay.json", h.homework, "../../escaped"), "damaged", 0},
		"a stray member":      {edit("notes/escaped", "", "x"), "", 5},
		"audio that is not":   {edit(wav, "", "junk"), "", 4},
		"a broken result":     {edit(take, `"words":[`, `"words":`), "", 4},
		"an unknown owner":    {edit(take, h.me, history.DeriveID("nobody")), "", 4},
		"advice out of range": {edit(take, `"baselines"`, `"advice":[{"words":[99]}],"baselines"`), "", 4},
	} {
		dir := t.TempDir()
		st, odd := pt.Open(t, filepath.Join(dir, "home")), filepath.Join(dir, "odd")
		pt.Check(os.WriteFile(odd, c.data, 0o600))
		got, err := archive.Import(t.Context(), st, odd, nil)
		if c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal) || len(pt.Must(st.Profiles())) > 0) {
			t.Errorf("%s: got %+v, %v, want %q and nothing stored", name, got, err, c.refusal)
		}
		if c.refusal == "" && (err != nil || got.Takes != c.takes || got.Damaged != 5-c.takes) {
			t.Errorf("%s: got %+v, %v, want %d of 5 takes", name, got, err, c.takes)
		}
		if got := pt.Must(os.ReadDir(dir)); len(got) != 2 {
			t.Errorf("%s: got %v, want nothing written outside the history", name, got)
		}
	}
}

func FuzzImport(f *testing.F) {
	h := newHistory(f)
	all, take := members(h.export(f)), "takes/"+h.homework+".json"
	f.Add(all["clearsay.json"], all[take])
	f.Fuzz(func(t *testing.T, index, entry []byte) {
		dir := t.TempDir()
		st, path := pt.Open(t, dir), filepath.Join(dir, "odd")
		pt.Check(os.WriteFile(path, zipped(map[string][]byte{"clearsay.json": index, take: entry, "audio/" + h.homework + ".wav": all["audio/"+h.homework+".wav"]}), 0o600))
		summary, _ := archive.Import(t.Context(), st, path, nil)
		if everything(st); pt.Must(st.Count(history.Query{})) > summary.Takes {
			t.Errorf("got more takes than the %d that were reported", summary.Takes)
		}
	})
}

func BenchmarkTenThousandTakes(b *testing.B) {
	h := newHistory(b)
	pt.Fill(h.Store, 10000, func(_ int, t *history.Take) { t.Profile = h.me })
	path := h.export(b)
	b.Run("export", func(b *testing.B) {
		for b.Loop() {
			h.export(b)
		}
	})
	b.Run("import", func(b *testing.B) {
		for b.Loop() {
			pt.Must(archive.Import(b.Context(), pt.Open(b, b.TempDir()), path, nil))
		}
	})
}
