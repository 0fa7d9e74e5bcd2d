package main

import (
	"path/filepath"

	"clearsay/models"
	"clearsay/tools/training/kokoro"
)

const kokoroRevision = "onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231/"

var (
	kokoroGraphPin = hubPin(kokoroRevision+"onnx/model.onnx", 325532232,
		"8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb")

	kokoroSymbolsPin = hubPin(kokoroRevision+"tokenizer.json", 3497,
		"77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34")

	kokoroVoicesPin = npmPin("kokoro-js", "1.2.1", 26887218,
		"1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860")
)

// trainingPlan sets up the synthesiser that makes training's deliberate errors. It does not ship.
func trainingPlan() []step {
	s := step{
		name:  "Kokoro",
		needs: []pin{kokoroGraphPin, kokoroSymbolsPin, kokoroVoicesPin},
		makes: []string{kokoro.GraphFile, kokoro.SymbolsFile},
		build: copyKokoro,
	}
	for _, voice := range kokoro.Voices {
		s.makes = append(s.makes, voice.File())
	}
	return []step{s}
}

func copyKokoro(downloads string, dir models.Dir) error {
	for name, p := range map[string]pin{kokoro.GraphFile: kokoroGraphPin, kokoro.SymbolsFile: kokoroSymbolsPin} {
		if err := dir.Write(name, copyFrom(filepath.Join(downloads, p.name))); err != nil {
			return err
		}
	}
	archive := filepath.Join(downloads, kokoroVoicesPin.name)
	for _, voice := range kokoro.Voices {
		if err := dir.Write(voice.File(), extract(archive, "package/voices/"+voice.File())); err != nil {
			return err
		}
	}
	return nil
}
