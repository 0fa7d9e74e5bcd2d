package acoustic

import (
	"fmt"

	"gonum.org/v1/gonum/blas/blas32"

	"clearsay/engine/frame"
	"clearsay/engine/whisper"
	"clearsay/models/bundle"
)

// textFree is the bundle's textfree.json: ridge regressions from the mean of the encoder's layers. They are linear,
// so the mean of the frames' estimates is the estimate of their mean.
type textFree struct {
	Total     probe `json:"total"`
	Fluency   probe `json:"fluency"`
	Prosody   probe `json:"prosody"`
	Word      probe `json:"word"`
	Gibberish probe `json:"gibberish"`
	Child     probe `json:"child"`
}

// probe has a weight for each value of a frame, and then a bias.
type probe []float32

func loadTextFree(b *bundle.Bundle) (t textFree, err error) {
	if err := b.Decode(bundle.TextFree, &t); err != nil {
		return t, err
	}
	for _, p := range []probe{t.Total, t.Fluency, t.Prosody, t.Word, t.Gibberish, t.Child} {
		if len(p) != whisper.FrameSize+1 {
			return t, fmt.Errorf("the model bundle's %s is for another encoder", bundle.TextFree)
		}
	}
	return t, nil
}

// estimate gives each frame its text-free estimates.
func (t textFree) estimate(frames []frame.Frame, layers []float32) {
	for i := range frames {
		values := blas32.Vector{N: whisper.FrameSize, Inc: 1, Data: layers[i*whisper.FrameSize:]}
		of := func(p probe) float32 {
			return blas32.Dot(blas32.Vector{N: whisper.FrameSize, Inc: 1, Data: p}, values) + p[whisper.FrameSize]
		}
		frames[i].TextFree = frame.TextFree{
			Total: of(t.Total), Fluency: of(t.Fluency), Prosody: of(t.Prosody),
			Word: of(t.Word), Gibberish: of(t.Gibberish), Child: of(t.Child),
		}
	}
}
