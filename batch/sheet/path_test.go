package sheet

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAPathIsFoundHoweverItWasCopied(t *testing.T) {
	dir := t.TempDir()
	for cell, name := range map[string]string{
		`week 1\a.wav`:          "week 1/a.wav",
		`"""week 1\b.wav"""`:    "week 1/b.wav",
		`'week 1/c.wav'`:        "week 1/c.wav",
		`“d.wav”`:               "d.wav",
		`'e'`:                   "'e'",
		"\u202Af.wav":           "f.wav",
		"Jos\u00E9.wav":         "Jose\u0301.wav",
		"'Zoe\u0308.wav'":       "Zo\u00EB.wav",
		"caf\u00E9/n\u0303.wav": "cafe\u0301/\u00F1.wav",
		`"""` + filepath.Join(dir, "g.wav") + `"""`: "g.wav",
	} {
		path := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(name), 0o600))
		table, err := Parse(filepath.Join(dir, "list.csv"), []byte("audio\n"+cell), "audio")
		check(t, err)
		got, err := os.ReadFile(table.Rows[0].Path("audio"))
		if string(got) != name {
			t.Errorf("%s: got %q, %v, want the file %q", cell, got, err, name)
		}
	}
}
