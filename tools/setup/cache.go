package main

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// A cache keeps pinned downloads under their own names.
type cache struct {
	dir  string
	from string // the user's own folder of downloads, or ""
	hub  string // the model hub's address
	log  io.Writer
}

var errNotPinned = errors.New("its SHA-256 is not the pinned one")

// get puts a pin's file in the cache, from the user's folder if it is there and else from the network.
func (c *cache) get(ctx context.Context, p pin) error {
	path := filepath.Join(c.dir, p.name)
	if verify(path, p) == nil {
		return nil
	}
	partial, own := path+".part", filepath.Join(c.from, p.name)
	var err error
	if _, missing := os.Stat(own); c.from != "" && missing == nil {
		if err := verify(own, p); err != nil {
			return fmt.Errorf("%s is damaged or is another version: %w", own, err)
		}
		fmt.Fprintln(c.log, "Copying", own)
		err = copyFile(partial, own)
	} else if p.npm != "" {
		err = c.npmPack(ctx, p, partial)
	} else {
		err = c.download(ctx, p, partial)
	}
	if err != nil {
		return fmt.Errorf("cannot get %s: %w\nRun make again to go on from here, "+
			"or put the file in a folder and add FROM=that/folder", p.name, err)
	}
	if err := verify(partial, p); err != nil {
		return errors.Join(fmt.Errorf("%s arrived damaged: %w; run make again to get it anew", p.name, err), os.Remove(partial))
	}
	return os.Rename(partial, path)
}

// npmPack leaves the registry, its mirror and its credentials to the user's own npm settings.
func (c *cache) npmPack(ctx context.Context, p pin, to string) error {
	work, err := os.MkdirTemp(c.dir, "npm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	fmt.Fprintf(c.log, "Downloading %s with npm (%.0f MB)\n", p.npm, float64(p.size)/1e6)
	npm := exec.CommandContext(ctx, "npm", "pack", "--ignore-scripts", "--loglevel=error", p.npm)
	npm.Dir, npm.Stderr = work, c.log
	if err := npm.Run(); err != nil {
		return fmt.Errorf("npm pack: %w", err)
	}
	return os.Rename(filepath.Join(work, p.name), to)
}

func verify(path string, p pin) error {
	hash := sha256.New()
	if err := copyFrom(path)(hash); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != p.sha256 {
		return errNotPinned
	}
	return nil
}

func copyFile(to, from string) error {
	f, err := os.Create(to)
	if err != nil {
		return err
	}
	return errors.Join(copyFrom(from)(f), f.Close())
}

// copyFrom returns a function that writes out the file at path.
func copyFrom(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		_, err = io.Copy(w, f)
		return err
	}
}
