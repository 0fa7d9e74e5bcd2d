package whisper

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"clearsay/models"
	"clearsay/models/graphs"
)

// The special tokens of the multilingual models. Those below endOfText are pieces of text.
const (
	endOfText         = 50257
	startOfTranscript = 50258
	english           = 50259
	languages         = 99
	transcribe        = 50359
	noSpeech          = 50362
	noTimestamps      = 50363
	vocabularySize    = 51865
)

// vocabulary holds the bytes of each text token.
type vocabulary []string

// openVocabulary reads GPT-2's byte-level form, in which a byte that does not print is written as a letter from U+0100 on.
func openVocabulary(dir models.Dir) (vocabulary, error) {
	data, err := dir.ReadFile(graphs.VocabularyFile)
	if err != nil {
		return nil, err
	}
	ids := make(map[string]uint16, endOfText+1)
	if err := json.Unmarshal(data, &ids); err != nil {
		return nil, &models.Error{Path: dir.Path(graphs.VocabularyFile), Err: err}
	}
	var unprintable []byte
	for b := range 256 {
		if b == ' ' || !unicode.IsPrint(rune(b)) {
			unprintable = append(unprintable, byte(b))
		}
	}
	v := make(vocabulary, endOfText)
	for written, id := range ids {
		var piece []byte
		for _, r := range written {
			if r > 0xFF {
				r = rune(unprintable[r-0x100])
			}
			piece = append(piece, byte(r))
		}
		if id < endOfText {
			v[id] = string(piece)
		}
	}
	return v, nil
}

// spoken reports whether a piece can be part of English speech written down. That rules out Whisper's notes on
// other sounds ("[Music]", "♪"), other scripts, halves of characters, and the braces that give a pronunciation.
// It rules out figures and signs too, since "7402" does not say which words were said.
func spoken(piece string) bool {
	return piece != "" && piece != " " && !strings.Contains(piece, "--") && !strings.ContainsFunc(piece, func(r rune) bool {
		return !unicode.Is(unicode.Latin, r) && !strings.ContainsRune(" .,?!'-", r)
	})
}

// figure reports whether a piece is a way to write a number or an amount without spelling it.
func figure(piece string) bool { return strings.ContainsAny(piece, "0123456789$£€%&") }

var obscenities = strings.Fields(
	"fuck fucks fucked fucker fuckin fucking motherfucker shit shitty bullshit bitch bitches asshole dick " +
		"pussy bastard nigga porn")

var numberWords = strings.Fields(
	"zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen " +
		"eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand " +
		"first second third fourth fifth sixth seventh eighth ninth tenth")

// among reports whether a piece is one of some words.
func among(words []string, piece string) bool {
	return slices.Contains(words, strings.ToLower(strings.TrimSpace(piece)))
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordy reports whether a piece is more than punctuation.
func wordy(piece string) bool { return strings.ContainsFunc(piece, isWordy) }
