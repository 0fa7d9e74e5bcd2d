// Package archive moves history between computers in one file: all of it, or one learner's homework.
//
// Both kinds are ZIP files with clearsay.json, takes/ID.json and audio/ID.wav. An archive may have calibration.json too.
// No name in one is ever used as a path.
package archive

import (
	"encoding/json"

	"clearsay/audio"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/practice/progress"
)

// The endings of the two kinds of file.
const (
	Ext       = ".clearsay-archive"
	HandInExt = ".clearsay-handin"
)

const (
	archiveFormat   = "clearsay-archive"
	handInFormat    = "clearsay-handin"
	version         = 2
	indexName       = "clearsay.json"
	calibrationName = "calibration.json"

	// maxJSONBytes is about twice the result of an hour's speech.
	maxJSONBytes = 24 << 20
	// maxCalibrationBytes leaves room for the fingerprints of about 20,000 rated recordings.
	maxCalibrationBytes = 256 << 20
	maxWAVBytes         = 2*audio.Rate*audio.MaxSeconds + 1<<16
	// maxExpansion bounds what a file may unpack to, in times its own size. Results shrink about tenfold, speech hardly at all.
	maxExpansion = 100
)

// Progress is told how many takes are done. It may be nil.
type Progress func(done, total int)

func (p Progress) report(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// index is everything but the takes.
type index struct {
	Format      string               `json:"format"`
	Version     int                  `json:"version"`
	Profiles    []history.Profile    `json:"profiles"`
	Lessons     []lesson.Lesson      `json:"lessons,omitempty"`
	Classes     []history.Class      `json:"classes,omitempty"`
	Pupils      []history.Pupil      `json:"pupils,omitempty"`
	Assignments []history.Assignment `json:"assignments,omitempty"`
	Ratings     []history.Rating     `json:"ratings,omitempty"`
	Settings    map[string]string    `json:"settings,omitempty"`
	// Calibration is in the index only in version 1. It now has a member of its own, as it can be large.
	Calibration json.RawMessage `json:"calibration,omitempty"`
	// Takes are the takes' IDs, oldest first.
	Takes []string `json:"takes"`
}

type entry struct {
	history.Record
	// Embedding is the result's, which its own JSON leaves out.
	Embedding []float32 `json:"embedding,omitempty"`
	Sources   []string  `json:"sources,omitempty"`
	HasAudio  bool      `json:"has_audio"`
	// Version1Marks are the dismissed marks of a file of version 1.
	Version1Marks progress.Marks `json:"dismissed,omitempty"`
}

func takeName(id string) string  { return "takes/" + id + ".json" }
func audioName(id string) string { return "audio/" + id + ".wav" }
