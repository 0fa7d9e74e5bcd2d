package result

// Reason is the code for why a result has no band. Its value is stored, and is its key in the catalogue of messages.
type Reason string

// The reasons for refusing a recording, which then has no words or scores.
const (
	Silence         Reason = "silence"
	OnlyNoise       Reason = "only_noise"
	OtherSound      Reason = "other_sound"
	Noisy           Reason = "noisy"
	Distorted       Reason = "distorted"
	TooLittle       Reason = "too_little"
	OtherText       Reason = "other_text"
	AnotherLanguage Reason = "another_language"
	NotUnderstood   Reason = "not_understood"
)

// The reasons why a Scored result, which keeps its words, has no band.
const (
	UnderHalfSaid    Reason = "under_half_said"
	MostlyLost       Reason = "mostly_lost"
	HardlyUnderstood Reason = "hardly_understood"
	SeveralSpeakers  Reason = "several_speakers"
)

// The reasons why a recording did not reach the scorer.
const (
	NotScoredYet Reason = "not_scored_yet"
	// NoAudio is for a take of a hand-in that came without its sound.
	NoAudio Reason = "no_audio"
	// Failed is for an error. Its arguments hold the error's own code, as package messages writes them.
	Failed Reason = "failed"
	// Verbatim is for an error that version 1 stored. Its argument Text is the whole message.
	Verbatim Reason = "verbatim"
)
