package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"gonum.org/v1/gonum/stat"

	"clearsay/engine/edits"
	"clearsay/engine/lexicon"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/engine/stats"
)

// slips are common errors, each as the phone expected and the one said.
var slips = lexicon.MustParse("IH IY,V B,V W,W V,P B,EH AE,EY EH,R L,D T,N NG")

// annotated is an expected sound of L2-ARCTIC, with what its annotators heard and what we made of it.
type annotated struct {
	result.Phone
	speaker string
	// heard is an ARPAbet name, ERR for a sound with no name, or empty for none.
	heard string
}

func (a annotated) wrong() bool { return a.heard != a.Phone.Phone.String() }

// learnersErrors measures whether the marks follow the errors that phoneticians heard in L2-ARCTIC.
func (b *bench) learnersErrors(ctx context.Context) error {
	clips, err := b.measureOnly("l2-arctic")
	if err != nil {
		return err
	}
	var mu sync.Mutex
	var counts tally
	byPhone := map[phone.Phone][]annotated{}
	err = b.each(ctx, clips, func(t *trial) error {
		counts.add("L2-ARCTIC: refused, %", t.result.Status != result.Scored)
		mu.Lock()
		defer mu.Unlock()
		for _, a := range annotate(t) {
			byPhone[a.Phone.Phone] = append(byPhone[a.Phone.Phone], a)
		}
		return nil
	})
	printAUC(byPhone)
	printProfile(byPhone)
	printSlips(byPhone)
	printFalseAlarms(byPhone)
	counts.print()
	return err
}

// annotate returns the sounds on which the corpus's reference and ours agree.
func annotate(t *trial) (all []annotated) {
	expected, heard := strings.Fields(t.Row.Get("expected_phones")), strings.Fields(t.Row.Get("heard_phones"))
	heardAt := make([]string, len(expected))
	for _, step := range edits.PhoneNames(expected, heard) {
		if step.A != edits.Gap && step.B != edits.Gap {
			heardAt[step.A] = heard[step.B]
		}
	}
	ours := expectedSounds(t.result.Words...)
	names := make([]string, len(ours))
	for i, p := range ours {
		names[i] = p.Phone.String()
	}
	for _, step := range edits.PhoneNames(expected, names) {
		if step.A != edits.Gap && step.B != edits.Gap && expected[step.A] == names[step.B] {
			all = append(all, annotated{ours[step.B], t.Speaker, heardAt[step.A]})
		}
	}
	return all
}

func where(all []annotated, keep func(annotated) bool) []annotated {
	return slices.DeleteFunc(slices.Clone(all), func(a annotated) bool { return !keep(a) })
}

func right(a annotated) bool { return !a.wrong() }

func marked(a annotated) bool { return a.Verdict.Marked() }

func share(all []annotated, is func(annotated) bool) float64 {
	return float64(len(where(all, is))) / float64(len(all))
}

// printAUC prints the chance that an error scores under a right token of the same phone, weighted by errors.
func printAUC(byPhone map[phone.Phone][]annotated) {
	sum, count := 0.0, 0
	for _, all := range byPhone {
		errs, rights := where(all, annotated.wrong), where(all, right)
		if len(errs) < 10 || len(rights) < 10 {
			continue
		}
		for _, e := range errs {
			for _, r := range rights {
				sum += (indicator(e.Score < r.Score) + indicator(e.Score == r.Score)/2) / float64(len(rights))
			}
		}
		count += len(errs)
	}
	printFigure("L2-ARCTIC: AUC within a phone", sum/float64(count), count)
}

// printProfile correlates each speaker's share of marks and of errors for each phone, less that phone's means.
func printProfile(byPhone map[phone.Phone][]annotated) {
	var marks, errs []float64
	for _, all := range byPhone {
		bySpeaker := map[string][]annotated{}
		for _, a := range all {
			bySpeaker[a.speaker] = append(bySpeaker[a.speaker], a)
		}
		var x, y []float64
		for _, own := range bySpeaker {
			if len(own) >= 10 {
				x, y = append(x, share(own, marked)), append(y, share(own, annotated.wrong))
			}
		}
		for i := range x {
			marks, errs = append(marks, x[i]-stat.Mean(x, nil)), append(errs, y[i]-stat.Mean(y, nil))
		}
	}
	printFigure("L2-ARCTIC: a speaker's marks against their errors", stat.Correlation(marks, errs, nil), len(marks))
}

func printSlips(byPhone map[phone.Phone][]annotated) {
	var shares []float64
	for _, slip := range slips {
		made := where(byPhone[slip[0].Phone], func(a annotated) bool { return a.heard == slip[1].Phone.String() })
		if len(made) > 0 {
			shares = append(shares, 100*share(made, marked))
			printFigure(fmt.Sprintf("L2-ARCTIC: %s said as %s marked, %%", slip[0].Phone, slip[1].Phone), 100*share(made, marked), len(made))
		}
	}
	printFigure("L2-ARCTIC: the mean of those slips, %", stat.Mean(shares, nil), len(shares))
}

func printFalseAlarms(byPhone map[phone.Phone][]annotated) {
	var rights, worst []annotated
	for _, p := range slices.Sorted(maps.Keys(byPhone)) {
		own := where(byPhone[p], right)
		rights = append(rights, own...)
		if len(own) >= 30 && (worst == nil || share(own, marked) > share(worst, marked)) {
			worst = own
		}
	}
	printFigure("L2-ARCTIC: false alarms, %", 100*share(rights, marked), len(rights))
	if worst != nil {
		name := fmt.Sprintf("L2-ARCTIC: false alarms on the worst phone (%s), %%", worst[0].Phone.Phone)
		printFigure(name, 100*share(worst, marked), len(worst))
	}
}

// accents measures one paragraph read by speakers of many first languages, some of them rated by listeners.
func (b *bench) accents(ctx context.Context) error {
	clips, err := b.measureOnly("accents")
	if err != nil {
		return err
	}
	var counts tally
	const rated = "rated"
	err = b.each(ctx, clips, func(t *trial) error {
		var rating float64
		if _, err := fmt.Sscan(t.Row.Get("rating"), &rating); err == nil {
			counts.addPair(rated, t.result.Score, rating)
		}
		if t.Row.Get("l1") != "english" || !slices.Contains([]string{"uk", "australia"}, t.Row.Get("country")) {
			return nil
		}
		for _, word := range t.result.Words {
			counts.add("Accents: British and Australian speakers' words marked, %", word.Verdict.Marked())
			if word.Verdict.Marked() {
				b.note("British", t, word)
			}
		}
		return nil
	})
	pairs := counts.pairs[rated]
	printFigure("Accents: Spearman with the listeners' ratings", stats.Spearman(pairs[0], pairs[1]), len(pairs[0]))
	delete(counts.pairs, rated)
	counts.print()
	return err
}
