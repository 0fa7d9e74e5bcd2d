// Package assets holds the English to practise, and the icon: the library of prompts, the drills, and words that show
// each sound. The slices that it returns are shared, and must not be changed.
package assets

import (
	"embed"
	"strings"
	"sync"
)

//go:embed text
var files embed.FS

// record is a line of a file in text/, cut at its bars, with the "# heading" above it cut the same way.
type record struct {
	heading, fields []string
}

// load returns a function that reads a file's records once, when they are first needed.
func load[T any](name string, convert func(record) T) func() []T {
	return sync.OnceValue(func() []T {
		data, err := files.ReadFile("text/" + name)
		if err != nil {
			panic(err)
		}
		var all []T
		var heading []string
		for line := range strings.Lines(string(data)) {
			line = strings.TrimSpace(line)
			if title, ok := strings.CutPrefix(line, "# "); ok {
				heading = strings.Split(title, " | ")
			} else if line != "" {
				all = append(all, convert(record{heading, strings.Split(line, " | ")}))
			}
		}
		return all
	})
}
