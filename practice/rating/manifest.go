package rating

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/batch/validity"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// ManifestName is the name of the table among the exported clips.
const ManifestName = "ratings.csv"

// Export writes the rated clips to a folder, with a manifest that the command line's evaluate, agreement and
// calibrate read. A clip whose audio was dropped keeps its rows, which still serve for agreement.
func (all Ratings) Export(ctx context.Context, st *store.Store, dir string, progress func(done, total int)) error {
	err := os.MkdirAll(filepath.Join(dir, "clips"), 0o777)
	if err != nil {
		return err
	}
	register, err := all.register(st)
	if err != nil {
		return err
	}
	rows := [][]string{append([]string{
		"audio", "text", "speaker", "rater", "rating", validity.AgreedColumn, "flag", "rating of a flagged clip",
	}, register.names...)}
	for i, c := range all {
		name := fmt.Sprintf("clips/%04d.wav", i+1)
		samples, err := st.Audio(c.Clip.ID)
		if err == nil {
			err = file.Export(filepath.Join(dir, name), samples)
		}
		if err != nil && !errors.Is(err, history.ErrNoAudio) {
			return err
		}
		for _, r := range c.Ratings {
			bands := []string{r.Band, c.Agreed, string(r.Flag), ""}
			if c.Flagged() {
				// The clip stays out of the figures here too, but its ratings are not lost.
				bands = []string{"", "", string(r.Flag), r.Band}
			}
			rows = append(rows, slices.Concat([]string{name, c.Clip.Prompt, c.Clip.Learner, r.Rater}, bands, register.cells[i]))
		}
		progress(i+1, len(all))
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return sheet.Export(filepath.Join(dir, ManifestName), rows)
}

// A register is the class lists' other columns, such as l1, with the cells of each clip's pupil.
type register struct {
	names []string
	cells [][]string
}

// register joins columns that lists spell differently, as "L1" and "l1", and renames any that a manifest has already.
func (all Ratings) register(st *store.Store) (register, error) {
	names, byKey := map[string]string{}, make([]map[string]string, len(all))
	for i, c := range all {
		record, err := st.Record(c.Clip.ID)
		if err != nil {
			return register{}, err
		}
		byKey[i] = map[string]string{}
		for name, cell := range record.Result.Extra {
			names[sheet.Key(name)], byKey[i][sheet.Key(name)] = name, cell
		}
	}
	r := register{cells: make([][]string, len(all))}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		r.names = append(r.names, history.FreeName(names[key], func(name string) bool {
			return validity.IsOwnColumn(name) || sheet.Key(name) != key && names[sheet.Key(name)] != ""
		}))
		for i := range all {
			r.cells[i] = append(r.cells[i], byKey[i][key])
		}
	}
	return r, nil
}
