package classroom

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clearsay/batch/sheet"
	pt "clearsay/practice/practicetest"
)

func folder(t *testing.T, files map[string]string) string {
	dir := filepath.Join(t.TempDir(), "Класс 7")
	for name, content := range files {
		pt.Check(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		pt.Check(os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func listing(c *Collection) string {
	var rows []string
	for _, r := range c.files {
		if r.open {
			r.Text = "?"
		}
		rows = append(rows, fmt.Sprintf("%s:%s:%s", r.learner, filepath.Base(r.Path), r.Text))
	}
	return strings.Join(rows, " | ")
}

func TestAFolderNamesItsLearners(t *testing.T) {
	c := pt.Must(Collect([]string{folder(t, map[string]string{
		"Learner 1.WAV": "", "Learner 1.txt": "\ufeffI think so.\r\n", "Learner 2/week/a.m4a": "", "Learner 2/b.wma": "", "a.clearsay-handin": "",
		"._Learner 1.WAV": "", "__MACOSX/a.wav": "", "Thumbs.db": "", "photo.jpg": "", "register.csv": "name,present\nLearner 1,yes",
	})}))
	if got, want := listing(c), "Learner 1:Learner 1.WAV:I think so. | Learner 2:b.wma:? | Learner 2:a.m4a:?"; got != want || len(c.handIns) != 1 || c.WithoutText() != 2 {
		t.Errorf("got %q and %v, want %q and one hand-in", got, c.handIns, want)
	}
}

func TestAClassListIsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "Learner 1:a.wav:Yes, I think so. | Learner 2:b.wav:"
	for name, list := range map[string]string{
		"clean":       "learner,audio,text\nLearner 1,a.wav,\"Yes, I think so.\"\nLearner 2,sub/b.wav,\n",
		"Excel":       "\ufeffClass 7;;\r\n;;\r\nName; Recording ;Prompt\r\nLearner 1;a.wav;Yes, I think so.\r\nLearner 2;sub\\b.wav;\r\n;;\r\n",
		"split names": "File name\tFirst name\tLast name\tSentence\na.wav\tLearner\t1\tYes, I think so.\nsub/b.wav\tLearner\t2\n",
	} {
		dir := folder(t, map[string]string{"list.csv": list, "a.wav": "", "sub/b.wav": ""})
		for _, path := range []string{dir, filepath.Join(dir, "list.csv")} {
			if got := listing(pt.Must(Collect([]string{path}))); got != want {
				t.Errorf("%s, %s: got %q, want %q", name, filepath.Base(path), got, want)
			}
		}
	}
}

func TestARecordingThatTheListForgotIsNotLost(t *testing.T) {
	dir := folder(t, map[string]string{"list.csv": "audio\na.wav\n", "a.wav": "", "late.wav": ""})
	if got, want := listing(pt.Must(Collect([]string{dir}))), "a:a.wav:? | late:late.wav:?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFoldersListMayBeAWorkbook(t *testing.T) {
	dir := folder(t, map[string]string{"a.wav": "", "locked.xlsx": "\xD0\xCF\x11\xE0", "~$list.xlsx": "\xFF"})
	for _, name := range []string{"list.xlsx", "list.csv"} {
		pt.Check(sheet.Export(filepath.Join(dir, name), [][]string{{"learner", "audio"}, {name, "a.wav"}}))
		if got, want := listing(pt.Must(Collect([]string{dir}))), name+":a.wav:?"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatCannotBeAClassIsRefusedWithItsCause(t *testing.T) {
	for want, c := range map[string]struct {
		files map[string]string
		open  string
	}{
		"no recordings there":   {map[string]string{"a.pdf": ""}, ""},
		"two class lists":       {map[string]string{"a.csv": "audio\na.wav", "b.csv": "audio\na.wav"}, ""},
		"no column named audio": {map[string]string{"a.csv": "name,text\nLearner 1,Hello"}, "a.csv"},
		"lists no recordings":   {map[string]string{"a.csv": "audio,text\n"}, "a.csv"},
		"CSV UTF-8":             {map[string]string{"a.xlsx": "PK\x03\x04"}, "a.xlsx"},
		"a.txt cannot be read":  {map[string]string{"a.wav": "", "a.txt": "caf\xe9"}, ""},
		"added at once":         {map[string]string{"a.csv": "audio\n" + strings.Repeat("a.wav\n", MaxRecordings+1)}, "a.csv"},
	} {
		if _, err := Collect([]string{filepath.Join(folder(t, c.files), c.open)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
