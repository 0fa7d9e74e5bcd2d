package archive

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/result"
	"clearsay/practice/history"
)

var errNotOurs = messages.Fault("archive.not_ours")

type reader struct {
	index
	zip   *zip.ReadCloser
	files map[string]*zip.File
}

func open(path, format string) (*reader, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	z, err := zip.OpenReader(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	}
	r := &reader{zip: z, files: map[string]*zip.File{}}
	if err == nil {
		err = r.readIndex(format, info.Size())
		if err != nil {
			_ = z.Close()
		}
	} else {
		err = errNotOurs
	}
	if err != nil {
		return nil, messages.Fault("cannot_open", "Name", filepath.Base(path), "Cause", err)
	}
	return r, nil
}

func (r *reader) readIndex(format string, size int64) error {
	var unpacked float64
	for _, f := range r.zip.File {
		r.files[f.Name] = f
		unpacked += float64(f.UncompressedSize64)
	}
	if unpacked > maxWAVBytes+maxExpansion*float64(size) {
		return errNotOurs
	}
	err := r.readJSON(indexName, &r.index)
	switch {
	case r.Version > version:
		return messages.Fault("newer_file")
	case err != nil || r.Version < 1:
		return errNotOurs
	case r.Format == format:
		slices.Reverse(r.Lessons)
		if r.Version == 1 {
			for _, c := range r.Classes {
				r.Assignments = append(r.Assignments, c.FirstAssignment())
			}
		}
		return r.checkIndex()
	case r.Format == handInFormat:
		return messages.Fault("archive.is_hand_in")
	case r.Format == archiveFormat:
		return messages.Fault("archive.is_history")
	}
	return errNotOurs
}

// checkIndex refuses an odd index before anything is stored.
func (r *reader) checkIndex() error {
	ids := slices.Clone(r.Takes)
	for i, p := range r.Profiles {
		name, err := history.CleanName(p.Name)
		if err != nil {
			return errNotOurs
		}
		r.Profiles[i].Name, ids = name, append(ids, p.ID)
	}
	for _, c := range r.Classes {
		ids = append(ids, c.ID)
	}
	for _, l := range r.Lessons {
		ids = append(ids, l.ID)
		owned := slices.ContainsFunc(r.Profiles, func(p history.Profile) bool { return p.ID == l.Owner })
		if len(l.Items) == 0 || l.Owner != "" && !owned {
			return errNotOurs
		}
	}
	classes := map[string]bool{}
	for _, c := range r.Classes {
		classes[c.ID] = true
	}
	for _, p := range r.Pupils {
		ids = append(ids, p.ID)
		if !classes[p.Class] {
			return errNotOurs
		}
	}
	for _, a := range r.Assignments {
		if !classes[a.Class] || !history.ValidID(a.ID) {
			return errNotOurs
		}
	}
	seen := map[string]bool{}
	for _, id := range ids {
		if !history.ValidID(id) || seen[id] {
			return errNotOurs
		}
		seen[id] = true
	}
	return nil
}

// read returns a member's bytes. The ZIP reader checks them against the stated size and checksum.
func (r *reader) read(name string, limit uint64) ([]byte, error) {
	f := r.files[name]
	if f == nil || f.UncompressedSize64 > limit {
		return nil, errNotOurs
	}
	member, err := f.Open()
	if err != nil {
		return nil, errNotOurs
	}
	defer func() { _ = member.Close() }()
	data, err := io.ReadAll(member)
	if err != nil {
		return nil, errNotOurs
	}
	return data, nil
}

func (r *reader) readJSON(name string, v any) error {
	data, err := r.read(name, maxJSONBytes)
	if err != nil || json.Unmarshal(data, v) != nil {
		return errNotOurs
	}
	return nil
}

func (r *reader) entry(id string) (entry, error) {
	var e entry
	if err := r.readJSON(takeName(id), &e); err != nil {
		return e, err
	}
	kinds := []history.Kind{history.Practice, history.LevelCheck, history.Drill, history.Clip, history.Recovered}
	if e.Take.ID != id || !slices.Contains(kinds, e.Take.Kind) || !plausible(e.Result) {
		return e, errNotOurs
	}
	e.Result.Embedding = e.Embedding
	if r.Version == 1 {
		e.UpgradeVersion1(e.Version1Marks)
	}
	return e, nil
}

// plausible checks what screens and reports take on trust from the engine: times and indices in range.
func plausible(r result.Result) bool {
	within := func(t float64) bool { return t >= 0 && t <= audio.MaxSeconds+1 }
	for _, w := range r.Words {
		if !within(w.Start) || !within(w.End) {
			return false
		}
	}
	for _, a := range r.Advice {
		if slices.ContainsFunc(a.Words, func(i int) bool { return i < 0 || i >= len(r.Words) }) {
			return false
		}
	}
	return within(r.Duration)
}

func (r *reader) sound(id string) (audio.Samples, error) {
	data, err := r.read(audioName(id), maxWAVBytes)
	if err != nil {
		return nil, err
	}
	return decodeAudio(id, data)
}

func decodeAudio(id string, data []byte) (audio.Samples, error) {
	samples, err := file.Decode(audioName(id), bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotOurs
	}
	return samples, nil
}
