// Package kokoro speaks given phones with Kokoro-82M's 28 English voices. Training uses it to make speech whose errors
// are known. The app's own voices are never trained on, so that the engine's tests can use them.
package kokoro

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"

	"clearsay/audio"
	"clearsay/engine/onnx"
	"clearsay/models"
)

// The files that set-up writes, beside one for each voice.
const (
	GraphFile   = "kokoro.onnx"
	SymbolsFile = "kokoro.json"
)

const (
	sampleRate = 24000
	// styleWidth is the length of a row of a voice's file, which has a row for each number of symbols.
	styleWidth = 256
)

// Voice is a voice's name. Its first letter is "a" for American or "b" for British. Names joined by "+" make a
// new voice, halfway between them.
type Voice string

// Voices lists the English voices.
var Voices = []Voice{
	"af_alloy", "am_adam", "bf_alice", "af_aoede", "am_echo", "bm_daniel", "af_bella", "am_eric", "bf_emma", "af_heart",
	"am_fenrir", "bm_fable", "af_jessica", "am_liam", "bf_isabella", "af_kore", "am_michael", "bm_george", "af_nicole",
	"am_onyx", "bf_lily", "af_nova", "am_puck", "bm_lewis", "af_river", "am_santa", "af_sarah", "af_sky",
}

// File returns the name of the voice's file.
func (v Voice) File() string { return string(v) + ".bin" }

// British reports whether the voice has a British accent.
func (v Voice) British() bool { return strings.HasPrefix(string(v), "b") }

// Synthesiser is the loaded network. It is safe for concurrent use.
type Synthesiser struct {
	dir     models.Dir
	session *onnx.Session
	ids     map[string]int64
}

// Open loads the network from dir. ONNX Runtime must have been loaded.
func Open(dir models.Dir) (*Synthesiser, error) {
	data, err := dir.ReadFile(SymbolsFile)
	if err != nil {
		return nil, err
	}
	var tokenizer struct {
		Model struct{ Vocab map[string]int64 }
	}
	if err := json.Unmarshal(data, &tokenizer); err != nil {
		return nil, err
	}
	path, err := dir.Check(GraphFile)
	if err != nil {
		return nil, err
	}
	session, err := onnx.Open(path, onnx.Options{
		Inputs: []string{"input_ids", "style", "speed"}, Outputs: []string{"waveform"}, Threads: 1,
	})
	if err != nil {
		return nil, err
	}
	return &Synthesiser{dir: dir, session: session, ids: tokenizer.Model.Vocab}, nil
}

// Close frees the network.
func (s *Synthesiser) Close() { s.session.Close() }

// style returns a voice's style for a sentence of so many symbols.
func (s *Synthesiser) style(voice Voice, symbols int) ([]float32, error) {
	names := strings.Split(string(voice), "+")
	style, row := make([]float32, styleWidth), make([]float32, styleWidth)
	for _, name := range names {
		rows, err := s.dir.ReadFile(Voice(name).File())
		if err != nil {
			return nil, err
		}
		if _, err := binary.Decode(rows[symbols*4*styleWidth:], binary.LittleEndian, row); err != nil {
			return nil, err
		}
		for i, value := range row {
			style[i] += value / float32(len(names))
		}
	}
	return style, nil
}

// Say speaks one sentence. Speed is a multiple of the voice's own.
func (s *Synthesiser) Say(ctx context.Context, voice Voice, words []Word, speed float64) (audio.Samples, error) {
	ids := []int64{0}
	for _, symbol := range transcribe(words, voice.British()) {
		id, known := s.ids[string(symbol)]
		if !known {
			return nil, fmt.Errorf("Kokoro has no symbol %q", symbol)
		}
		ids = append(ids, id)
	}
	style, err := s.style(voice, len(ids)-1)
	if err != nil {
		return nil, err
	}
	ids = append(ids, 0)
	out, err := s.session.Run(ctx, onnx.Tensors{
		"input_ids": onnx.Ints(ids, 1, len(ids)),
		"style":     onnx.Floats(style, 1, styleWidth),
		"speed":     onnx.Floats([]float32{float32(speed)}, 1),
	})
	if err != nil {
		return nil, err
	}
	return audio.Resample(out["waveform"].Floats, sampleRate), nil
}
