package delivery

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// intervals are the stretches of one kind, vowels or consonants.
type intervals struct {
	milliseconds []float64
	runs         []int
}

// pvi returns the mean difference between successive intervals of a run: raw, and in percent of each pair's mean
// (Grabe and Low 2002).
func (in intervals) pvi() (raw, normalised float64) {
	var differences, shares []float64
	for i := 1; i < len(in.runs); i++ {
		if a, b := in.milliseconds[i-1], in.milliseconds[i]; in.runs[i-1] == in.runs[i] {
			differences, shares = append(differences, math.Abs(a-b)), append(shares, 200*math.Abs(a-b)/(a+b))
		}
	}
	return mean(differences), mean(shares)
}

func (s *speech) rhythm() result.Rhythm {
	var vocalic, consonantal intervals
	for i, e := range s.events {
		if e.phone == phone.None {
			continue
		}
		in := &consonantal
		if e.phone.IsVowel() {
			in = &vocalic
		}
		if i == 0 || s.events[i-1].run != e.run || s.events[i-1].phone.IsVowel() != e.phone.IsVowel() || len(in.runs) == 0 {
			in.milliseconds, in.runs = append(in.milliseconds, 0), append(in.runs, e.run)
		}
		in.milliseconds[len(in.runs)-1] += 1000 * e.length()
	}
	var r result.Rhythm
	v, c := floats.Sum(vocalic.milliseconds), floats.Sum(consonantal.milliseconds)
	r.PercentV = ratio(100*v, v+c)
	meanV, deltaV := meanAndDeviation(vocalic.milliseconds)
	meanC, deltaC := meanAndDeviation(consonantal.milliseconds)
	r.DeltaV, r.VarcoV = deltaV, ratio(100*deltaV, meanV)
	r.DeltaC, r.VarcoC = deltaC, ratio(100*deltaC, meanC)
	_, r.NPVIV = vocalic.pvi()
	r.RPVIC, _ = consonantal.pvi()
	if len(s.vowels) > 0 {
		tempo, distance := s.tempo(), 0.0
		for _, v := range s.vowels {
			distance += math.Abs(s.stretch(v) - tempo)
		}
		r.VowelLength, r.VowelDeviation = math.Exp(tempo), 100*math.Expm1(distance/float64(len(s.vowels)))
	}
	return r
}

// tempo returns the vowels' mean stretch.
func (s *speech) tempo() float64 {
	sum := 0.0
	for _, v := range s.vowels {
		sum += s.stretch(v)
	}
	return ratio(sum, float64(len(s.vowels)))
}

// stretch returns the natural log of a vowel's length over its length in fluent speech.
func (s *speech) stretch(v vowel) float64 {
	usual := s.fitted.Vowels[v.phone.String()]
	if v.stressed {
		return s.evenLength(v) - math.Log(usual.Stressed)
	}
	return s.evenLength(v) - math.Log(usual.Unstressed)
}

// evenLength is the natural log of a vowel's length in milliseconds, less what the end of a run adds.
func (s *speech) evenLength(v vowel) float64 {
	if v.final {
		return math.Log(1000 * v.length() / s.fitted.FinalLengthening)
	}
	return math.Log(1000 * v.length())
}
