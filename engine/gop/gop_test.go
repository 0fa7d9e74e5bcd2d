package gop

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"clearsay/engine/align"
	"clearsay/engine/frame"
	"clearsay/engine/frame/frametest"
	"clearsay/engine/phone"
)

// bruteForce sums every CTC path of the phones. The one at exact, if any, gets no tolerance.
func bruteForce(frames []frame.Frame, phones []phone.Phone, exact, done int, inPhone bool) float64 {
	if len(frames) == 0 {
		if done == len(phones) {
			return 1
		}
		return 0
	}
	prob := func(k int) float64 {
		p := math.Exp(float64(frames[0].Spikes[phones[k]]))
		if k == exact {
			return p
		}
		return p + tolerance
	}
	sum := (math.Exp(float64(frames[0].Spikes[phone.None])) + tolerance) * bruteForce(frames[1:], phones, exact, done, false)
	if inPhone {
		sum += prob(done-1) * bruteForce(frames[1:], phones, exact, done, true)
	}
	if done < len(phones) && (!inPhone || phones[done] != phones[done-1]) {
		sum += prob(done) * bruteForce(frames[1:], phones, exact, done+1, true)
	}
	return sum
}

func TestLikelihoodsEqualBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		frames := make([]frame.Frame, 4+rng.IntN(4))
		for i := range frames {
			for p := range frames[i].Spikes {
				frames[i].Spikes[p] = -6 * rng.Float32()
			}
		}
		var l lattice
		for range 1 + rng.IntN(3) {
			l.phones = append(l.phones, phone.Phone(1+rng.IntN(3)))
		}
		l.fill(frames, spikes)
		for left := range len(l.phones) + 1 {
			for right := left + 1; right <= min(left+2, len(l.phones)+1); right++ {
				got := l.between(left, right)
				for q := phone.None; q <= phone.AO; q++ {
					phones, exact := slices.Concat(l.phones[:left], l.phones[right-1:]), -1
					if q != phone.None {
						phones, exact = slices.Insert(phones, left, q), left
					}
					if want := bruteForce(frames, phones, exact, 0, false); math.Abs(got[q]-want) > 1e-9*want {
						t.Fatalf("%v with %q between %d and %d: got %g, want %g", l.phones, q, left, right, got[q], want)
					}
				}
			}
		}
	}
}

func measure(text, said string) [][]Goodness {
	frames := frametest.Say(said)
	return Measure(align.Align(frametest.Tokens(text), frames).Words, frames)
}

func TestAnErrorIsNamedAndSparesItsNeighbours(t *testing.T) {
	for said, want := range map[string][]phone.Phone{
		"_ AY S IH NG K _": {phone.S, phone.IH, phone.NG, phone.K},
		"_ AY TH IH NG _":  {phone.TH, phone.IH, phone.NG, phone.None},
		"_ AY F IY NG K _": {phone.F, phone.IY, phone.NG, phone.K},
	} {
		for i, g := range measure("AY / TH IH NG K", said)[1] {
			if got := g.Posterior.Best(); got != want[i] || g.Posterior[got] < -0.2 {
				t.Errorf("%s, sound %d: got %q at %.2f, want %q for sure", said, i, got, g.Posterior[got], want[i])
			}
		}
	}
}

func TestAnAddedSoundIsFound(t *testing.T) {
	word := measure("S T R IY T", "_ EH S T R IY T _")[0]
	if got := word[0].Before; got.Phone != phone.EH || got.Odds < 5 || word[0].After.Odds > 1 {
		t.Errorf("got %+v before and %+v after, want EH before and nothing after", got, word[0].After)
	}
}

func TestTheLiteralRecogniserCanContradictTheOther(t *testing.T) {
	frames, sounds := frametest.Say("_ AY TH IH NG K _"), frametest.Say("_ AY S IH NG K _")
	for i := range frames {
		frames[i].Literal = sounds[i].Literal
	}
	g := Measure(align.Align(frametest.Tokens("AY / TH IH NG K"), frames).Words, frames)[1][0]
	if g.Literal.Best() != phone.S || g.Posterior.Best() != phone.TH {
		t.Errorf("got %q and literally %q, want TH and literally S", g.Posterior.Best(), g.Literal.Best())
	}
}
