package engine

import (
	"context"
	"slices"

	"clearsay/engine/acoustic"
	"clearsay/engine/align"
	"clearsay/engine/result"
)

// refusal is a reason to give no band. The zero value is no refusal.
type refusal struct {
	status result.Status
	reason result.Reason
}

var (
	silence    = refusal{result.NoSpeech, result.Silence}
	onlyNoise  = refusal{result.NoSpeech, result.OnlyNoise}
	otherSound = refusal{result.NoSpeech, result.OtherSound}
	noisy      = refusal{result.PoorAudio, result.Noisy}
	distorted  = refusal{result.PoorAudio, result.Distorted}
	tooLittle  = refusal{result.TooLittleSpeech, result.TooLittle}
	otherText  = refusal{result.WrongText, result.OtherText}
	notEnglish = refusal{result.NotEnglish, result.AnotherLanguage}
)

const (
	// leastContrast is in decibels from the background to the peaks; 9 is speech about 2 dB above steady noise.
	leastContrast = 9
	// mostClipped is the share of samples near the top; clean speech has under 3%.
	mostClipped = 0.2
)

// soundRefusal judges the recording before any text is considered.
func (st *Stream) soundRefusal() refusal {
	h := &st.features
	switch {
	case len(h.frames) == 0 && st.cutter.Noisy():
		return onlyNoise
	case len(h.frames) == 0:
		return silence
	case h.contrast/h.spoken < leastContrast:
		return noisy
	case h.sounds == 0:
		return otherSound
	case h.clipped/h.spoken > mostClipped:
		return distorted
	}
	return refusal{}
}

// matchesText reports whether speech is an attempt at a text, however weak.
func matchesText(a align.Alignment) bool {
	// What chance explains when a few words are picked out of a long text. It falls as the speech gets longer.
	chance := min(max(0.8-float64(a.Heard)/200, 0.5), 0.7)
	switch {
	case !saysText(a):
		return false
	case a.Expected <= 6 && a.Heard <= a.Expected+3:
		// A short word has too few sounds to tell, so any attempt of about its length is scored.
		return true
	case a.Found >= 0.85:
		// All of the text is there, perhaps among other talk.
		return true
	}
	return a.Explained >= chance || a.Explained >= 0.44 && a.Explained+a.Found >= 0.85
}

func saysText(a align.Alignment) bool {
	return slices.ContainsFunc(a.Words, func(w align.Word) bool { return w.Token >= 0 })
}

// transcriptRefusal catches a transcript that is not in the sound: Whisper translates a language that it cannot
// name, or makes something up.
func (st *Stream) transcriptRefusal(a align.Alignment) refusal {
	invented := a.Found < 0.33
	switch {
	case invented && a.Heard < 10:
		return tooLittle
	case invented, !matchesText(a) && st.speaks(acoustic.MaybeNotEnglish):
		return notEnglish
	}
	return refusal{}
}

// textRefusal explains why speech does not fit its prompt.
func (st *Stream) textRefusal(ctx context.Context) (refusal, error) {
	h := &st.features
	switch {
	case float64(h.sounds) < float64(len(h.frames))/100:
		return otherSound, nil
	case h.sounds < 3:
		return tooLittle, nil
	case h.contrast/h.spoken < leastContrast+4:
		return noisy, nil
	case h.languageSampleSounds == 0:
		return otherText, nil
	}
	encoding, err := st.engine.acoustic.Encode(ctx, h.languageSample)
	if err != nil {
		return refusal{}, err
	}
	language, err := st.engine.acoustic.Language(ctx, encoding)
	// Whisper doubts many a weak learner's English in a few words, so the doubt counts only in longer speech.
	if heard := []acoustic.Language{language}; acoustic.NotEnglish(heard) || h.languageSampleSounds >= 35 && acoustic.MaybeNotEnglish(heard) {
		return notEnglish, err
	}
	return otherText, err
}
