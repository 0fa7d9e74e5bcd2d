package validity

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// heldOut is the file in a fold's folder that lists the speakers whom its scorer was not trained on.
const heldOut = "held-out.txt"

// Fold is a scorer's folder, and the indices of the recordings for it to score.
type Fold struct {
	Dir        string
	Recordings []int
}

// All returns the indices of all the recordings.
func (s *Set) All() []int {
	all := make([]int, len(s.Recordings))
	for i := range all {
		all[i] = i
	}
	return all
}

// Sample keeps at most n recordings, evenly spaced.
func (s *Set) Sample(n int) {
	total := len(s.Recordings)
	if n >= total {
		return
	}
	for i := range n {
		s.Recordings[i] = s.Recordings[i*total/n]
	}
	s.Recordings = s.Recordings[:n]
	s.Notes = append(s.Notes, fmt.Sprintf("This is a sample of %d of the %d recordings.", n, total))
}

// Folds shares the recordings among the scorers in a folder's subfolders, so that none scores a speaker that it was
// trained on. It drops the recordings of speakers whom none held out.
func (s *Set) Folds(dir string) ([]Fold, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var folds []Fold
	foldOf := map[string]int{}
	for _, entry := range entries {
		fold := Fold{Dir: filepath.Join(dir, entry.Name())}
		if list, err := os.ReadFile(filepath.Join(fold.Dir, heldOut)); err == nil {
			for _, speaker := range strings.Fields(string(list)) {
				foldOf[speaker] = len(folds)
			}
			folds = append(folds, fold)
		}
	}
	total := len(s.Recordings)
	s.Recordings = slices.DeleteFunc(s.Recordings, func(r Recording) bool {
		_, held := foldOf[r.Speaker]
		return !held
	})
	if len(s.Recordings) == 0 {
		return nil, fmt.Errorf("no folder in %s has a %s that lists any of these speakers", dir, heldOut)
	}
	for i, r := range s.Recordings {
		fold := &folds[foldOf[r.Speaker]]
		fold.Recordings = append(fold.Recordings, i)
	}
	s.Notes = append(s.Notes, "These figures are cross-validated: each speaker was scored by a model that was not trained on them.")
	if left := total - len(s.Recordings); left > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("%d recordings were left out, because no fold held out their speaker.", left))
	}
	return slices.DeleteFunc(folds, func(f Fold) bool { return len(f.Recordings) == 0 }), nil
}
