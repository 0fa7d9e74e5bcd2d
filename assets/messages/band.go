package messages

import (
	"math"

	"clearsay/engine/result"
)

const (
	// briefSeconds is the least speech, without its pauses, from which anything is said about the speaker in general.
	// A fluent speaker's reading of the level check has a little more.
	briefSeconds = 15
	// firmSeconds is the length of speech past which a band's range narrows no more.
	firmSeconds = 30
)

// claims has, for each band's words, the largest shares of marked and of wrong words that leave them true.
// "Slips are small and rare" is not true of one word in three.
var claims = map[result.Band]struct{ marked, wrong float64 }{
	result.C2: {0.05, 0.01},
	result.C1: {0.10, 0.03},
	result.B2: {1, 0.10},
	result.B1: {1, 0.40},
}

// BandWords describe the speech that earned a band.
type BandWords struct {
	// Name is a heading of a few words. Meaning says how listeners find the speech, and Next what to work on.
	Name, Meaning, Next string
	// Basis says that the band is an estimate, and from how much.
	Basis string
}

// Band describes speech that earned a band, and claims no more than its evidence shows. A few seconds of speech get
// words about that sample alone, and speech with many marks gets the words of a lower band.
func Band(b result.Band, basis result.Basis) BandWords {
	key, length := "band."+supported(b, basis).String()+".", ""
	if basis.Seconds < briefSeconds {
		length = "brief_"
	}
	return BandWords{
		Name: text(key+length+"name", nil), Meaning: text(key+length+"meaning", nil), Next: text(key+"next", nil),
		Basis: describeBasis(basis),
	}
}

// supported returns the highest band, up to b, whose words the marks do not contradict.
func supported(b result.Band, basis result.Basis) result.Band {
	words := float64(basis.Words)
	for ; b > result.A2; b-- {
		if float64(basis.Marked) <= claims[b].marked*words && float64(basis.Wrong) <= claims[b].wrong*words {
			break
		}
	}
	return b
}

func describeBasis(basis result.Basis) string {
	seconds := max(1, int(math.Round(basis.Seconds)))
	gaps := args{"Time": text("estimate.seconds", args{"Count": seconds})}
	if seconds >= 120 {
		gaps["Time"] = text("estimate.minutes", args{"Count": (seconds + 30) / 60})
	}
	key := "estimate.basis"
	if basis.Words > 0 {
		key = "estimate.basis_with_marks"
		gaps["Marks"] = text("estimate.marks", args{"Marked": basis.Marked, "Count": basis.Words})
	}
	if seconds < firmSeconds {
		return text(key, gaps) + " " + text("estimate.firms_up", nil)
	}
	return text(key, gaps)
}

// BandRange says how sure a result's band is, as in "Between A2 and B2".
func BandRange(r result.Result) string {
	if len(r.BandRange) < 2 || r.BandRange[0] == r.BandRange[1] {
		return text("estimate.likely", args{"Band": r.Band})
	}
	return text("estimate.between", args{"Low": r.BandRange[0], "High": r.BandRange[1]})
}

// Rubric names a band and describes it from the listener's side, for a teacher who rates a recording.
func Rubric(b result.Band) (name, rubric string) {
	return text("band."+b.String()+".name", nil), text("band."+b.String()+".rubric", nil)
}
