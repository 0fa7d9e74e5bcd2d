// Package align finds a text's words and phones in the recogniser's output.
//
// A beam search over every reading of every token (token passing, Young et al. 1989) may skip words, go back and
// pass over other speech. Each word found is then aligned phone by phone, and its boundaries are placed.
package align

import (
	"math"
	"slices"

	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// Costs, as natural log probabilities. Saying a word badly is cheaper than skipping it and adding another.
const (
	substitution = -3.8  // a frame of another phone in an expected phone's place
	outside      = -4.0  // a frame of speech between words
	insertion    = -5.0  // a frame of another phone inside a word
	deletion     = -6.0  // an expected phone with no sound
	stretch      = -0.06 // a blank frame inside a word, which keeps words compact
	variant      = -0.3  // any reading but the first
	optional     = -3.0  // a word that need not be said
	answer       = -2.5  // a frame of speech in a gap to fill
	skipOpen     = -9.0
	skipMore     = -0.15 // so that the beam reaches about 270 words ahead
	backOpen     = -14.0
	backMore     = -0.6
	startAgain   = -30.0 // from the text's end to its start, however long it is
	beam         = 50
)

var impossible = float32(math.Inf(-1))

// emission is the score of one frame in each kind of state.
type emission struct {
	phones       frame.Posterior
	inWord, free float32
	// open takes the place of free where any answer is right.
	open float32
}

// logRest returns log(1 - exp(logp)).
func logRest(logp float32) float32 {
	return float32(math.Log(max(-math.Expm1(float64(logp)), 1e-9)))
}

func emit(spikes *frame.Posterior) emission {
	blank := spikes[phone.None]
	speech := logRest(blank)
	e := emission{inWord: max(blank+stretch, speech+insertion), free: max(blank, speech+outside)}
	e.open = max(blank, speech+answer)
	floor := max(speech+substitution, deletion)
	for p, logp := range spikes {
		e.phones[p] = max(logp, floor)
	}
	return e
}

// path is the best way found into a state.
type path struct {
	score float32
	// last indexes the word said before, in Search.said; -1 is none.
	last int32
	// start is the frame at which the present word began.
	start int32
}

var noPath = path{score: impossible}

func better(a, b path) path {
	if b.score > a.score {
		return b
	}
	return a
}

func (p path) plus(cost float32) path {
	p.score += cost
	return p
}

// said is a word on some path.
type said struct{ slot, reading, from, to, before int32 }

// slot is a token that is said aloud, with the gap before it. The last slot is only the final gap.
type slot struct {
	token    int
	readings []prompt.Reading
	// optional is set if passing over the token costs nothing, and open if a blank to fill in comes before it.
	optional, open bool
	// states holds, for each reading in turn, a state per phone with a blank between each two.
	states []path
	gap    path
	exit   path
	// exitReading is the reading that exit ends.
	exitReading int32
}

// Search aligns frames as they arrive, in time and memory linear in their number.
type Search struct {
	tokens []prompt.Token
	slots  []slot
	said   []said
	// Slots outside lo..hi have fallen out of the beam.
	lo, hi int
	frames int32
}

// NewSearch starts the alignment of a text.
func NewSearch(tokens []prompt.Token) *Search {
	s := &Search{tokens: tokens}
	open := false
	for i, token := range tokens {
		open = open || token.Gap
		if len(token.Readings) > 0 {
			passable := token.Optional || token.Alternatives > 0
			s.slots, open = append(s.slots, slot{token: i, readings: token.Readings, optional: passable, open: open}), false
		}
	}
	s.slots = append(s.slots, slot{token: len(tokens), open: open})
	for i := range s.slots {
		// A reader may begin anywhere in a passage.
		s.slots[i].gap = path{score: skipOpen + max(float32(i)*skipMore, -beam/2), last: -1}
		s.slots[i].exit = noPath
	}
	s.slots[0].gap.score = 0
	for i := 0; s.slots[i].optional; i++ {
		s.slots[i+1].gap.score = 0
	}
	s.hi = len(s.slots) - 1
	return s
}

// Feed advances the search over the next frames.
func (s *Search) Feed(frames []frame.Frame) {
	for i := range frames {
		e := emit(&frames[i].Spikes)
		s.advance(&e)
		s.frames++
		s.connect()
	}
}

// advance moves every path on by a frame, rescales scores so that the best is 0, and narrows lo..hi.
func (s *Search) advance(e *emission) {
	best := impossible
	for i := s.lo; i <= s.hi; i++ {
		best = max(best, s.slots[i].step(e, s.frames))
	}
	lo, hi := len(s.slots), 0
	for i := s.lo; i <= s.hi; i++ {
		if s.slots[i].prune(best) {
			lo, hi = min(lo, i), i
		}
	}
	s.lo, s.hi = lo, hi
}

// step returns the slot's best score after one more frame.
func (w *slot) step(e *emission, now int32) float32 {
	if w.states == nil {
		for _, reading := range w.readings {
			for range 2*len(reading.Sounds) - 1 {
				w.states = append(w.states, noPath)
			}
		}
	}
	enter := path{score: w.gap.score, last: w.gap.last, start: now}
	if w.optional {
		enter.score += optional
	}
	if w.open {
		w.gap.score += e.open
	} else {
		w.gap.score += e.free
	}
	w.exit = noPath
	best, states := w.gap.score, w.states
	for r, reading := range w.readings {
		chain := states[:2*len(reading.Sounds)-1]
		states = states[len(chain):]
		for k := len(chain) - 1; k > 0; k -= 2 {
			chain[k] = better(chain[k], better(chain[k-1], chain[k-2])).plus(e.phones[reading.Sounds[k/2].Phone])
			chain[k-1] = better(chain[k-1], chain[k-2]).plus(e.inWord)
			best = max(best, chain[k].score, chain[k-1].score)
		}
		chain[0] = better(chain[0], enter.plus(float32(min(r, 1))*variant)).plus(e.phones[reading.Sounds[0].Phone])
		best = max(best, chain[0].score)
		if end := chain[len(chain)-1]; end.score > w.exit.score {
			w.exit, w.exitReading = end, int32(r) //nolint:gosec // a token has a few dozen readings at most
		}
	}
	return best
}

// prune subtracts the best score from the slot's paths, drops those outside the beam, and reports if any is left.
func (w *slot) prune(best float32) bool {
	alive := false
	keep := func(p *path) {
		p.score -= best
		if p.score < -beam {
			p.score = impossible
		} else {
			alive = true
		}
	}
	keep(&w.gap)
	keep(&w.exit)
	for i := range w.states {
		keep(&w.states[i])
	}
	return alive
}

// connect takes the arcs that use no frame: out of a word, over skipped words, and back to repeat.
func (s *Search) connect() {
	skip := noPath
	for i := s.lo; i < len(s.slots) && (i <= s.hi+1 || skip.score > -beam); i++ {
		w := &s.slots[i]
		w.gap = better(w.gap, skip)
		if i > 0 && s.slots[i-1].optional {
			w.gap = better(w.gap, s.slots[i-1].gap)
		}
		if i > 0 && s.slots[i-1].exit.score > w.gap.score {
			word := &s.slots[i-1]
			s.said = append(s.said, said{int32(i - 1), word.exitReading, word.exit.start, s.frames, word.exit.last}) //nolint:gosec // bounded by the prompt's limit
			w.gap = path{score: word.exit.score, last: int32(len(s.said) - 1)}                                       //nolint:gosec // bounded by the recording's limit
		}
		skip = better(skip.plus(skipMore), w.gap.plus(skipOpen))
		if w.gap.score > -beam {
			s.hi = max(s.hi, i)
		}
	}
	back := noPath
	for i := s.hi; i >= 0 && (i >= s.lo || back.score > -beam); i-- {
		w := &s.slots[i]
		w.gap = better(w.gap, back)
		back = better(back.plus(backMore), w.gap.plus(backOpen))
		s.lo = min(s.lo, i)
	}
	s.offerSecondReading()
}

// offerSecondReading lets a reader who has reached the end of the text start it again.
func (s *Search) offerSecondReading() {
	const nearlyBest = -1
	end := s.slots[len(s.slots)-1].gap
	if end.score > nearlyBest {
		s.slots[0].gap, s.lo = better(s.slots[0].gap, end.plus(startAgain)), 0
	}
}

// best returns the words of the best path so far, in the order said.
func (s *Search) best() []said {
	end := noPath
	for i := s.lo; i <= s.hi; i++ {
		p := s.slots[i].gap
		if i < len(s.slots)-1 {
			p.score += skipOpen
		}
		end = better(end, p)
	}
	if end.score == impossible {
		return nil
	}
	var words []said
	for i := end.last; i >= 0; i = s.said[i].before {
		words = append(words, s.said[i])
	}
	slices.Reverse(words)
	return words
}
