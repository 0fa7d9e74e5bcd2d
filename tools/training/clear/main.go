// Clear remakes the recordings in engine/testdata/clear from the list beside them. It needs the flac program.
//
//	go run ./tools/setup -training -dir build/training/kokoro
//	CLEARSAY_MODELS=bin/models go run ./tools/training/clear
//
// A line of the list is an accent, a voice and a text. "app" is the app's own voice of that accent. For a text that it
// blurs, the voice is a blend of two of Kokoro's, such as af_heart+af_bella. No model was trained on any of them.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/lexicon"
	"clearsay/engine/onnx"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/models"
	"clearsay/tools/training/kokoro"
)

const (
	folder = "engine/testdata/clear"
	speed  = 0.9
)

var appVoices = map[string]voice.Name{"american": voice.American, "british": voice.British}

func main() {
	from := flag.String("kokoro", "build/training/kokoro", "the `folder` that set-up put Kokoro in")
	flag.Parse()
	if err := run(context.Background(), models.Dir(*from)); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, from models.Dir) error {
	dir, err := models.Find()
	if err != nil {
		return err
	}
	lex, err := lexicon.Open(dir)
	list, err1 := os.ReadFile(filepath.Join(folder, "texts.txt"))
	if err := errors.Join(err, err1, onnx.Init(dir)); err != nil {
		return err
	}
	synthesiser, err := kokoro.Open(from)
	if err != nil {
		return err
	}
	defer synthesiser.Close()
	for line := range strings.Lines(string(list)) {
		accent, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		source, text, _ := strings.Cut(rest, " ")
		path := filepath.Join(folder, fmt.Sprintf("%s-%08x", accent, crc32.ChecksumIEEE([]byte(text))))
		if _, err := os.Stat(path + ".flac"); err == nil {
			continue
		}
		tokens, err := prompt.Parse(lex, text)
		if err != nil {
			return err
		}
		var samples audio.Samples
		if source == "app" {
			samples, err = sayAsTheApp(ctx, dir, appVoices[accent], tokens)
		} else {
			samples, err = synthesiser.Say(ctx, kokoro.Voice(source), words(tokens, accent == "british"), speed)
		}
		if err := errors.Join(err, file.Write(path+".wav", samples)); err != nil {
			return err
		}
		flac := exec.CommandContext(ctx, "flac", "--silent", "--best", "--no-padding", "--delete-input-file", path+".wav")
		if err := flac.Run(); err != nil {
			return err
		}
	}
	return nil
}

func sayAsTheApp(ctx context.Context, dir models.Dir, name voice.Name, tokens []prompt.Token) (audio.Samples, error) {
	v, err := voice.Open(dir, name)
	if err != nil {
		return nil, err
	}
	defer v.Close()
	return v.Say(ctx, tokens, voice.Normal)
}

// words takes each token's first reading, or its first British one.
func words(tokens []prompt.Token, british bool) []kokoro.Word {
	all := make([]kokoro.Word, len(tokens))
	for w, token := range tokens {
		at := slices.IndexFunc(token.Readings, func(r prompt.Reading) bool { return british && r.British })
		all[w] = kokoro.Word{
			Sounds: token.Readings[max(at, 0)].Sounds,
			Weak:   token.Function && w < len(tokens)-1,
			Comma:  token.Break != prompt.NoBreak,
		}
	}
	return all
}
