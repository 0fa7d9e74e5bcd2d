package speaker

import (
	"cmp"
	"slices"

	"clearsay/engine/result"
)

// lead is how many times as long as another voice a voice must speak for the recording to be plainly its own.
const lead = 2

// Attempt is a voice, with the assessment of its speech alone.
type Attempt struct {
	Voice
	Result result.Result
}

// Learner returns the attempt that the recording's result should be, and whether its band can be trusted to be the
// learner's. It does not matter who speaks first. Of several who could be the learner it takes the weakest, so that
// nobody else's speech ever lifts a score.
func (p *Parameters) Learner(attempts []Attempt) (learner int, sure bool) {
	rivals := p.contenders(attempts)
	learner = slices.MinFunc(rivals, func(a, b int) int { return precedence(&attempts[a], &attempts[b]) })
	doubted := func(i int) bool { return i != learner && castsDoubt(&attempts[i], &attempts[learner]) }
	if !slices.ContainsFunc(rivals, doubted) {
		return learner, true
	}
	for _, i := range rivals {
		if attempts[i].Result.Status == result.Scored && attempts[i].Result.Score < attempts[learner].Result.Score {
			learner = i
		}
	}
	return learner, false
}

// OneReading reports whether the voices are better taken as one, given the assessment of all their speech together.
// It is so when they share a single reading between them and none is lifted by the others. That is far more often one
// person whose voice changed than two who read equally well, and in either case the band is the learner's.
func (p *Parameters) OneReading(attempts []Attempt, together result.Result) bool {
	if together.Mode != result.Read || together.Band == 0 || len(p.contenders(attempts)) < len(attempts) {
		return false
	}
	seconds := 0.0
	for _, a := range attempts {
		seconds += a.Seconds
	}
	return !slices.ContainsFunc(attempts, func(a Attempt) bool {
		// The score of a few words is too rough to go by.
		telling := a.Result.Status == result.Scored && a.Seconds >= min(p.Ample, seconds/4)
		lifted := telling && together.Score > a.Result.Score+p.Lift
		return lifted || a.Result.Completeness >= together.Completeness || a.Own != attempts[0].Own
	})
}

// contenders returns the attempts that could be the learner's: those that are not faint or that read the text, and
// of those only people's, if there are any.
func (p *Parameters) contenders(attempts []Attempt) []int {
	var voices []Voice
	for _, a := range attempts {
		voices = append(voices, a.Voice)
	}
	var all, people []int
	for i, a := range attempts {
		readsText := a.Result.Mode == result.Read && a.Result.Band != 0
		if p.faint(a.Voice, voices) && !readsText {
			continue
		}
		all = append(all, i)
		if a.Own == "" {
			people = append(people, i)
		}
	}
	if len(people) > 0 {
		return people
	}
	return all
}

// precedence puts first the attempts with a band, from the lowest, then those with only marks, and last the refused.
// Among equals the longest comes first.
func precedence(a, b *Attempt) int {
	rank := func(r *result.Result) float64 {
		switch {
		case r.Band != 0:
			return float64(r.Band)
		case r.Status == result.Scored:
			return float64(result.C2) + 1
		}
		return float64(result.C2) + 2
	}
	return cmp.Or(cmp.Compare(rank(&a.Result), rank(&b.Result)), cmp.Compare(b.Seconds, a.Seconds))
}

// castsDoubt reports whether a rival could as well be the learner, who would then get another result.
func castsDoubt(rival, learner *Attempt) bool {
	switch {
	case rival.Result.Band == 0 && learner.Result.Band >= result.C1:
		// The good speech may be a teacher's, and the rival a learner who is too weak to be scored.
		return true
	case rival.Result.Mode == result.Free:
	case rival.Result.Status != result.Scored, rival.Result.Band != 0 && rival.Result.Band == learner.Result.Band:
		// The rival did not read the text, or read it as well.
		return false
	}
	return learner.Seconds < lead*rival.Seconds
}
