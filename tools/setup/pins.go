package main

import (
	"path"

	"clearsay/models"
)

// A pin is one download, fixed by its hash. Exactly one of hub and npm is set.
type pin struct {
	name   string
	size   int64
	sha256 string
	hub    string // path on the model hub
	npm    string // package@version
}

const (
	whisperRevision = "openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d/"
	voicesRevision  = "rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/"
)

var (
	runtimePin = npmPin("onnxruntime-node", models.RuntimeVersion, 97134627,
		"fe70e8de46560c57c2dfb7170770da32dbb21684504a5c904346c44a56e154f2")

	dictionaryPin = npmPin("cmu-pronouncing-dictionary", "3.0.0", 950120,
		"ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce")

	checkpointPin = hubPin(whisperRevision+"model.safetensors", 966995080,
		"1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b")

	vocabularyPin = hubPin(whisperRevision+"vocab.json", 835550,
		"8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9")

	voicePins = []pin{
		hubPin(voicesRevision+"en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx", 63531379,
			"6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
		hubPin(voicesRevision+"en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json", 4972,
			"141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
		hubPin(voicesRevision+"en/en_GB/cori/high/en_GB-cori-high.onnx", 114219352,
			"470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
		hubPin(voicesRevision+"en/en_GB/cori/high/en_GB-cori-high.onnx.json", 4963,
			"9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
	}
)

func hubPin(hub string, size int64, sha256 string) pin {
	return pin{name: path.Base(hub), size: size, sha256: sha256, hub: hub}
}

func npmPin(name, version string, size int64, sha256 string) pin {
	return pin{name: name + "-" + version + ".tgz", size: size, sha256: sha256, npm: name + "@" + version}
}
