package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

// reportErrors is as many things to work on as a learner can use, and takeSlips as many as are named under one take.
const reportErrors, takeSlips = 4, 12

// Printer writes learners' reports as PDF. It is not safe for concurrent use.
type Printer struct {
	st    *store.Store
	types typesetter
}

// NewPrinter returns a printer that uses a regular and a bold TrueType font, which must have the IPA.
func NewPrinter(st *store.Store, regular, bold []byte) *Printer {
	return &Printer{st, typesetter{regular: regular, bold: bold}}
}

// Class writes each learner's report into a folder, under their name.
func (pr *Printer) Class(ctx context.Context, dir string, class classroom.Summary, progress func(done, total int)) error {
	used := names{}
	for i, l := range class.Learners {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := pr.Learner(filepath.Join(dir, used.next(l.Name)+".pdf"), class.Title, l); err != nil {
			return err
		}
		progress(i+1, len(class.Learners))
	}
	return nil
}

// Learner writes one learner's report, which says nothing of any other.
func (pr *Printer) Learner(path, class string, l classroom.Learner) error {
	if len(l.Takes) == 0 {
		return fmt.Errorf("%s has no recordings to report on", l.Name)
	}
	p, err := newPage(&pr.types, "Clearsay pronunciation report for "+l.Name)
	if err != nil {
		return err
	}
	p.SetTitle(l.Name+": pronunciation report", true)
	p.SetCreator("Clearsay", true)
	p.line(l.Name, titleStyle)
	p.line(class+" · "+l.Takes[len(l.Takes)-1].Created.Format("2 January 2006"), style{11, false, muted})
	p.overview(l)
	p.errors(l.Errors[:min(len(l.Errors), reportErrors)])
	p.heading("Your recordings")
	if l.Scored > 0 {
		p.legend()
	}
	for _, t := range l.Counted {
		r, err := pr.st.Record(t.ID)
		if err != nil {
			return err
		}
		p.take(r)
	}
	var out bytes.Buffer
	if err := p.Output(&out); err != nil {
		return err
	}
	return atomic.WriteFile(path, &out)
}

func (p *page) overview(l classroom.Learner) {
	if l.Scored == 0 {
		return
	}
	p.y += 14
	start, x := p.y, left
	title, note := fmt.Sprintf("Score: %.0f of 100", l.Score), "Words and short phrases are too little for a band."
	if band := l.Level.Band(); band != "" {
		p.SetFillColor(soft.r, soft.g, soft.b)
		p.RoundedRect(left, p.y, 72, 72, 12, "1234", "F")
		big := style{30, true, accent}
		p.text(band, left+36-p.types.width(p.Fpdf, band, big)/2, p.y+47, 72, big)
		title, note = assets.Describe(band).Name, assets.Describe(band).Meaning
		note += fmt.Sprintf(" The band is an estimate of pronunciation only, from %.0f seconds of speech.", l.Level.Seconds)
		x += 88
	}
	p.y += 4
	p.paragraph(title, x, headingStyle)
	p.paragraph(note, x, style{10.5, false, muted})
	if x > left {
		p.y = max(p.y, start+72)
	}
	p.y += 14
	const gap = 20
	width := (right - left - 3*gap) / 4
	for i, name := range []string{"Overall", "Sounds", "Fluency", "Rhythm and tone"} {
		x, score := left+float64(i)*(width+gap), []float64{l.Score, l.Accuracy, l.Fluency, l.Prosody}[i]
		figure := fmt.Sprintf("%.0f", score)
		p.text(name, x, p.y+10, width, noteStyle)
		p.text(figure, x+width-p.types.width(p.Fpdf, figure, strongStyle), p.y+10, width, strongStyle)
		p.fill(x, p.y+16, width, 4, rule)
		p.fill(x, p.y+16, width*score/100, 4, accent)
	}
	p.y += 24
}

func (p *page) errors(errs []classroom.Error) {
	if len(errs) > 0 {
		p.heading("To work on")
	}
	for _, e := range errs {
		p.need(52)
		p.text("/"+e.IPA+"/", left, p.y+14, 34, style{14, true, accent})
		p.paragraph(Describe(e.Confusion), left+40, strongStyle)
		p.paragraph(Examples(e)+". "+tip(e.Confusion), left+40, noteStyle)
		p.y += 6
	}
}

func (p *page) legend() {
	p.marked([]result.Word{
		{Text: "Marks:", Verdict: result.Good}, {Text: "nearly", Verdict: result.Accented}, {Text: "unclear", Verdict: result.Wrong},
		{Text: "missed", Verdict: result.Skipped}, {Text: "extra", Verdict: result.Added},
	}, left, noteStyle)
}

func (p *page) take(record history.Record) {
	t, r := record.Take, record.Dismissed.Apply(record.Result)
	p.y += 10
	p.need(50)
	p.text(cmp.Or(t.Title, "Read aloud"), left, p.y+10, 380, noteStyle)
	if r.Status != result.Scored {
		p.y += 15
		p.paragraph(Refusal(r.Status)+".", left, strongStyle)
		// An error's own message may name folders on the teacher's computer.
		if r.Status != result.Error {
			p.paragraph(messages.Reason(r), left, noteStyle)
		}
		return
	}
	p.textRight(strings.TrimPrefix(fmt.Sprintf("%s · Score %.0f", t.Band, r.Score), " · "), p.y+10, strongStyle)
	p.y += 15
	p.marked(r.Words, left, readingStyle)
	var notes []string
	for _, s := range progress.Slips(record.Result, record.Dismissed) {
		what := "as /" + s.Heard.IPA() + "/"
		switch s.Heard {
		case phone.None:
			what = "left out"
		case s.Sound:
			what = "unclear"
		}
		if note := fmt.Sprintf("%s: /%s/ %s", s.Word, s.IPA, what); len(notes) < takeSlips && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	p.y += 2
	p.paragraph(strings.Join(notes, " · "), left, noteStyle)
}
