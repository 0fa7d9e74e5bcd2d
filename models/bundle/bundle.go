// Package bundle holds the weights that the project trained: the phone recogniser, the scorer and the default calibration.
package bundle

import "embed"

// The files of a scorer, here or in a cross-validation fold's folder.
const (
	Frames      = "frames.onnx"
	Scorer      = "scorer.onnx"
	Calibration = "calibration.json"
)

// FS holds the shipped scorer.
//
//go:embed frames.onnx scorer.onnx calibration.json
var FS embed.FS
