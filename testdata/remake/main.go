// Remake speaks the clips that testdata/clips.csv lists. Run it from the top of the checkout.
package main

import (
	"context"
	"log"

	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
	"clearsay/models"
)

func main() {
	dir, err := models.FindFrom("bin/clearsay")
	if err != nil {
		log.Fatal(err)
	}
	lex, err := lexicon.Open(dir)
	if err != nil {
		log.Fatal(err)
	}
	clips, err := sheet.Read("testdata/clips.csv", "audio", "spoken", "voice")
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range clips.Rows {
		if err := remake(dir, lex, voice.Name(row.Get("voice")), row.Get("spoken"), row.Path("audio")); err != nil {
			log.Fatal(err)
		}
	}
}

func remake(dir models.Dir, lex *lexicon.Lexicon, name voice.Name, text, path string) error {
	tokens, err := prompt.Parse(lex, text)
	if err != nil {
		return err
	}
	v, err := voice.Open(dir, name)
	if err != nil {
		return err
	}
	defer v.Close()
	samples, err := v.Say(context.Background(), tokens, voice.Normal)
	if err != nil {
		return err
	}
	return file.Write(path, samples)
}
