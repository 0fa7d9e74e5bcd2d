package bundle_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"clearsay/models/bundle"
)

func shippedFiles(t *testing.T) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	names, _ := fs.Glob(bundle.FS, "*")
	for _, name := range names {
		data, err := fs.ReadFile(bundle.FS, name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func open(t *testing.T, files fs.FS) *bundle.Bundle {
	t.Helper()
	b, err := bundle.Open(files)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAChangeToAnyFileChangesTheModelsName(t *testing.T) {
	shipped := open(t, bundle.FS).Name
	for name := range shippedFiles(t) {
		files := shippedFiles(t)
		files[name].Data[len(files[name].Data)/2]++
		if open(t, files).Name == shipped {
			t.Errorf("with %s changed: got the name %s, want another", name, shipped)
		}
	}
	files := shippedFiles(t)
	files["held-out.txt"] = &fstest.MapFile{Data: []byte("a speaker")}
	if got := open(t, files).Name; got != shipped {
		t.Errorf("with a note beside the files: got %s, want %s", got, shipped)
	}
}

func TestAMissingFileOrAnUnknownFieldIsNamed(t *testing.T) {
	b := open(t, fstest.MapFS{"marks.json": {Data: []byte(`{"misspelt": 1}`)}})
	for name, want := range map[string]string{"marks.json": "misspelt", "other.json": "no other.json"} {
		err := b.Decode(name, &struct{ Known int }{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
}
