package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"clearsay/app/recorder"
	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

const meterBars = 24

// RecordBar is the record button, with its level meter, its clock and its messages.
type RecordBar struct {
	*recorder.Recorder
	// Goal is the length in seconds to aim for, if there is one.
	Goal float64

	s             *screen.Screen
	seconds       float64
	levels        []float64
	button        *recordButton
	meter, clock  *kit.Drawing
	view          *fyne.Container
	before, after []fyne.CanvasObject
}

// NewRecordBar returns a bar with a recorder of its own. Take describes each take before it is made, and onTake is
// given it afterwards.
func NewRecordBar(s *screen.Screen, take func() history.Take, onTake func(*recorder.LoadedTake)) *RecordBar {
	r := &RecordBar{Recorder: s.App.NewRecorder(take), s: s, view: kit.Column(10)}
	r.OnTake, r.OnChange, r.OnReading = onTake, r.show, r.read
	r.button = &recordButton{bar: r}
	r.button.Extend(r.button, r.Toggle)
	r.meter, r.clock = kit.NewDrawing(150, 40, r.drawMeter), kit.NewDrawing(130, 40, r.drawClock)
	r.show()
	return r
}

// View returns the widgets.
func (r *RecordBar) View() fyne.CanvasObject { return r.view }

// SetSides puts objects before and after the button, for when it is not recording.
func (r *RecordBar) SetSides(before, after []fyne.CanvasObject) {
	r.before, r.after = before, after
	r.show()
}

// OpenButton returns a button that asks for a recording to score.
func (r *RecordBar) OpenButton() *kit.Button {
	return kit.NewButton("Open a recording", kit.IconFolder, kit.Quiet, func() { r.s.OpenFile(r.ScoreFile) })
}

func (r *RecordBar) read(reading recorder.Reading) {
	r.seconds = reading.Seconds
	r.levels = append(r.levels[max(0, len(r.levels)-meterBars+1):], reading.Level)
	r.meter.Refresh()
	r.clock.Refresh()
}

// loudness maps a peak to the share of a meter that it fills: the 54 dB under full scale.
func loudness(peak float64) float64 { return max(0, 1+20*math.Log10(peak)/54) }

func (r *RecordBar) show() {
	if r.Phase != recorder.Recording {
		r.seconds, r.levels = 0, nil
	}
	before, after := kit.Row(8, r.before...), kit.Row(8, r.after...)
	if r.Phase != recorder.Idle {
		before, after = kit.Row(8), kit.Row(8, kit.NewButton("Cancel", kit.IconCross, kit.Quiet, r.Cancel))
	}
	left, right := kit.Row(0, before, kit.Spacer()), kit.Row(0, kit.Spacer(), after)
	if r.Phase == recorder.Recording {
		left, right = kit.Row(0, kit.Spacer(), r.meter), kit.Row(0, r.clock, kit.Spacer(), after)
	}
	var notice fyne.CanvasObject
	if r.Problem != nil {
		title := "That did not work"
		if r.Phase == recorder.Recording {
			title = "Clearsay cannot hear you yet"
		}
		var choose fyne.CanvasObject
		if microphoneFault(r.Problem) {
			choose = kit.NewButton("Microphone", kit.IconMic, kit.Secondary, func() {
				r.Cancel()
				ChooseMicrophone(r.s, nil)
			})
		}
		notice = kit.Notice(kit.IconAlert, kit.Bad, title, screen.Explain(r.Problem), choose)
	}
	r.button.Refresh()
	kit.Replace(r.view, notice, kit.Row(8, kit.Grow(left), r.button, kit.Grow(right)))
}

func (r *RecordBar) drawMeter(p *kit.Pen) {
	for i := range meterBars {
		height, tone := float32(4), kit.Line
		if at := len(r.levels) - meterBars + i; at >= 0 {
			height, tone = max(4, float32(loudness(r.levels[at]))*p.H), kit.Accent
		}
		p.Fill(float32(i)*6, (p.H-height)/2, 4, height, 2, tone)
	}
}

func (r *RecordBar) drawClock(p *kit.Pen) {
	if r.Goal == 0 {
		p.Text(kit.Clock(r.seconds), 0, p.H/2, kit.Heading.At(20))
		return
	}
	width, tone, note := p.Text(kit.Clock(r.seconds), 0, 14, kit.Heading.At(20)), kit.Accent, "of "+kit.Clock(r.Goal)
	if r.seconds >= r.Goal {
		tone, note = kit.Good, "is enough"
	}
	p.Text(note, width+6, 16, kit.Note)
	p.Fill(0, 32, p.W, 6, 3, kit.Line)
	p.Fill(0, 32, max(6, p.W*float32(min(r.seconds/r.Goal, 1))), 6, 3, tone)
}

type recordButton struct {
	kit.Control
	bar *RecordBar
}

// Label names what the button does now.
func (b *recordButton) Label() string {
	return [...]string{
		recorder.Idle: "Record", recorder.Opening: "Starting…", recorder.Recording: "Stop",
		recorder.Scoring: "Scoring…",
	}[b.bar.Phase]
}

func (b *recordButton) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(b, func() fyne.Size { return fyne.NewSize(128, 86) }, func(p *kit.Pen) {
		const radius = 28
		x, y, phase := p.W/2, float32(radius+5), b.bar.Phase
		tone := [...]kit.Tone{
			recorder.Idle: kit.Accent, recorder.Opening: kit.Faint, recorder.Recording: kit.Bad,
			recorder.Scoring: kit.Faint,
		}[phase]
		if b.Focused() {
			p.Dot(x, y, radius+5, kit.Ink)
			p.Dot(x, y, radius+3, kit.Surface)
		} else {
			p.Dot(x, y, radius+5, kit.Soft(tone))
		}
		p.Dot(x, y, radius, tone)
		if b.Hovered() {
			p.Dot(x, y, radius+5, theme.ColorNameHover)
		}
		switch phase {
		case recorder.Recording:
			p.Fill(x-9, y-9, 18, 18, 4, kit.OnAccent)
		case recorder.Scoring:
			p.Icon(kit.IconWave, x, y, 28, kit.OnAccent)
		default:
			p.Icon(kit.IconMic, x, y, 28, kit.OnAccent)
		}
		label, key := b.Label(), ""
		if phase == recorder.Idle || phase == recorder.Recording {
			key = "  Space"
		}
		left := x - (kit.Strong.At(13).Width(label)+kit.Caption.Width(key))/2
		p.Text(key, left+p.Text(label, left, p.H-9, kit.Strong.At(13)), p.H-8, kit.Caption)
	})
}
