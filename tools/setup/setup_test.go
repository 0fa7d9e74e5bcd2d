package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"clearsay/models"
)

var (
	content = bytes.Repeat([]byte("0123456789"), 1000)
	sample  = hubPin("owner/model/resolve/abc/weights.bin", int64(len(content)), fmt.Sprintf("%x", sha256.Sum256(content)))
)

func serveWhole(w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// newCache returns a cache whose hub answers with each handler in turn, and a list of the ranges asked for.
func newCache(t *testing.T, handlers ...http.HandlerFunc) (*cache, func() []string) {
	var mu sync.Mutex
	var ranges []string
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		ranges = append(ranges, r.Header.Get("Range"))
		if len(ranges) > len(handlers) || r.URL.Path != "/"+sample.hub {
			http.NotFound(w, r)
			return
		}
		handlers[len(ranges)-1](w, r)
	}))
	t.Cleanup(hub.Close)
	return &cache{dir: t.TempDir(), hub: hub.URL, log: new(strings.Builder)}, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(ranges)
	}
}

func put(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestGet(t *testing.T) {
	cutOff := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(content)))
		_, _ = w.Write(content[:3000])
	}
	noRanges := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) }
	busy := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }

	for name, c := range map[string]struct {
		cached     map[string][]byte
		hub        []http.HandlerFunc
		wantRanges []string
	}{
		"from nothing":          {nil, []http.HandlerFunc{serveWhole}, []string{"bytes=0-"}},
		"cached":                {map[string][]byte{"weights.bin": content}, nil, nil},
		"cached but damaged":    {map[string][]byte{"weights.bin": content[1:]}, []http.HandlerFunc{serveWhole}, []string{"bytes=0-"}},
		"an earlier run's part": {map[string][]byte{"weights.bin.part": content[:4000]}, []http.HandlerFunc{serveWhole}, []string{"bytes=4000-"}},
		"a part that is whole":  {map[string][]byte{"weights.bin.part": content}, nil, nil},
		"connection lost":       {nil, []http.HandlerFunc{cutOff, serveWhole}, []string{"bytes=0-", "bytes=3000-"}},
		"no ranges":             {map[string][]byte{"weights.bin.part": content[:4000]}, []http.HandlerFunc{noRanges}, []string{"bytes=4000-"}},
		"busy hub":              {nil, []http.HandlerFunc{busy, serveWhole}, []string{"bytes=0-", "bytes=0-"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			downloads, ranges := newCache(t, c.hub...)
			for name, data := range c.cached {
				put(t, downloads.dir, name, data)
			}
			if err := downloads.get(t.Context(), sample); err != nil {
				t.Fatal(err)
			}
			if got, _ := os.ReadFile(filepath.Join(downloads.dir, sample.name)); !bytes.Equal(got, content) {
				t.Errorf("got %d bytes, want the %d pinned", len(got), len(content))
			}
			if got := ranges(); !slices.Equal(got, c.wantRanges) {
				t.Errorf("got requests %q, want %q", got, c.wantRanges)
			}
			if got := fmt.Sprint(downloads.log); len(c.hub) > 0 && !strings.Contains(got, "weights.bin: 100%") {
				t.Errorf("got progress %q, want it to reach 100%%", got)
			}
		})
	}
}

func TestWrongBytesAreNeverKept(t *testing.T) {
	downloads, _ := newCache(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "Please sign in") }, serveWhole)
	if err := downloads.get(t.Context(), sample); !errors.Is(err, errNotPinned) {
		t.Errorf("got %v, want %v", err, errNotPinned)
	}
	if left, _ := os.ReadDir(downloads.dir); len(left) > 0 {
		t.Errorf("got %v in the cache, want nothing", left)
	}
	if err := downloads.get(t.Context(), sample); err != nil {
		t.Errorf("second run: got %v, want success", err)
	}
}

func TestRefusalIsNotRetriedAndNamesTheWayOut(t *testing.T) {
	downloads, ranges := newCache(t)
	err := downloads.get(t.Context(), sample)
	if !errors.Is(err, errRefused) || !strings.Contains(err.Error(), "FROM=") || len(ranges()) != 1 {
		t.Errorf("got %v after %d requests, want one refusal that mentions FROM=", err, len(ranges()))
	}
}

func TestUsersFolderReplacesTheNetwork(t *testing.T) {
	downloads, ranges := newCache(t)
	downloads.from = t.TempDir()
	put(t, downloads.from, sample.name, content[1:])
	if err := downloads.get(t.Context(), sample); !errors.Is(err, errNotPinned) || !strings.Contains(err.Error(), downloads.from) {
		t.Errorf("got %v, want an error that names the damaged file", err)
	}
	put(t, downloads.from, sample.name, content)
	if err := downloads.get(t.Context(), sample); err != nil || len(ranges()) > 0 {
		t.Errorf("got %v after %d requests, want success with none", err, len(ranges()))
	}
}

func TestStepRunsOnlyWhenSomethingChanged(t *testing.T) {
	downloads, _ := newCache(t, serveWhole)
	dir, builds := models.Dir(t.TempDir()), 0
	s := step{name: "Test step", needs: []pin{sample}, makes: []string{"out"}, method: "first"}
	s.build = func(downloads string, dir models.Dir) error {
		builds++
		return dir.Write("out", copyFrom(filepath.Join(downloads, sample.name)))
	}
	other := hubPin("other.bin", 0, fmt.Sprintf("%x", sha256.Sum256(nil)))
	for _, c := range []struct {
		change string
		make   func()
		want   int
	}{
		{"a first run", func() {}, 1},
		{"nothing", func() {}, 0},
		{"new code", func() { s.method = "second" }, 1},
		{"a new input", func() { s.needs = append(s.needs, other) }, 1},
		{"a damaged output", func() { put(t, string(dir), "out", content[1:]) }, 1},
		{"an emptied cache", func() { downloads.dir = t.TempDir() }, 0},
	} {
		builds = 0
		c.make()
		if err := s.run(t.Context(), downloads, dir); err != nil || builds != c.want {
			t.Errorf("after %s: got %d builds and error %v, want %d and none", c.change, builds, err, c.want)
		}
	}
}
