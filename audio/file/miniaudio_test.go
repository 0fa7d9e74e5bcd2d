package file

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheDeclarationsAreThoseThatMalgoCompiles(t *testing.T) {
	folder, err := exec.CommandContext(t.Context(), "go", "list", "-f", "{{.Dir}}", "github.com/gen2brain/malgo").Output()
	if err != nil {
		t.Fatal(err)
	}
	text := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(data), "\r", "")
	}
	header := text(filepath.Join(strings.TrimSpace(string(folder)), "miniaudio.h"))
	for _, declaration := range strings.Split(strings.TrimSpace(text("miniaudio_excerpt.h")), "\n\n")[1:] {
		if !strings.Contains(header, declaration) {
			t.Errorf("got a miniaudio.h without this, want the excerpt to match it:\n%s", declaration)
		}
	}
}
