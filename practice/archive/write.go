package archive

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/practice/lesson"
	"clearsay/practice/store"
)

// Export writes everything in a store to one file, which appears whole or not at all.
func Export(ctx context.Context, st *store.Store, path string, progress Progress) error {
	ix := index{Format: archiveFormat}
	var errs [7]error
	ix.Profiles, errs[0] = st.Profiles()
	ix.Lessons, errs[1] = st.Lessons()
	ix.Classes, errs[2] = st.Classes()
	ix.Ratings, errs[3] = st.Ratings()
	ix.Settings, errs[4] = st.Settings()
	ix.Takes, errs[5] = takeIDs(st, history.Query{}, history.Query{Kind: history.Clip})
	maps.DeleteFunc(ix.Settings, func(key, _ string) bool { return strings.HasPrefix(key, history.LocalPrefix) })
	// A damaged calibration is of no use on another computer, and must not stand in the way of the history.
	if data, err := os.ReadFile(filepath.Join(st.Dir(), home.CalibrationFile)); json.Valid(data) {
		ix.Calibration = data
	} else if !errors.Is(err, fs.ErrNotExist) {
		errs[6] = err
	}
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	return write(ctx, st, path, ix, progress)
}

// HandIn writes one learner's takes of one lesson to a file for their teacher, with nothing of anyone else's.
func HandIn(ctx context.Context, st *store.Store, path, profileID, lessonID string) error {
	profiles, err := st.Profiles()
	if err != nil {
		return err
	}
	profiles = slices.DeleteFunc(profiles, func(p history.Profile) bool { return p.ID != profileID })
	if len(profiles) == 0 {
		return fmt.Errorf("cannot find the learner: %w", history.ErrNotFound)
	}
	l, err := st.Lesson(lessonID)
	if err != nil {
		return fmt.Errorf("cannot find the lesson: %w", err)
	}
	ids, err := takeIDs(st, history.Query{Profile: profileID, Lesson: lessonID, Kind: history.Practice})
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return errors.New("there is nothing to hand in yet; record some of the lesson first")
	}
	return write(ctx, st, path, index{Format: handInFormat, Profiles: profiles, Lessons: []lesson.Lesson{l}, Takes: ids}, nil)
}

func takeIDs(st *store.Store, queries ...history.Query) ([]string, error) {
	var ids []string
	for _, q := range queries {
		takes, err := st.Takes(q)
		if err != nil {
			return nil, err
		}
		for _, t := range slices.Backward(takes) {
			ids = append(ids, t.ID)
		}
	}
	return ids, nil
}

func write(ctx context.Context, st *store.Store, path string, ix index, progress Progress) error {
	f, err := os.Create(path + ".partial")
	if err == nil {
		if err = errors.Join(pack(ctx, st, f, ix, progress), f.Sync(), f.Close()); err == nil {
			err = atomic.ReplaceFile(f.Name(), path)
		}
		_ = os.Remove(f.Name())
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", filepath.Base(path), store.Explain(err))
	}
	return nil
}

func pack(ctx context.Context, st *store.Store, to io.Writer, ix index, progress Progress) error {
	cuts, err := st.Cuts()
	if err != nil {
		return err
	}
	z := zip.NewWriter(to)
	ids := ix.Takes
	ix.Version, ix.Takes = version, nil
	for i, id := range ids {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := packTake(z, st, id, cuts[id]); err == nil {
			ix.Takes = append(ix.Takes, id)
		} else if !errors.Is(err, history.ErrNotFound) { // A take may be deleted while this runs.
			return err
		}
		progress.report(i+1, len(ids))
	}
	return errors.Join(packJSON(z, indexName, ix), z.Close())
}

func packTake(z *zip.Writer, st *store.Store, id string, sources []string) error {
	r, err := st.Record(id)
	if err != nil {
		return err
	}
	// The path that a recording was opened from says more about this computer than a teacher needs.
	if r.Result.Audio != "" {
		r.Result.Audio = filepath.Base(r.Result.Audio)
	}
	e := entry{Record: r, Embedding: r.Result.Embedding, Sources: sources}
	switch wav, err := os.Open(st.AudioPath(id)); {
	case err == nil:
		defer func() { _ = wav.Close() }()
		w, err := z.CreateHeader(&zip.FileHeader{Name: audioName(id), Method: zip.Store, Modified: r.Take.Created})
		if err != nil {
			return err
		}
		if _, err := io.Copy(w, wav); err != nil {
			return err
		}
		e.HasAudio = true
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	return packJSON(z, takeName(id), e)
}

func packJSON(z *zip.Writer, name string, v any) error {
	w, err := z.Create(name)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(v)
}
