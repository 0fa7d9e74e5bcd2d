package result

import (
	"slices"
	"strings"
)

// storedAdvice is advice of any version. Version 1 had a kind and two sentences in place of a code.
type storedAdvice struct {
	Advice
	Kind  string `json:"kind"`
	Title string `json:"title"`
	Tip   string `json:"tip"`
}

// version1Reasons has the first sentence of each message that version 1 stored.
var version1Reasons = map[string]Reason{
	"No speech was heard":                                           Silence,
	"No speech was heard, only steady noise or music":               OnlyNoise,
	"No speech was heard, only music or other sounds":               OtherSound,
	"There is too much background noise to judge the speech fairly": Noisy,
	"The recording is so loud that it is clipped and distorted":     Distorted,
	"There was too little speech to judge":                          TooLittle,
	"This sounds like a different text, or another language":        OtherText,
	"This sounds like another language":                             AnotherLanguage,
	"This take has not been scored yet":                             NotScoredYet,
	"The hand-in has no usable audio for this take":                 NoAudio,
}

// version1Titles has the titles that never changed from one take to the next.
var version1Titles = map[string]AdviceCode{
	"Keep going after a small slip":                 KeepGoing,
	"Use fewer “um”s and “er”s":                     FewerFillers,
	"Join your words into phrases":                  JoinPhrases,
	"Pause at the punctuation":                      PauseAtPunctuation,
	"Try a little faster":                           SpeedUp,
	"Slow down a little":                            SlowDown,
	"Let your voice rise and fall":                  VaryPitch,
	"Let your voice fall at the end of a statement": FallAtEnd,
}

// upgradeVersion1 turns the sentences of version 1 back into codes.
func (r *Result) upgradeVersion1(message string, advice []storedAdvice) {
	r.SpeechSeconds = SpeechSeconds(r.Words)
	firstSentence, _, _ := strings.Cut(message, ".")
	r.Reason = version1Reasons[firstSentence]
	if r.Reason == "" && message != "" {
		r.Reason, r.ReasonArgs = version1Failure(message)
	}
	for _, a := range advice {
		a.Code = a.version1Code()
		if a.Code == MendSound {
			a.IPA = markedIPA(a.Advice, r.Words)
		}
		if a.Code != "" {
			r.Advice = append(r.Advice, a.Advice)
		}
	}
}

// version1FileFaults has the code of each usual cause that version 1 gave for a file that it could not read.
var version1FileFaults = map[string]string{
	"it is empty":                     "file.empty",
	"it is a folder, not a recording": "file.folder",
	"it ends before any sound":        "file.no_sound",
	"it is not a recording in WAV, MP3, FLAC, M4A, Opus or any other format that Clearsay knows": "file.not_recording",
}

// version1Failure returns the reason for an error's message. A message of any other form is kept as it was written.
func version1Failure(message string) (Reason, map[string]string) {
	path, cause, _ := strings.Cut(message, " cannot be read: ")
	switch code := version1FileFaults[cause]; {
	case cause == "there is no such file":
		return Failed, map[string]string{"Code": "system.missing", "Path": path}
	case code != "":
		return Failed, map[string]string{"Code": "cannot_read", "Path": path, "Cause.Code": code}
	}
	return Verbatim, map[string]string{"Text": message}
}

func (a storedAdvice) version1Code() AdviceCode {
	switch {
	case a.Kind == "sound":
		return MendSound
	case a.Kind == "stress":
		return MoveStress
	case a.Kind == "skipped" && strings.HasPrefix(a.Tip, "Read right to the end"):
		return ReadToEnd
	case a.Kind == "skipped":
		return SayEveryWord
	}
	return version1Titles[a.Title]
}

// markedIPA returns the symbol of the first sound that some advice is about.
func markedIPA(a Advice, words []Word) string {
	if len(a.Words) == 0 || a.Words[0] < 0 || a.Words[0] >= len(words) {
		return ""
	}
	phones := words[a.Words[0]].Phones
	i := slices.IndexFunc(phones, func(p Phone) bool {
		expected, heard := p.Mistake()
		return p.Verdict.Marked() && expected == a.Phone && heard == a.Heard
	})
	if i < 0 {
		return ""
	}
	return phones[i].IPA
}
