package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"clearsay/audio"
	"clearsay/engine/result"
	"clearsay/ui/kit"
)

const (
	// timelineSpan is the most seconds in view: with more, the words would not fit under their sound.
	timelineSpan = 6.0
	waveHeight   = 84
	wordsTop     = waveHeight + 4
	wordsHeight  = 42
	axisMiddle   = wordsTop + wordsHeight + 11
	mapTop       = axisMiddle + 12
	mapHeight    = 26
)

// Timeline shows a take's waveform, pitch, pauses and words on one time axis. Under a long take is a map of all of it,
// on which the part in view is moved.
type Timeline struct {
	widget.BaseWidget
	// OnSelect is called with the index of a word that is clicked.
	OnSelect func(word int)

	result   result.Result
	samples  audio.Samples
	selected int
	// from is the time at the left edge.
	from float64
	// loudest is the greatest sample, and low and high are the ends of the pitch axis in hertz.
	loudest, low, high float32
}

// NewTimeline returns the timeline of a result. The samples may be nil, when the audio has been dropped.
func NewTimeline(r result.Result, samples audio.Samples) *Timeline {
	t := &Timeline{result: r, samples: samples, selected: -1, loudest: max(peak(samples, 1<<18), 1e-4)}
	if r.Delivery != nil {
		voiced := slices.DeleteFunc(slices.Clone(r.Delivery.Pitch.Hz), func(hz float32) bool { return hz <= 0 })
		slices.Sort(voiced)
		if len(voiced) > 0 {
			// At least an octave, so that a flat voice looks flat.
			median := voiced[len(voiced)/2]
			t.low, t.high = min(voiced[len(voiced)/50], median/math.Sqrt2), max(voiced[len(voiced)*49/50],
				median*math.Sqrt2)
		}
	}
	t.ExtendBaseWidget(t)
	return t
}

// peak returns the greatest size among about most evenly spaced samples.
func peak(samples audio.Samples, most int) (greatest float32) {
	for i := 0; i < len(samples); i += len(samples)/most + 1 {
		greatest = max(greatest, samples[i], -samples[i])
	}
	return greatest
}

// Select frames a word, and moves to it if it is out of view.
func (t *Timeline) Select(word int) {
	t.selected = word
	if word >= 0 {
		if w := t.result.Words[word]; w.Start < t.from || w.End > t.from+t.span() {
			t.centre(w.Start)
		}
	}
	t.Refresh()
}

// SetWords changes the marks.
func (t *Timeline) SetWords(words []result.Word) { t.result.Words = words; t.Refresh() }

func (t *Timeline) span() float64 { return max(min(t.result.Duration, timelineSpan), 0.1) }
func (t *Timeline) long() bool    { return t.result.Duration > timelineSpan }

func (t *Timeline) centre(time float64) {
	t.from = max(0, min(time-t.span()/2, t.result.Duration-t.span()))
	t.Refresh()
}

// Tapped implements fyne.Tappable.
func (t *Timeline) Tapped(event *fyne.PointEvent) {
	share := float64(event.Position.X / t.Size().Width)
	if event.Position.Y >= mapTop {
		t.centre(share * t.result.Duration)
		return
	}
	time := t.from + share*t.span()
	if i := slices.IndexFunc(t.result.Words, func(w result.Word) bool {
		return w.Start <= time && time < w.End
	}); i >= 0 && t.OnSelect != nil {
		t.OnSelect(i)
	}
}

// Dragged implements fyne.Draggable.
func (t *Timeline) Dragged(event *fyne.DragEvent) {
	if event.Position.Y >= mapTop {
		t.Tapped(&event.PointEvent)
	} else {
		t.centre(t.from + t.span()*(0.5-float64(event.Dragged.DX/t.Size().Width)))
	}
}

// DragEnd implements fyne.Draggable.
func (t *Timeline) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (t *Timeline) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(t, func() fyne.Size {
		if t.long() {
			return fyne.NewSize(200, mapTop+mapHeight)
		}
		return fyne.NewSize(200, mapTop)
	}, t.draw)
}

