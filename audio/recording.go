package audio

// Recording is sound as a file held it. Silence stands in for what the file lost, so the rest keeps its time.
type Recording struct {
	Samples Samples
	// Lost is in order of time, and empty for a whole file.
	Lost []Loss
}

// Loss is a stretch of a recording that could not be read. Times are in seconds from the start of what was read.
// A missing start or end has no length.
type Loss struct {
	Cause LossCause `json:"cause"`
	Start float64   `json:"start"`
	End   float64   `json:"end"`
}

// LossCause says how sound was lost.
type LossCause string

// The causes of a loss.
const (
	// Damaged is sound whose bytes are spoilt or gone.
	Damaged LossCause = "damaged"
	// NoStart is the start of a file that begins in the middle of its sound.
	NoStart LossCause = "no_start"
	// CutOff is the end of a file that stops before its sound does.
	CutOff LossCause = "cut_off"
)
