package main

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/models"
	"clearsay/models/weights"
)

// runtimeFolders maps each supported os/arch to its folder in Microsoft's npm package.
var runtimeFolders = map[string]string{
	"linux/amd64":   "linux/x64",
	"linux/arm64":   "linux/arm64",
	"darwin/amd64":  "darwin/x64",
	"darwin/arm64":  "darwin/arm64",
	"windows/amd64": "win32/x64",
}

func plan(ctx context.Context, target string) ([]step, error) {
	folder, ok := runtimeFolders[target]
	if !ok {
		return nil, fmt.Errorf("ONNX Runtime %s has no library for %s", models.RuntimeVersion, target)
	}
	goos, _, _ := strings.Cut(target, "/")
	library := models.RuntimeName(goos)
	member := "package/bin/napi-v6/" + folder + "/" + library

	lexiconCode, err := buildID(ctx, "clearsay/engine/lexicon")
	if err != nil {
		return nil, err
	}
	weightsCode, err := buildID(ctx, "clearsay/models/weights")
	if err != nil {
		return nil, err
	}
	voices := step{name: "voices", needs: voicePins, build: copyVoices}
	for _, p := range voicePins {
		voices.makes = append(voices.makes, p.name)
	}
	return []step{
		{
			name: "ONNX Runtime", needs: []pin{runtimePin}, makes: []string{library}, method: member,
			build: func(downloads string, dir models.Dir) error {
				return dir.Write(library, extract(filepath.Join(downloads, runtimePin.name), member))
			},
		},
		{name: "dictionary", needs: []pin{dictionaryPin, vocabularyPin}, makes: []string{lexicon.File}, method: lexiconCode, build: buildLexicon},
		{name: "Whisper", needs: []pin{checkpointPin, vocabularyPin}, makes: weights.Files, method: weightsCode, build: weights.Build},
		voices,
	}, nil
}

// buildID returns the Go tool's hash of a package's source, its embedded files and all that it imports.
func buildID(ctx context.Context, pkg string) (string, error) {
	list := exec.CommandContext(ctx, "go", "list", "-export", "-f", "{{.BuildID}}", pkg)
	list.Stderr = os.Stderr
	id, err := list.Output()
	if err != nil {
		return "", fmt.Errorf("go list %s: %w", pkg, err)
	}
	return strings.TrimSpace(string(id)), nil
}

func buildLexicon(downloads string, dir models.Dir) error {
	f, err := os.Open(filepath.Join(downloads, dictionaryPin.name))
	if err != nil {
		return err
	}
	defer f.Close()
	vocabulary, err := os.Open(filepath.Join(downloads, vocabularyPin.name))
	if err != nil {
		return err
	}
	defer vocabulary.Close()
	return lexicon.Build(f, vocabulary, dir)
}

func copyVoices(downloads string, dir models.Dir) error {
	for _, p := range voicePins {
		if err := dir.Write(p.name, copyFrom(filepath.Join(downloads, p.name))); err != nil {
			return err
		}
	}
	return nil
}

// extract returns a function that writes out one member of a .tgz archive.
func extract(archive, member string) func(io.Writer) error {
	return func(w io.Writer) error {
		f, err := os.Open(archive)
		if err != nil {
			return err
		}
		defer f.Close()
		unzipped, err := gzip.NewReader(f)
		if err != nil {
			return err
		}
		for members := tar.NewReader(unzipped); ; {
			header, err := members.Next()
			if err != nil {
				return fmt.Errorf("looking for %s in %s: %w", member, archive, err)
			}
			if header.Name == member {
				_, err = io.Copy(w, members)
				return err
			}
		}
	}
}
