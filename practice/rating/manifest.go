package rating

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// ManifestName is the name of the table among the exported clips.
const ManifestName = "ratings.csv"

// Export writes the rated clips to a folder, with a manifest that the command line's evaluate, agreement and
// calibrate read. A clip whose audio was dropped keeps its rows, which still serve for agreement.
func (all Ratings) Export(ctx context.Context, st *store.Store, dir string, progress func(done, total int)) error {
	if err := os.MkdirAll(filepath.Join(dir, "clips"), 0o755); err != nil {
		return err
	}
	rows := [][]string{{"audio", "text", "speaker", "rater", "rating", "flag", "rating of a flagged clip"}}
	for i, c := range all {
		name := fmt.Sprintf("clips/%04d.wav", i+1)
		samples, err := st.Audio(c.Clip.ID)
		if err == nil {
			err = file.Write(filepath.Join(dir, name), samples)
		}
		if err != nil && !errors.Is(err, history.ErrNoAudio) {
			return store.Explain(err)
		}
		for _, r := range c.Ratings {
			row := []string{name, c.Clip.Prompt, c.Clip.Learner, r.Rater, r.Band, string(r.Flag), ""}
			if c.Flagged() {
				row[4], row[6] = "", r.Band // Out of the figures here too, but not lost.
			}
			rows = append(rows, row)
		}
		if progress(i+1, len(all)); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return sheet.WriteFile(filepath.Join(dir, ManifestName), rows)
}
