package speaker

import (
	"math"
	"slices"
)

// seedFrames is the speech that clustering starts from: enough to say something of a voice, and seldom two people's.
const seedFrames = 30

// cluster returns each piece's speaker, numbered in the order in which they first speak.
func (p *Parameters) cluster(pieces []piece) []int {
	who, speakers, seconds := make([]int, 0, len(pieces)), 0, 0.0
	for from, to := 0, 0; from < len(pieces); from = to {
		for ; to < len(pieces) && pieces[to].chunk == pieces[from].chunk; to++ {
			seconds += pieces[to].seconds()
		}
		local := p.clusterChunk(pieces[from:to])
		for _, speaker := range local {
			who = append(who, speakers+speaker)
		}
		speakers += slices.Max(local) + 1
	}
	who = join(pieces, who, func(a, b *group) float64 {
		if a.sharesChunk(b) || p.oursAndAnother(a, b) {
			return math.Inf(1)
		}
		return p.Far.odds(&a.speech, &b.speech) - p.Far.Apart
	})
	// Whoever says too little to be a voice joins the likest, however unlike.
	least := min(max(p.Slight*seconds, p.Shortest), p.Ample)
	return join(pieces, who, func(a, b *group) float64 {
		const always = 1e6
		if min(a.seconds(), b.seconds()) >= least {
			return math.Inf(1)
		}
		return p.Far.odds(&a.speech, &b.speech) - always
	})
}

// clusterChunk returns the speaker of each of one chunk's pieces.
func (p *Parameters) clusterChunk(pieces []piece) []int {
	over := func(odds float64) func(a, b *group) float64 {
		return func(a, b *group) float64 {
			if p.oursAndAnother(a, b) {
				return math.Inf(1)
			}
			return p.Near.odds(&a.speech, &b.speech) - odds
		}
	}
	// The first groups are joined only where that is plain, since a group that holds two people is never divided.
	who := join(pieces, seeds(pieces), over(p.Alike))
	for {
		who = p.reassign(pieces, p.reassign(pieces, who))
		joined := join(pieces, who, over(p.Near.Apart))
		if slices.Equal(joined, who) {
			return who
		}
		who = joined
	}
}

// seeds gives each short run of pieces a speaker of its own.
func seeds(pieces []piece) []int {
	who, speaker, frames := make([]int, len(pieces)), 0, 0.0
	for i, p := range pieces {
		if frames >= seedFrames || p.afterPause && frames >= seedFrames/2 {
			speaker, frames = speaker+1, 0
		}
		who[i], frames = speaker, frames+p.frames
	}
	return who
}

// reassign gives each piece to the speaker whom it fits best, at a cost for each change of speaker. Those who have
// said too little to be a voice get none.
func (p *Parameters) reassign(pieces []piece, who []int) []int {
	groups := slices.DeleteFunc(gather(pieces, who), func(g group) bool { return g.seconds() < p.Shortest })
	who = make([]int, len(pieces))
	if len(groups) < 2 {
		return who
	}
	costs, before := make([]float64, len(groups)), make([][]int, len(pieces))
	for i := range pieces {
		change, lowest := p.Change, slices.Min(costs)
		if pieces[i].afterPause {
			change = p.ChangeAtPause
		}
		best := slices.Index(costs, lowest)
		before[i] = make([]int, len(groups))
		for g := range groups {
			before[i][g] = g
			if lowest+change < costs[g] {
				before[i][g], costs[g] = best, lowest+change
			}
			costs[g] += p.misfit(&pieces[i], &groups[g])
		}
	}
	g := slices.Index(costs, slices.Min(costs))
	for i := range slices.Backward(pieces) {
		who[i], g = g, before[i][g]
	}
	return renumber(who)
}

// misfit returns the cost of giving a piece to a speaker. Where two speak at once the piece is the louder one's, so
// speech that is too loud for a speaker costs more. Speech that is too soft does not, since anyone may speak softly.
func (p *Parameters) misfit(s *piece, g *group) float64 {
	return p.Near.misfit(&s.speech, &g.speech) + p.Louder*max(s.peak-g.power()-p.Swing, 0)
}
