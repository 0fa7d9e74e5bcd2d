// Package speaker tells whose voice each stretch of a recording is, and which of the voices is the learner's.
//
// Each frame carries a linear map of the encoder's lower layers, fitted by linear discriminant analysis. Phrases are
// clustered by a two-covariance model of its means (Brümmer and de Villiers 2010), and a Viterbi search then places
// the changes of speaker. A recording is one person's until the odds against that are long. docs/speakers.md has more.
package speaker

import (
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/result"
)

// Parameters are the model bundle's numbers for telling voices apart. Odds and costs are natural logs.
type Parameters struct {
	// The encoder attends across a chunk, which makes all of its speech look more alike. So Near compares speech in
	// one chunk, and Far speech in different chunks. A frame's Voice holds Near's values, then Far's.
	Near Scale `json:"near"`
	Far  Scale `json:"far"`
	// Alike is the odds for two speakers under which phrases are grouped before any is moved.
	Alike float64 `json:"alike"`
	// A voice needs the share Slight of a recording's speech, but at least Shortest seconds and at most Ample.
	Slight   float64 `json:"slight"`
	Shortest float64 `json:"shortest"`
	Ample    float64 `json:"ample"`
	// Change is the cost of a change of speaker inside a phrase, and ChangeAtPause that of one between phrases.
	Change        float64 `json:"change"`
	ChangeAtPause float64 `json:"change_at_pause"`
	// Louder is the cost of each decibel by which speech is over Swing louder than is usual for its speaker.
	Louder float64 `json:"louder"`
	Swing  float64 `json:"swing"`
	// Faint is how many decibels under the loudest voice another is talk in the room.
	Faint float64 `json:"faint"`
	// Lift is the most points by which a shared reading may score over any one voice's part of it.
	Lift float64 `json:"lift"`
	// A voice is the app's own when its likeness, which is 1 for that voice and 0 for people, is over
	// Own + OwnDoubt/√seconds.
	Own      float64 `json:"own"`
	OwnDoubt float64 `json:"own_doubt"`
	// OwnGap is the difference in likeness at which such a voice and other speech are never one voice.
	OwnGap float64 `json:"own_gap"`

	// OwnVoices names the app's voices. A frame's Voice ends with its likeness to each.
	OwnVoices []string `json:"own_voices"`
}

// Width returns the number of values in a frame's Voice.
func (p *Parameters) Width() int { return p.Far.First + len(p.Far.Speakers) + len(p.OwnVoices) }

// Voice is all of one speaker's speech in a recording.
type Voice struct {
	// Spans are the speaker's turns, in order. Each reaches a little into the pauses around it.
	Spans Spans
	// Seconds is the length of the speech, without its pauses.
	Seconds float64
	// Power is how loud the speaker's syllables usually are, in decibels relative to full scale.
	Power float64
	// Own names the app's voice that this is, if it is one.
	Own string
}

// Find returns a recording's voices, in the order in which they first speak. It returns none if nobody speaks.
func (p *Parameters) Find(frames []frame.Frame) []Voice {
	pieces := cut(frames)
	who := p.cluster(pieces)
	var voices []Voice
	for _, g := range gather(pieces, who) {
		voices = append(voices, Voice{Seconds: g.seconds(), Power: g.power(), Own: p.ownVoice(g.speech)})
	}
	for i, span := range borders(pieces, frames) {
		v := &voices[who[i]]
		if i > 0 && who[i] == who[i-1] {
			v.Spans[len(v.Spans)-1].End = span.End
		} else {
			v.Spans = append(v.Spans, span)
		}
	}
	return voices
}

// Spans are parts of a recording.
type Spans []result.Span

// Hold reports whether a time, in seconds, lies in one of the spans.
func (spans Spans) Hold(time float64) bool {
	return slices.ContainsFunc(spans, func(s result.Span) bool { return s.Start <= time && time < s.End })
}

// Frames returns the frames that start in the spans.
func (spans Spans) Frames(frames []frame.Frame) []frame.Frame {
	var kept []frame.Frame
	for i := range frames {
		// Half a frame keeps a border that was rounded when it was stored on its side.
		if spans.Hold(frames[i].At.Seconds() + frame.Count(1).Seconds()/2) {
			kept = append(kept, frames[i])
		}
	}
	return kept
}