func (t *Timeline) draw(p *kit.Pen) {
	x := func(time float64) float32 { return min(max(float32((time-t.from)/t.span())*p.W, 0), p.W) }
	p.Fill(0, 0, p.W, waveHeight, 8, kit.Paper)
	if t.result.Delivery != nil {
		for _, pause := range t.result.Delivery.Pauses {
			if left, right := x(pause.Start), x(pause.End); right > left {
				tone, label := kit.Muted, fmt.Sprintf("%.1f s", pause.End-pause.Start)
				if pause.InPhrase {
					tone, label = kit.Fair, label+" !"
					p.Fill(left, 0, right-left, waveHeight, 0, kit.FairSoft)
				}
				p.Fill(left, waveHeight-3, right-left, 3, 0, tone)
				if kit.Caption.Width(label) < right-left+8 {
					p.Centred(label, (left+right)/2, waveHeight-14, kit.Caption.In(tone))
				}
			}
		}
	}
	t.drawWave(p, t.samples.Between(t.from, t.from+t.span()), 0, waveHeight)
	t.drawPitch(p, x)
	t.drawStretches(p, x)
	var ends [2]float32
	for i, word := range t.result.Words {
		if left, right := x(word.Start), x(word.End); right-left > 2 {
			style, text := kit.Caption.At(13).In(VerdictTone(word.Verdict)), bare(word.Text)
			style.Bold = word.Verdict.Red()
			p.Fill(left, wordsTop, right-left-2, 4, 2, style.Tone)
			// A word that is longer than its sound drops to a second line rather than cover its neighbour.
			width, line := style.Width(text), 0
			start := max(0, min((left+right-width)/2, p.W-width))
			if start < ends[0] && ends[1] < ends[0] {
				line = 1
			}
			start = max(start, ends[line])
			p.Text(text, start, wordsTop+15+17*float32(line), style)
			ends[line] = start + width + 3
			if i == t.selected {
				p.Outline(left, 0, right-left, wordsTop+6, 5, 2, kit.Accent)
			}
		}
	}
	for second := math.Ceil(t.from); second < t.from+t.span(); second++ {
		p.Fill(x(second), axisMiddle-6, 1, 12, 0, kit.Line)
		if x(second) < p.W-36 {
			p.Text(kit.Clock(second), x(second)+4, axisMiddle, kit.Caption.At(11))
		}
	}
	if t.long() {
		scale := p.W / float32(t.result.Duration)
		left, width := float32(t.from)*scale, max(timelineSpan*scale, 6)
		p.Fill(left, mapTop, width, mapHeight, 5, kit.AccentSoft)
		for _, stretch := range t.result.Stretches {
			p.Fill(float32(stretch.Start)*scale, mapTop, float32(stretch.End-stretch.Start)*scale, mapHeight, 0,
				kit.Line)
		}
		t.drawWave(p, t.samples, mapTop, mapHeight)
		p.Outline(left, mapTop, width, mapHeight, 5, 1.5, kit.Accent)
	}
}

// drawStretches names the parts that were not scored, where the words would be.
func (t *Timeline) drawStretches(p *kit.Pen, x func(float64) float32) {
	for _, stretch := range t.result.Stretches {
		left, right := x(stretch.Start), x(stretch.End)
		if right-left > 2 {
			p.Fill(left, wordsTop, right-left-2, 24, 4, kit.Line)
			label := kit.Caption.Shorten(stretchLabel(stretch.Kind), right-left-4)
			p.Centred(label, (left+right)/2, wordsTop+12, kit.Caption)
		}
	}
}

func (t *Timeline) drawWave(p *kit.Pen, samples audio.Samples, top, height float32) {
	const step = 3
	bars := int(p.W / step)
	if len(samples) < bars || bars == 0 {
		return
	}
	var path strings.Builder
	for i := range bars {
		level := min(peak(samples[i*len(samples)/bars:(i+1)*len(samples)/bars], 512)/t.loudest, 1)
		half := level * (height/2 - 3)
		fmt.Fprintf(&path, "M%d %.1fv%.1f", i*step+1, height/2-half-0.1, 2*half+0.2)
	}
	p.SVG(kit.Stroke(path.String(), 1.6, kit.Faint), p.W, height, 0, top, p.W, height)
}

func (t *Timeline) drawPitch(p *kit.Pen, x func(float64) float32) {
	if t.high == 0 {
		return
	}
	pitch := t.result.Delivery.Pitch
	var path strings.Builder
	command := 'M'
	for i := int(t.from / pitch.Step); i < min(len(pitch.Hz), int((t.from+t.span())/pitch.Step)); i++ {
		if pitch.Hz[i] <= 0 {
			command = 'M'
			continue
		}
		height := math.Log(float64(pitch.Hz[i]/t.low)) / math.Log(float64(t.high/t.low))
		fmt.Fprintf(&path, "%c%.1f %.1f", command, x(float64(i)*pitch.Step),
			waveHeight*min(max(0.88-0.76*height, 0.03), 0.97))
		command = 'L'
	}
	p.SVG(kit.Stroke(path.String(), 2.5, kit.Accent), p.W, waveHeight, 0, 0, p.W, waveHeight)
}
