package tables

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"clearsay/batch/validity"
	"clearsay/batch/validity/validitytest"
)

func TestThePageHasItsPlotsAndKeepsUsersTextAsText(t *testing.T) {
	const markup = "<b>\x1b[2J"
	set := validitytest.Class(12, validitytest.AsStandard)
	set.Name, set.Responses[0].Result.Audio = markup, markup
	for i := range 20 {
		set.Responses[i].Groups["room"] = markup
	}
	e := validity.Evaluate(set)
	var page, text strings.Builder
	if err := HTML(&page, e); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{"<svg": 2, `class="confusion"`: 1, "<circle": 48 + len(e.DFF), "<b>": 0, "src=": 0, "href=": 0, "ZgotmplZ": 0, "NaN": 0} {
		if got := strings.Count(page.String(), part); got != want {
			t.Errorf("got %q %d times in the page, want %d", part, got, want)
		}
	}
	if err := Text(&text, Evaluation(e)); err != nil || strings.Contains(text.String(), "\x1b") || !strings.Contains(text.String(), "room: <b>") {
		t.Errorf("got %q, %v, want the group's name without its control code", text.String(), err)
	}
}

func TestAGroupTooSmallToTestIsNamedInEveryForm(t *testing.T) {
	set := validitytest.Class(6, validitytest.AsStandard)
	set.Responses[0].Groups["room"] = "cellar"
	e := validity.Evaluate(set)
	var page, text, data strings.Builder
	err := errors.Join(HTML(&page, e), Text(&text, Evaluation(e)), json.NewEncoder(&data).Encode(e))
	for _, got := range []string{page.String(), text.String(), data.String()} {
		if err != nil || !strings.Contains(got, "cellar") {
			t.Errorf("got %.200q, %v, want the group's name in it", got, err)
		}
	}
}

func TestAnEvaluationOfNothingHasAPage(t *testing.T) {
	var page strings.Builder
	if err := HTML(&page, validity.Evaluate(validity.Set{})); err != nil || !strings.Contains(page.String(), "not compared with ratings") {
		t.Errorf("got %q, %v, want a page that says why it is empty", page.String(), err)
	}
}

func TestDecimal(t *testing.T) {
	for n, want := range map[validity.Number]string{0.8246: ".82", -0.5: "-.50", -0.001: ".00", 1: "1.00", 10.5: "10.50"} {
		if got := decimal(n, 2); got != want {
			t.Errorf("got %s for %v, want %s", got, n, want)
		}
	}
}
