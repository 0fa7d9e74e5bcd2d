package view

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/app"
	"clearsay/assets/messages"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/ui/kit"
)

// TakeTitle names a take in a list, by its words.
func TakeTitle(t history.Take) string {
	return cmp.Or(PlainText(fmt.Sprintf("%.200s", cmp.Or(t.Text, t.Prompt))), t.Title, "Free speech")
}

// TakeEmblem returns a take's band, or else a sign of whether it was scored.
func TakeEmblem(t history.Take) fyne.CanvasObject {
	const size = 44
	switch {
	case t.Band != "":
		return BandBadge(t.Band, size)
	case t.Status != result.Scored:
		return kit.Emblem(kit.IconAlert, size, kit.Fair)
	case t.Kind == history.Drill:
		return kit.Emblem(kit.IconPairs, size, kit.Accent)
	}
	return kit.Emblem(kit.IconWave, size, kit.Accent)
}

// TakeOutcome says in a few words how a take was scored, and what sets its band apart from the others.
func TakeOutcome(t history.Take) string {
	if t.Status != result.Scored {
		return messages.Refusal(t.Status, t.Reason)
	}
	parts := []string{messages.ShortScore(t.Score)}
	switch {
	case t.ByTeacher:
		parts = append(parts, "a teacher’s band")
	case t.Reason == result.UnderHalfSaid:
		parts = append(parts, "no band: "+messages.Said(t.Completeness))
	case t.Reason != "":
		parts = append(parts, "no band")
	}
	if t.OlderModel {
		parts = append(parts, "by an earlier scorer, so not in the mean")
	}
	return strings.Join(parts, " · ")
}

// ScaleNote says which calibration gives the bands of a table or a chart, and how many takes it leaves out for having
// been scored by an earlier scorer.
func ScaleNote(scale history.Scale, older int) fyne.CanvasObject {
	note := "Bands are estimates of pronunciation only."
	switch scale.Name {
	case "":
	case app.StandardCalibration:
		note = "Bands are estimates of pronunciation only, by the standard calibration."
	default:
		note = "Bands are estimates of pronunciation only, by the calibration “" + scale.Name + "”."
	}
	if older > 0 {
		note += " Left out: " + kit.Plural(older, "take") + " that only an earlier scorer has scored."
	}
	return kit.Pad(4, 0, kit.NewText(note, kit.Note.At(13)))
}
