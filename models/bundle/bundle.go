// Package bundle holds everything that the project fitted: graphs, thresholds and the default calibration.
// The model's name is a hash of all of it, so a change to any number makes old scores and calibrations out of date.
package bundle

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"sync"
)

// The files of a bundle, here or in a cross-validation fold's folder. docs/training.md says what fits each.
const (
	Frames      = "frames.onnx"
	Scorer      = "scorer.onnx"
	Voices      = "speaker.onnx"
	Speaker     = "speaker.json"
	Calibration = "calibration.json"
	Delivery    = "delivery.json"
	Verdict     = "verdict.json"
	Refusal     = "refusal.json"
	Transcript  = "transcript.json"
	Free        = "free.json"
	TextFree    = "textfree.json"
	Whisper     = "whisper.json"
)

// FS holds the shipped bundle's files.
//
//go:embed *.onnx *.json
var FS embed.FS

// Bundle is the files of one model, in memory.
type Bundle struct {
	// Name is the model's name, as results and calibrations record it.
	Name  string
	files map[string][]byte
}

// Shipped returns the bundle that is compiled in.
var Shipped = sync.OnceValues(func() (*Bundle, error) { return Open(FS) })

// Open reads the graphs and JSON files of a folder.
func Open(folder fs.FS) (*Bundle, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, fmt.Errorf("cannot read the model bundle: %w", err)
	}
	b, sum := &Bundle{files: map[string][]byte{}}, crc32.NewIEEE()
	for _, entry := range entries {
		name := entry.Name()
		if path.Ext(name) != ".onnx" && path.Ext(name) != ".json" {
			continue
		}
		b.files[name], err = fs.ReadFile(folder, name)
		if err != nil {
			return nil, fmt.Errorf("cannot read the model bundle: %w", err)
		}
		_, _ = sum.Write([]byte(name))
		_, _ = sum.Write(b.files[name])
	}
	b.Name = fmt.Sprintf("clearsay-%08x", sum.Sum32())
	return b, nil
}

// File returns the contents of one of the bundle's files.
func (b *Bundle) File(name string) ([]byte, error) {
	data, found := b.files[name]
	if !found {
		return nil, fmt.Errorf("the model bundle has no %s", name)
	}
	return data, nil
}

// Decode reads one of the bundle's JSON files into a value, which must have a field for everything in the file.
func (b *Bundle) Decode(name string, into any) error {
	data, err := b.File(name)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("the model bundle's %s is damaged: %w", name, err)
	}
	return nil
}
