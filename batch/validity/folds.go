package validity

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// heldOutList is the file in a fold's folder that lists the speakers whom its scorer was not trained on.
const heldOutList = "held-out.txt"

// Fold is a scorer's folder, and the indices of the recordings for it to score.
type Fold struct {
	Dir        string
	Recordings []int
}

// All returns the indices of all the recordings.
func (s *Set) All() []int { return indices(len(s.Responses)) }

// Sample keeps at most n recordings, evenly spaced.
func (s *Set) Sample(n int) {
	total := len(s.Responses)
	if n >= total {
		return
	}
	for i := range n {
		s.Responses[i] = s.Responses[i*total/n]
	}
	s.Responses = s.Responses[:n]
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
		list, err := os.ReadFile(filepath.Join(fold.Dir, heldOutList))
		if err == nil {
			for _, speaker := range strings.Fields(string(list)) {
				foldOf[speaker] = len(folds)
			}
			folds = append(folds, fold)
		}
	}
	total := len(s.Responses)
	s.Responses = slices.DeleteFunc(s.Responses, func(r Response) bool {
		_, held := foldOf[r.Speaker]
		return !held
	})
	if len(s.Responses) == 0 {
		return nil, fmt.Errorf("no folder in %s has a %s that lists any of these speakers", dir, heldOutList)
	}
	for i, r := range s.Responses {
		fold := &folds[foldOf[r.Speaker]]
		fold.Recordings = append(fold.Recordings, i)
	}
	s.Notes = append(s.Notes, "These figures are cross-validated: each speaker was scored by a model that was not trained on them.")
	if left := total - len(s.Responses); left > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("%d recordings were left out, because no fold held out their speaker.", left))
	}
	return slices.DeleteFunc(folds, func(f Fold) bool { return len(f.Recordings) == 0 }), nil
}
