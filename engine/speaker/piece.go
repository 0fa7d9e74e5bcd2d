package speaker

import (
	"clearsay/engine/frame"
	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// Lengths in frames.
const (
	// shortestPause is longer than the silence inside a stop consonant.
	shortestPause = 8
	// A piece is about a syllable, between these lengths.
	shortestPiece, longestPiece = 8, 20
	// margin is how far a turn reaches into the silence around it, as a chunk does.
	margin = 15
)

// speech is the sum of some spoken frames' voices.
type speech struct {
	sum    []float64
	frames float64
}

func spoken(f *frame.Frame) bool { return f.Extent.Best() != phone.None }

func speechIn(frames []frame.Frame) (s speech) {
	for t := range frames {
		if !spoken(&frames[t]) {
			continue
		}
		if s.sum == nil {
			s.sum = make([]float64, len(frames[t].Voice))
		}
		for k, value := range frames[t].Voice {
			s.sum[k] += float64(value)
		}
		s.frames++
	}
	return s
}

func (s *speech) add(more speech) {
	if s.sum == nil {
		s.sum = make([]float64, len(more.sum))
	}
	for k, value := range more.sum {
		s.sum[k] += value
	}
	s.frames += more.frames
}

func (s *speech) seconds() float64 { return s.frames * frame.Count(1).Seconds() }

// piece is the least speech that is given to a speaker.
type piece struct {
	speech
	span  frame.Span
	chunk frame.Count
	// peak is the power of the loudest frame.
	peak       float64
	afterPause bool
}

// cut divides the speech into pieces: at its pauses, and between them at its quietest frames.
func cut(frames []frame.Frame) (pieces []piece) {
	for _, phrase := range phrases(frames) {
		for from := phrase.From; from < phrase.To; {
			to := phrase.To
			if to-from > longestPiece {
				to = quietest(frames, from+shortestPiece, min(from+longestPiece, to-shortestPiece))
			}
			p := piece{
				speech: speechIn(frames[from:to]), span: frame.Span{From: from, To: to}, chunk: frames[from].Chunk,
				peak: float64(frames[from].Power), afterPause: from == phrase.From,
			}
			for t := from; t < to; t++ {
				p.peak = max(p.peak, float64(frames[t].Power))
			}
			pieces, from = append(pieces, p), to
		}
	}
	return pieces
}

// phrases returns the runs of speech between pauses. Any shortestPause frames of a phrase hold some speech.
func phrases(frames []frame.Frame) (runs []frame.Span) {
	for t := range frames {
		last := len(runs) - 1
		switch {
		case !spoken(&frames[t]):
		case last >= 0 && follows(&frames[runs[last].To-1], &frames[t]):
			runs[last].To = t + 1
		default:
			runs = append(runs, frame.Span{From: t, To: t + 1})
		}
	}
	return runs
}

func follows(a, b *frame.Frame) bool { return a.Chunk == b.Chunk && b.At-a.At <= shortestPause }

func quietest(frames []frame.Frame, from, to int) int {
	best := from
	for t := from; t < to; t++ {
		if frames[t].Power < frames[best].Power {
			best = t
		}
	}
	return best
}

// borders returns each piece's times, widened by the margin but no further than halfway to its neighbours.
func borders(pieces []piece, frames []frame.Frame) []result.Span {
	spans := make([]result.Span, len(pieces))
	for i, p := range pieces {
		first, last := frames[p.span.From].At, frames[p.span.To-1].At+1
		start, end := max(first-margin, frames[0].At), min(last+margin, frames[len(frames)-1].At+1)
		if i > 0 {
			start = max(start, (frames[pieces[i-1].span.To-1].At+1+first)/2)
		}
		if i+1 < len(pieces) {
			end = min(end, (last+frames[pieces[i+1].span.From].At)/2)
		}
		spans[i] = result.Span{Start: start.Seconds(), End: end.Seconds()}
	}
	return spans
}
