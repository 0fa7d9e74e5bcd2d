package main

import (
	"context"
	"fmt"
	"os"
	"path"
	"strings"

	"clearsay/models"
)

// A step makes some of the model folder's files from pinned downloads.
type step struct {
	name   string
	needs  []pin
	makes  []string
	method string // changes when the same downloads would give other files
	build  func(downloads string, dir models.Dir) error
}

// run does nothing, and needs no download, if the step's files are whole and were made in the same way.
func (s step) run(ctx context.Context, downloads *cache, dir models.Dir) error {
	stamp := path.Join(models.Checksums, strings.ToLower(strings.ReplaceAll(s.name, " ", "-"))+".recipe")
	if made, err := os.ReadFile(dir.Path(stamp)); err == nil && string(made) == s.recipe() && s.check(dir) == nil {
		return nil
	}
	// An interrupted build must not pass for the one before it.
	if err := os.RemoveAll(dir.Path(stamp)); err != nil {
		return err
	}
	for _, p := range s.needs {
		if err := downloads.get(ctx, p); err != nil {
			return err
		}
	}
	fmt.Fprintln(downloads.log, "Preparing", s.name)
	if err := s.build(downloads.dir, dir); err != nil {
		return err
	}
	if err := s.check(dir); err != nil {
		return err
	}
	return os.WriteFile(dir.Path(stamp), []byte(s.recipe()), 0o644)
}

func (s step) recipe() string {
	lines := []string{s.method}
	for _, p := range s.needs {
		lines = append(lines, p.sha256+"  "+p.name)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s step) check(dir models.Dir) error {
	for _, name := range s.makes {
		if _, err := dir.Check(name); err != nil {
			return err
		}
	}
	return nil
}
