package lexicon

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"sync"

	"gonum.org/v1/gonum/blas/blas32"

	"clearsay/engine/phone"
)

// guessWeights are written by tools/training/g2p.py, which describes the network and the layout.
//
//go:embed guess.bin
var guessWeights []byte

const (
	alphabet        = "abcdefghijklmnopqrstuvwxyz'"
	embeddingSize   = 24
	hiddenSize      = 80
	layers          = 2
	framesPerLetter = 2
)

// matrix is a list of rows. In all but the embedding, the last column is the bias.
type matrix [][]float32

type guesser struct {
	// sounds are the classes after the CTC blank.
	sounds            Pronunciation
	embedding, output matrix
	forward, backward [layers]matrix
}

var loadGuesser = sync.OnceValue(func() *guesser {
	names, data, _ := bytes.Cut(guessWeights, []byte("\n"))
	read := func(rows, columns int) matrix {
		m := make(matrix, rows)
		for i := range m {
			scale := math.Float32frombits(binary.LittleEndian.Uint32(data))
			m[i] = make([]float32, columns)
			for j := range m[i] {
				m[i][j] = scale * float32(int8(data[4+j]))
			}
			data = data[4+columns:]
		}
		return m
	}
	g := &guesser{sounds: MustParse(string(names))[0], embedding: read(len(alphabet), embeddingSize)}
	for layer, inputs := 0, embeddingSize; layer < layers; layer, inputs = layer+1, 2*hiddenSize {
		g.forward[layer] = read(4*hiddenSize, inputs+hiddenSize+1)
		g.backward[layer] = read(4*hiddenSize, inputs+hiddenSize+1)
	}
	g.output = read(framesPerLetter*(len(g.sounds)+1), 2*hiddenSize+1)
	return g
})

// Guess returns a likely pronunciation of any lower-case word. It always has a vowel, and one main stress.
func Guess(word string) Pronunciation { return guesses(word)[0] }

// guesses returns the likeliest pronunciation, then a few that differ from it where the model was least sure.
func guesses(word string) []Pronunciation {
	// A second choice needs a tenth of the first's probability.
	const most, widestMargin = 3, 2.3
	type doubt struct {
		frame, class int
		margin       float32
	}
	g := loadGuesser()
	var path []int
	var doubts []doubt
	for f, frame := range g.frames(word) {
		best := slices.Index(frame, slices.Max(frame))
		path = append(path, best)
		for class, score := range frame {
			if class != best && frame[best]-score < widestMargin {
				doubts = append(doubts, doubt{f, class, frame[best] - score})
			}
		}
	}
	slices.SortStableFunc(doubts, func(a, b doubt) int { return cmp.Compare(a.margin, b.margin) })
	all := []Pronunciation{g.spell(path)}
	for _, d := range doubts {
		other := slices.Clone(path)
		other[d.frame] = d.class
		sounds := g.spell(other)
		if len(all) <= most && !slices.ContainsFunc(all, func(p Pronunciation) bool { return slices.Equal(p, sounds) }) {
			all = append(all, sounds)
		}
	}
	return all
}

// frames returns the score of each class in each of the word's frames.
func (g *guesser) frames(word string) [][]float32 {
	var states [][]float32
	for _, letter := range word {
		if i := strings.IndexRune(alphabet, letter); i >= 0 {
			states = append(states, g.embedding[i])
		}
	}
	for layer := range layers {
		ahead := g.forward[layer].lstm(states)
		slices.Reverse(states)
		behind := g.backward[layer].lstm(states)
		for i := range states {
			states[i] = slices.Concat(ahead[i], behind[len(states)-1-i])
		}
	}
	var frames [][]float32
	for _, state := range states {
		frames = slices.AppendSeq(frames, slices.Chunk(g.output.apply(state), len(g.sounds)+1))
	}
	return frames
}

// spell returns the sounds of a class for each frame, without blanks and repeats.
func (g *guesser) spell(path []int) Pronunciation {
	var sounds Pronunciation
	for i, class := range path {
		if class != 0 && (i == 0 || class != path[i-1]) {
			sounds = append(sounds, g.sounds[class-1])
		}
	}
	return withOneStress(sounds)
}

// withOneStress mends what choosing each frame alone can break. Of two main stresses English keeps the later.
func withOneStress(sounds Pronunciation) Pronunciation {
	main := -1
	rank := [...]int{phone.Unstressed: 0, phone.Secondary: 1, phone.Primary: 2}
	for i, s := range sounds {
		if s.Phone.IsVowel() && (main < 0 || rank[s.Stress] > rank[sounds[main].Stress] || s.Stress == phone.Primary) {
			main = i
		}
	}
	if main < 0 {
		return append(sounds, NewSound(phone.AH, phone.Primary))
	}
	for i := range sounds[:main] {
		if sounds[i].Stress == phone.Primary {
			sounds[i].Stress = phone.Secondary
		}
	}
	sounds[main] = NewSound(sounds[main].Phone, phone.Primary)
	return sounds
}

func (m matrix) apply(inputs ...[]float32) []float32 {
	x := append(slices.Concat(inputs...), 1)
	y := make([]float32, len(m))
	for i, row := range m {
		y[i] = blas32.Implementation().Sdot(len(x), row, 1, x, 1)
	}
	return y
}

// lstm returns the hidden state after each input. The gates are in PyTorch's order: input, forget, cell, output.
func (m matrix) lstm(inputs [][]float32) [][]float32 {
	sigmoid := func(x float32) float64 { return 1 / (1 + math.Exp(-float64(x))) }
	states := make([][]float32, len(inputs))
	hidden, cell := make([]float32, hiddenSize), make([]float64, hiddenSize)
	for t, input := range inputs {
		gates := m.apply(input, hidden)
		hidden = make([]float32, hiddenSize)
		for i := range hidden {
			cell[i] = sigmoid(gates[hiddenSize+i])*cell[i] + sigmoid(gates[i])*math.Tanh(float64(gates[2*hiddenSize+i]))
			hidden[i] = float32(sigmoid(gates[3*hiddenSize+i]) * math.Tanh(cell[i]))
		}
		states[t] = hidden
	}
	return states
}
