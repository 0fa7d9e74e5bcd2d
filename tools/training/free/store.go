package main

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"clearsay/audio"
	"clearsay/engine/acoustic"
	"clearsay/engine/chunk"
	"clearsay/engine/whisper"
	"clearsay/output"
	"clearsay/tools/training/layers"
)

// store keeps Whisper's answers in a folder, by the sound that they are for. A run that was stopped goes on where
// it was, and a run with other bundles costs almost nothing.
type store struct {
	acoustic.Pretrained
	folder string
	// table is prepare's frames.i8, and takes says by ID what is in it.
	table *os.File
	takes map[string]encoded
	// known maps a chunk's key to its first row in the table.
	known sync.Map
}

// openStore puts a store in front of Whisper. prepared is the folder that prepare wrote to.
func openStore(pretrained acoustic.Pretrained, folder, prepared string) (*store, error) {
	s := &store{Pretrained: pretrained, folder: folder, takes: map[string]encoded{}}
	index, err := os.Open(filepath.Join(prepared, "encoded.jsonl"))
	if err != nil {
		return nil, err
	}
	defer index.Close()
	lines := bufio.NewScanner(index)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		var take struct {
			ID string
			encoded
		}
		if json.Unmarshal(lines.Bytes(), &take) == nil {
			s.takes[take.ID] = take.encoded
		}
	}
	s.table, err = os.Open(filepath.Join(prepared, "frames.i8"))
	return s, errors.Join(err, lines.Err(), os.MkdirAll(folder, 0o750))
}

// Close leaves Whisper open, since the engines of all folds share it.
func (s *store) Close() {}

// Warm loads nothing, since the store may have every answer.
func (s *store) Warm(bool) error { return nil }

func key(samples audio.Samples) string {
	data, _ := binary.Append(nil, binary.LittleEndian, []float32(samples))
	return fmt.Sprintf("%.12x", sha256.Sum256(data))
}

func chunks(samples audio.Samples) []chunk.Chunk {
	var cutter chunk.Cutter
	return append(cutter.Feed(samples), cutter.Finish()...)
}

// reuse notes where a recording's layers are, if prepare has encoded it under that ID.
func (s *store) reuse(id string, samples audio.Samples) {
	take, found := s.takes[id]
	if !found {
		return
	}
	row := take.Offset
	for _, c := range chunks(samples) {
		s.known.Store(key(c.Samples), row)
		row += len(c.Levels)
	}
}

// prepared returns a take of prepare's. It has no frames if prepare has not encoded it.
func (s *store) prepared(id string) (take encoded, err error) {
	take = s.takes[id]
	take.layers, err = s.readRows(take.Offset, len(take.At))
	return take, err
}

func (s *store) readRows(first, rows int) ([]float32, error) {
	data := make([]byte, rows*whisper.FrameSize)
	_, err := s.table.ReadAt(data, int64(first)*whisper.FrameSize)
	return expand(data), err
}

func expand(data []byte) []float32 {
	values := make([]int8, len(data))
	for i, b := range data {
		values[i] = int8(b) //nolint:gosec // the bytes are signed
	}
	return layers.Expand(values)
}

func (s *store) Encode(ctx context.Context, samples audio.Samples) ([]float32, error) {
	name := key(samples)
	known, _ := s.known.Load(name)
	if row, found := known.(int); found {
		return s.readRows(row, whisper.Frames(len(samples)))
	}
	data, err := s.keep(name+".i8", func() ([]byte, error) {
		values, err := s.Pretrained.Encode(ctx, samples)
		if err != nil {
			return nil, err
		}
		return binary.Append(nil, binary.LittleEndian, layers.Compand(values))
	})
	return expand(data), err
}

func (s *store) Transcribe(ctx context.Context, samples audio.Samples, values []float32) (acoustic.Transcript, error) {
	return keepJSON(s, key(samples)+".transcript", func() (acoustic.Transcript, error) {
		return s.Pretrained.Transcribe(ctx, samples, values)
	})
}

func (s *store) Language(ctx context.Context, samples audio.Samples, values []float32) (acoustic.Language, error) {
	return keepJSON(s, key(samples)+".language", func() (acoustic.Language, error) {
		return s.Pretrained.Language(ctx, samples, values)
	})
}

// keep returns a stored file, and first makes it if it is not there.
func (s *store) keep(name string, compute func() ([]byte, error)) ([]byte, error) {
	path := filepath.Join(s.folder, name)
	data, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	data, err = compute()
	if err != nil {
		return nil, err
	}
	return data, output.WriteBytes(path, data)
}

func keepJSON[T any](s *store, name string, compute func() (T, error)) (value T, err error) {
	data, err := s.keep(name, func() ([]byte, error) {
		computed, err := compute()
		if err != nil {
			return nil, err
		}
		return json.Marshal(computed)
	})
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(data, &value)
	return value, err
}
