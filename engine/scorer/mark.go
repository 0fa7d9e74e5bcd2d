package scorer

import (
	"clearsay/engine/onnx"
	"clearsay/engine/phone"
)

// Mark is what the scorer makes of one expected sound. The experts' ratings teach Rating. The rest comes from
// evidence about what was said, since experts forgive a good speaker nearly anything and dock a weak one by habit.
type Mark struct {
	// Score runs from 0 to 100, on the scale that verdicts are read from.
	Score float32
	// Rating is the score that the raters would give.
	Rating float32
	// Evidence is the evidence of an error, in standard deviations from right speech of the same phone.
	Evidence float32
	// Heard is the likeliest other sound among the plausible ones, or phone.None for no sound at all. It is the
	// expected sound when that is unclear without being another.
	Heard phone.Phone
	// Odds is the natural log of the odds of Heard against the expected sound.
	Odds float32
}

// markAt returns the mark in a row of the graph's outputs.
func markAt(out onnx.Tensors, row int) Mark {
	return Mark{
		Score: out["score"].Floats[row], Rating: out["rating"].Floats[row], Evidence: out["evidence"].Floats[row],
		Heard: phone.Phone(out["heard"].Ints[row]), //nolint:gosec // under 40
		Odds:  out["odds"].Floats[row],
	}
}
