package view

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app/recorder"
	"clearsay/engine/result"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// measuresScreen lists every figure of a result.
func measuresScreen(_ *screen.Screen, take *recorder.LoadedTake) screen.Page {
	r := take.Result
	scores := facts("Scores, out of 100",
		fact("Overall", "%.0f", r.Score), fact("Sounds (accuracy)", "%.0f", r.Accuracy),
		fact("Fluency", "%.0f", r.Fluency),
		fact("Rhythm and tone (prosody)", "%.0f", r.Prosody), fact("Words said (completeness)", "%.0f", r.Completeness))
	method := []fyne.CanvasObject{fact("Mean goodness of pronunciation", "%.2f", r.Baselines.GOP)}
	if r.Baselines.ASRConfidence != nil {
		method = append(method, fact("Transcript confidence", "%.2f", *r.Baselines.ASRConfidence))
	}
	method = append(method, fact("Model", "%s", r.Model), fact("Calibration", "%s", r.Calibration))
	cards := append(append([]fyne.CanvasObject{scores}, deliveryFacts(r)...), facts("Baselines and method", method...))
	return screen.Page{
		Title: "All measures", Subtitle: kit.Note.Shorten(PlainText(r.Text), 560), Body: kit.Grid(2, 14, cards...),
	}
}

func deliveryFacts(r result.Result) []fyne.CanvasObject {
	d := r.Delivery
	if d == nil {
		return nil
	}
	pauses := func(name string, c result.PauseCount) fyne.CanvasObject {
		if c.Count == 0 {
			return fact(name, "none")
		}
		return fact(name, "%d, mean %.1f s", c.Count, c.Mean)
	}
	words := func(name string, indices []int) fyne.CanvasObject {
		var texts []string
		for _, i := range indices[:min(len(indices), 12)] {
			texts = append(texts, bare(r.Words[i].Text))
		}
		return fact(name, "%s", cmp.Or(strings.Join(texts, ", "), "none"))
	}
	ending := map[result.Direction]string{
		result.Rise: "rises", result.Fall: "falls", result.Level: "stays level", "": "too little voice",
	}
	return []fyne.CanvasObject{
		facts("Speed",
			fact("Words a minute", "%.0f", d.Speed.WordsPerMinute),
			fact("Words correct a minute", "%.0f", d.Speed.WordsCorrectPerMinute),
			fact("Syllables a second", "%.1f", d.Speed.SpeechRate),
			fact("The same, without pauses", "%.1f", d.Speed.ArticulationRate),
			fact("Syllables between pauses", "%.1f", d.Speed.MeanRun)),
		facts("Pauses",
			pauses("Silent", d.Breakdown.Silent), pauses("Silent, inside a phrase", d.Breakdown.SilentInPhrase),
			pauses("Filled (“um”)", d.Breakdown.Filled), pauses("Filled, inside a phrase", d.Breakdown.FilledInPhrase),
			fact("Longest silence", "%.1f s", d.Breakdown.Silent.Longest),
			words("No break after", d.Breakdown.MissingBreaks)),
		facts("Stress and repairs",
			fact("Words with misplaced stress", "%d of %d", len(d.Stress.Misplaced), d.Stress.Judged),
			words("Prominent words", d.Stress.Prominent),
			fact("Time between stresses", "%.2f ± %.2f s", d.Stress.MeanInterval, d.Stress.IntervalDeviation),
			fact("Repetitions", "%d", d.Repair.Repetitions), fact("Restarts", "%d", d.Repair.Restarts),
			fact("Repairs a minute", "%.1f", d.Repair.PerMinute)),
		facts("Rhythm",
			fact("Time in vowels (%V)", "%.0f%%", d.Rhythm.PercentV),
			fact("Spread of lengths (ΔV, ΔC)", "%.0f, %.0f ms", d.Rhythm.DeltaV, d.Rhythm.DeltaC),
			fact("Relative spread (Varco V, C)", "%.0f, %.0f", d.Rhythm.VarcoV, d.Rhythm.VarcoC),
			fact("Pairwise variability (V, C)", "%.0f, %.0f ms", d.Rhythm.NPVIV, d.Rhythm.RPVIC),
			fact("Vowel length to fluent speakers’", "× %.2f", d.Rhythm.VowelLength),
			fact("Vowel length off by", "%.0f%%", d.Rhythm.VowelDeviation)),
		facts("Intonation",
			fact("Usual pitch", "%.0f Hz", d.Intonation.MedianHz),
			fact("Pitch range", "%.1f semitones", d.Intonation.Range),
			fact("Pitch variation", "%.1f semitones", d.Intonation.Deviation),
			fact("Monotone", "%s", map[bool]string{true: "yes", false: "no"}[d.Intonation.Monotone]),
			fact("At the end, the voice", "%s", ending[d.Intonation.Final]),
			fact("Loudness variation", "%.1f dB", d.Intonation.LoudnessDeviation)),
	}
}

func fact(name, format string, values ...any) fyne.CanvasObject {
	return kit.Row(12, kit.Grow(kit.NewText(name, kit.Note)),
		kit.NewText(kit.Strong.At(14).Shorten(fmt.Sprintf(format, values...), 170), kit.Strong.At(14)))
}

func facts(title string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Card(kit.NewText(title, kit.Heading), kit.Column(8, rows...))
}
