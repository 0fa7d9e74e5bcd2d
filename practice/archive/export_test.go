package archive_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"clearsay/engine/result"
	"clearsay/practice/archive"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
)

func TestADamagedTakeIsReportedAndTheRestIsExported(t *testing.T) {
	st := pt.Open(t, pt.Version1Home(t))
	noResult, noAudio := pt.Titled(st, "b.wav", true).Take, pt.Titled(st, "read", false).Take
	db := pt.Must(sql.Open("sqlite3", filepath.Join(st.Dir(), "clearsay.db")))
	pt.Must(db.Exec("UPDATE results SET result = '{' WHERE take = (SELECT seq FROM takes WHERE id = ?)", noResult.ID))
	pt.Check(errors.Join(db.Close(), os.WriteFile(st.AudioPath(noAudio.ID), []byte("junk"), 0o600)))

	path, other := filepath.Join(t.TempDir(), "all"+archive.Ext), pt.Open(t, t.TempDir())
	got := pt.Must(archive.Export(t.Context(), st, path, nil))
	if want := []archive.Omission{{Take: noAudio, Audio: true}, {Take: noResult, Result: true}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	summary := pt.Must(archive.Import(t.Context(), other, path, nil))
	sound, scores := pt.Must(other.Take(noResult.ID)), pt.Must(other.Take(noAudio.ID))
	if summary.Takes != 21 || sound.Status != history.Waiting || !sound.HasAudio || scores.Band != noAudio.Band {
		t.Errorf("got %+v, %+v and %+v, want every take, with what was left of those two", summary, sound, scores)
	}
}

func TestAnArchiveHoldsNoFolderOfItsComputer(t *testing.T) {
	st := pt.Open(t, pt.Version1Home(t))
	class := pt.Must(st.Classes())[0].ID
	for i, folder := range []string{`C:\Users\secret name\`, `\\secret\share\`, "/home/secret: 7/", "../secret/", "D:/secret/"} {
		path := folder + "take.wav"
		failed := result.Result{
			Status: result.Error, Audio: path, Extra: map[string]string{"copy": path, "sound": "/θ/ or 1/2"},
			ReasonArgs: map[string]string{"Path": path, "Text": "open " + strings.ReplaceAll(path, ": 7", "") + ": denied"},
		}
		pt.Must(st.Save(history.Take{Class: class, Learner: fmt.Sprint(i), Title: path}, nil, failed))
	}
	var all []byte
	for _, data := range members(sample{Store: st}.export(t)) {
		all = append(all, data...)
	}
	for _, folder := range []string{"secret", "/tmp", st.Dir()} {
		if i := bytes.Index(all, []byte(folder)); i >= 0 {
			t.Errorf("got %q, want no folder", all[max(i-40, 0):i+40])
		}
	}
	for _, kept := range []string{"gone.wav", "open take.wav: denied", "/θ/ or 1/2"} {
		if !bytes.Contains(all, []byte(kept)) {
			t.Errorf("the archive has lost %q", kept)
		}
	}
}
