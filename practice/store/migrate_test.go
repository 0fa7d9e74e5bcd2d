package store_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/home"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// rawDatabase opens a database file with none of the store's checks.
func rawDatabase(t *testing.T, path ...string) *sql.DB {
	db := pt.Must(sql.Open("sqlite3", filepath.Join(path...)))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func number(db *sql.DB, query string) (n int) {
	pt.Check(db.QueryRow(query).Scan(&n))
	return n
}

func TestVersion1OpensWhole(t *testing.T) {
	dir := pt.Version1Home(t)
	pt.Check(pt.Must(store.Open(dir)).Close())
	st := pt.Open(t, dir)
	pt.CheckVersion1Takes(t, st)
	profiles, lessons, classes := pt.Must(st.Profiles()), pt.Must(st.Lessons()), pt.Must(st.Classes())
	read, free := pt.Titled(st, "read", false), pt.Titled(st, "What did you do today?", false)
	ratings, pupils := pt.Must(st.Ratings()), pt.Must(st.Pupils())
	clip := pt.Must(st.Record(ratings[0].Clip))
	class := pt.Must(st.Assignment(pt.Titled(st, "b.wav", true).Take.Assignment))
	for name, c := range map[string][2]any{
		"profiles":       {profiles[0].Name + ", " + profiles[1].Name, "Learner One, Ученик Two"},
		"lessons":        {lessons[0].Title + ", " + lessons[1].Title, "My own text, Week 1"},
		"shared lessons": {len(pt.Must(st.LessonsOf(profiles[1].ID))), 2},
		"classes":        {fmt.Sprint(classes[1].Title, classes[1].Learners, classes[1].Takes), "Class 74 5"},
		"assignment":     {class.Text, read.Take.Prompt},
		"pupils":         {len(pupils), 5},
		"a clip's l1":    {clip.Take.Learner + " " + clip.Result.Extra["l1"], "Pupil Two Korean"},
		"ratings":        {fmt.Sprint(len(ratings), ratings[0].Band, ratings[0].Kind, ratings[3].Flag), "6C1poor_audio"},
		"cuts":           {len(pt.Must(st.Cuts())), 3},
		"settings":       {len(pt.Must(st.Settings())), 5},
		"lesson items":   {[]int{read.Take.Item, free.Take.Item}, []int{2, 3}},
		"edits":          {read.Edits, progress.Edits{{Token: 1, Word: "think", Phone: phone.TH}, {Token: 8, Word: "light"}}},
		"transcript":     {strings.Contains(free.Choices.Transcript, "sheep"), true},
		"model":          {read.Take.Scale, history.Scale{Model: pt.Version1Model, Name: "default"}},
		"embedding":      {len(read.Result.Embedding) > 0, true},
		"interrupted":    {pt.Titled(st, "interrupted", false).Take.Status, history.Waiting},
		"a part":         {pt.Titled(st, "a part", false).Result.Reason, result.UnderHalfSaid},
		"sounds":         {sound(st, profiles[0].ID, phone.IH).Heard[phone.IY] > 0, true},
		"a failure": {
			messages.Reason(pt.Titled(st, "gone.wav", true).Result),
			"/tmp/teacher/Class 7/gone.wav cannot be read: there is no such file",
		},
		"its cause":   {strings.Contains(messages.Reason(pt.Titled(st, "broken.wav", true).Result), "it is not a recording"), true},
		"broken keys": {number(st.DB(), "SELECT count(*) FROM pragma_foreign_key_check"), 0},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestAMigratedDatabaseHasTheSchemaOfANewOneAndNoEnglish(t *testing.T) {
	migrated, fresh := pt.Open(t, pt.Version1Home(t)), pt.Open(t, t.TempDir())
	schema := func(st *store.Store) (all string) {
		pt.Check(st.DB().QueryRow("SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema").Scan(&all))
		return all
	}
	if got, want := schema(migrated), schema(fresh); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	database := contents(migrated.Dir())["clearsay.db"]
	for _, sentence := range []string{"No speech was heard", "not been scored", "sounded like", "cannot be read", `"tip"`} {
		if bytes.Contains(database, []byte(sentence)) {
			t.Errorf("the database still has %q", sentence)
		}
	}
}

func TestTheBackupIsVersion1AndGoesWithTheFirstDeletion(t *testing.T) {
	st := pt.Open(t, pt.Version1Home(t))
	backup := rawDatabase(t, st.Dir(), "backups", "clearsay-version-1.db")
	version, results := number(backup, "PRAGMA user_version"), number(backup, "SELECT count(*) FROM results")
	if version != 1 || results != 20 {
		t.Errorf("got version %d with %d results, want 1 and 20", version, results)
	}
	pt.Check(backup.Close())
	pt.Check(st.DeleteTake(pt.Titled(st, "other text", false).Take.ID))
	assertGone(t, st, "porridge")
}

func TestADamagedResultDoesNotStopTheMigration(t *testing.T) {
	dir := pt.Version1Home(t)
	pt.Must(rawDatabase(t, dir, "clearsay.db").Exec(
		"UPDATE results SET result = '{' WHERE take IN (SELECT seq FROM takes WHERE title = 'b.wav')"))
	got := pt.Titled(pt.Open(t, dir), "b.wav", true).Take
	if got.Status != history.Waiting || !got.HasAudio || got.Seconds == 0 {
		t.Errorf("got %+v, want it waiting to be scored, with its audio", got)
	}
}

func TestAMigrationThatCannotFinishChangesNothing(t *testing.T) {
	for name, hinder := range map[string]func(dir string) (mend func() error){
		"an older copy is running": func(dir string) func() error {
			older := flock.New(filepath.Join(dir, "clearsay.lock"))
			pt.Check(older.RLock())
			return older.Close
		},
		"no backup can be made": func(dir string) func() error {
			pt.Check(os.WriteFile(filepath.Join(dir, "backups"), nil, 0o600))
			return func() error { return os.Remove(filepath.Join(dir, "backups")) }
		},
		"its last step fails": func(dir string) func() error {
			db := rawDatabase(t, dir, "clearsay.db")
			pt.Must(db.Exec("INSERT INTO ratings VALUES ('no such clip', 'Rater', 'B1', '', 0)"))
			return func() error {
				_, err := db.Exec("DELETE FROM ratings WHERE clip = 'no such clip'")
				return err
			}
		},
	} {
		dir := pt.Version1Home(t)
		mend := hinder(dir)
		before := contents(dir)["clearsay.db"]
		_, err := store.Open(dir)
		if err == nil || !bytes.Equal(contents(dir)["clearsay.db"], before) {
			t.Errorf("%s: got %v, want an error and the database as it was", name, err)
		}
		pt.Check(mend())
		pt.CheckVersion1Takes(t, pt.Open(t, dir))
	}
}

func TestVersion1sCalibrationsGiveItsBands(t *testing.T) {
	st := pt.Open(t, pt.Version1Home(t))
	kept := pt.Titled(st, "under a layer", false)
	st.UseScale(pt.Version1Model, *pt.Must(band.ReadFile(pt.Version1("calibration-with-layer.json"), pt.Version1Model)))
	got := pt.Titled(st, "under a layer", false)
	if got.Take.Band != kept.Take.Band || math.Abs(got.Take.Score-kept.Take.Score) > 1e-6 || got.Take.OlderModel {
		t.Errorf("with the layer: got %+v, want %+v", got.Take, kept.Take)
	}
	st.UseScale(pt.Version1Model, *pt.Must(home.LoadCalibration(st.Dir(), pt.Version1Model)))
	got = pt.Titled(st, "no audio", false)
	if got.Take.Band != "C1" || got.Take.Scale.Name != "ratings of 2 March 2026" {
		t.Errorf("with the map: got %+v, want C1 on the teacher's scale", got.Take)
	}
}
