package app

import (
	"context"
	"slices"

	"clearsay/app/player"
	"clearsay/audio"
	"clearsay/engine/prompt"
	"clearsay/engine/voice"
)

// BritishVoice is the value of SettingVoice that chooses the British voice.
const BritishVoice = "british"

// The speeds at which a voice speaks.
const (
	NormalSpeed = voice.Normal
	SlowSpeed   = voice.Slow
)

// Speech returns a clip of the chosen voice saying a text.
func (s *Session) Speech(text string, speed float64) player.Clip {
	return s.speech(text, speed, func(tokens []prompt.Token) []prompt.Token { return tokens })
}

// WordSpeech returns a clip of the chosen voice saying one token of a text. The rest of the text decides how a word
// such as "record" is said.
func (s *Session) WordSpeech(text string, token int) player.Clip {
	return s.speech(text, NormalSpeed, func(tokens []prompt.Token) []prompt.Token {
		return slices.Clone(tokens[min(token, len(tokens)):min(token+1, len(tokens))])
	})
}

// StoredSound returns a clip of a take in the history.
func (s *Session) StoredSound(id string) player.Clip {
	return func(ctx context.Context, play func(audio.Samples)) error {
		samples, err := s.store.Audio(id)
		if err != nil {
			return err
		}
		return player.Recording(samples)(ctx, play)
	}
}

// WarmVoice loads the chosen voice in the background. A failure is reported when the voice is asked to speak.
func (s *Session) WarmVoice() {
	name := s.voiceName()
	s.Work.Go(func() { _, _ = s.app.Voice(name) })
}

func (s *Session) voiceName() voice.Name {
	if s.Setting(SettingVoice) == BritishVoice {
		return voice.British
	}
	return voice.American
}

func (s *Session) speech(text string, speed float64, pick func([]prompt.Token) []prompt.Token) player.Clip {
	return func(ctx context.Context, play func(audio.Samples)) error {
		tokens, err := s.parse(text)
		if err != nil {
			return err
		}
		v, err := s.app.Voice(s.voiceName())
		if err != nil {
			return err
		}
		for samples, err := range v.Sentences(ctx, pick(tokens), speed) {
			if err != nil {
				return err
			}
			play(samples)
		}
		return nil
	}
}
