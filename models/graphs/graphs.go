// Package graphs holds whisper-small's ONNX graphs without their weights, and says where the weights go.
// tools/training/export_whisper.py writes the files.
package graphs

import (
	_ "embed"
	"encoding/json"
)

// Encoder takes a log-mel spectrogram and gives five of the encoder's layers.
//
//go:embed encoder.onnx
var Encoder []byte

// Memory takes the encoder's last layer and gives the keys and values that the decoder attends to.
//
//go:embed memory.onnx
var Memory []byte

// Decoder takes tokens, a key-value cache and the memory, and gives the next token's logits.
//
//go:embed decoder.onnx
var Decoder []byte

//go:embed layout.json
var layout []byte

// The files that the graphs need in the model folder.
const (
	EncoderFile    = "whisper-encoder.bin"
	DecoderFile    = "whisper-decoder.bin"
	VocabularyFile = "whisper-vocabulary.json"
)

// File is one external data file.
type File struct {
	Name string `json:"name"`
	// Size is in bytes.
	Size  int64  `json:"size"`
	Parts []Part `json:"parts"`
}

// Part is one tensor of a graph, made of published tensors of equal size.
type Part struct {
	// Sources name the published tensors. An empty name stands for zeros.
	Sources []string `json:"sources"`
	// Offset is where the part starts in the file, in bytes.
	Offset int64 `json:"offset"`
	// Count is the number of values.
	Count int `json:"count"`
	// Scales is 0 for float32 values, which lie end to end. Otherwise the sources lie side by side as an int8
	// matrix of [inputs, outputs], and Scales is the offset of the float32 scale of each output.
	Scales int64 `json:"scales"`
	// Norm is the layer norm that feeds the matrix and nothing else, if there is one.
	Norm *Norm `json:"norm"`
}

// Norm is a published layer norm.
type Norm struct {
	Name string `json:"name"`
	// Offset is where its scale lies in the file. Its shift follows.
	Offset int64 `json:"offset"`
}

// Layout returns the external data files that the graphs refer to.
func Layout() ([]File, error) {
	var files []File
	err := json.Unmarshal(layout, &files)
	return files, err
}
