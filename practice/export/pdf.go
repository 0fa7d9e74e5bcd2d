package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/output"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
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
		return messages.Fault("class.no_report", "Name", l.Name)
	}
	p, err := newPage(&pr.types, messages.ReportFooter(l.Name))
	if err != nil {
		return err
	}
	p.SetTitle(messages.ReportTitle(l.Name), true)
	p.SetCreator("Clearsay", true)
	p.line(l.Name, titleStyle)
	date := l.Takes[len(l.Takes)-1].Created.Format("2 January 2006")
	p.line(class+" · "+date+" · "+messages.ReportScale(l.Scale.Name), style{11, false, muted})
	p.overview(l)
	p.errors(l.Errors[:min(len(l.Errors), reportErrors)])
	p.heading(messages.ReportRecordings.String())
	if l.Scored > 0 {
		p.legend()
	}
	for _, t := range l.Counted {
		record, err := pr.st.Record(t.ID)
		if err != nil {
			return err
		}
		p.take(t, record.Dismissed.Apply(record.Result))
	}
	return output.Write(path, func(w io.WriteSeeker) error { return p.Output(w) })
}

func (p *page) overview(l classroom.Learner) {
	if l.Scored == 0 && l.Level.Takes == 0 {
		return
	}
	p.y += 14
	start, x := p.y, left
	title, note := messages.Score(l.Score), messages.NoMeanBand()
	level := l.Level.Band()
	if level != "" {
		p.SetFillColor(soft.r, soft.g, soft.b)
		p.RoundedRect(left, p.y, 72, 72, 12, "1234", "F")
		big := style{30, true, accent}
		p.text(level, left+36-p.types.width(p.Fpdf, level, big)/2, p.y+47, 72, big)
		words := messages.Band(band.Nearest(l.Level.Level), l.Level.Basis)
		title, note = words.Name, words.Meaning+" "+words.Basis
		x += 88
	}
	p.y += 4
	p.paragraph(title, x, headingStyle)
	p.paragraph(note, x, style{10.5, false, muted})
	if x > left {
		p.y = max(p.y, start+72)
	}
	p.y += 14
	if l.Scored > 0 {
		p.gauges(l)
	}
}

// gauges draws a learner's mean scores, and how much of their texts they said.
func (p *page) gauges(l classroom.Learner) {
	const gap = 12
	labels := []messages.Label{messages.Overall, messages.Accuracy, messages.Fluency, messages.Prosody}
	scores := []float64{l.Score, l.Accuracy, l.Fluency, l.Prosody}
	if l.Words > 0 {
		labels, scores = append(labels, messages.Completeness), append(scores, l.Completeness)
	}
	width := (right-left+gap)/float64(len(labels)) - gap
	for i, name := range labels {
		x, score := left+float64(i)*(width+gap), scores[i]
		figure := fmt.Sprintf("%.0f", score)
		p.text(name.String(), x, p.y+10, width-20, noteStyle)
		p.text(figure, x+width-p.types.width(p.Fpdf, figure, strongStyle), p.y+10, width, strongStyle)
		p.fill(x, p.y+16, width, 4, rule)
		p.fill(x, p.y+16, width*score/100, 4, accent)
	}
	p.y += 24
}

func (p *page) errors(errs []classroom.Error) {
	if len(errs) > 0 {
		p.heading(messages.ReportWorkOn.String())
	}
	for _, e := range errs {
		p.need(52)
		p.text("/"+e.IPA+"/", left, p.y+14, 34, style{14, true, accent})
		mistake := messages.Mistake(e.Confusion)
		p.paragraph(mistake.Title(), left+40, strongStyle)
		p.paragraph(messages.Examples(e.Words)+". "+mistake.Tip(), left+40, noteStyle)
		p.y += 6
	}
}

func (p *page) legend() {
	words := []result.Word{{Text: messages.ReportMarks.String(), Verdict: result.Good}}
	for _, v := range []result.Verdict{result.Accented, result.Wrong, result.Skipped, result.Added} {
		words = append(words, result.Word{Text: messages.Verdict(v), Verdict: v})
	}
	p.marked(words, left, noteStyle)
}

func (p *page) take(t history.Take, r result.Result) {
	p.y += 10
	p.need(50)
	p.text(cmp.Or(t.Title, messages.ReportUntitled.String()), left, p.y+10, 280, noteStyle)
	if r.Status != result.Scored {
		p.y += 15
		p.paragraph(messages.Refusal(r.Status, r.Reason)+".", left, strongStyle)
		// An error's own message may name folders on the teacher's computer.
		if r.Status != result.Error {
			p.paragraph(messages.Reason(r), left, noteStyle)
		}
		return
	}
	figures := []string{messages.ShortScore(r.Score)}
	if t.Band != "" {
		figures = slices.Insert(figures, 0, t.Band)
	}
	if r.Mode == result.Read && r.Completeness < 100 {
		figures = append(figures, messages.Said(r.Completeness))
	}
	p.textRight(strings.Join(figures, " · "), p.y+10, strongStyle)
	p.y += 15
	p.marked(r.Words, left, readingStyle)
	p.y += 2
	p.paragraph(strings.Join(slips(r), " · "), left, noteStyle)
	for _, note := range append(notes(t, r, false), messages.Reason(r)) {
		p.paragraph(note, left, noteStyle)
	}
}

// slips returns the first few different remarks on a result's words.
func slips(r result.Result) []string {
	var found []string
	for _, w := range r.Words {
		remarks := messages.Remarks(w)
		note := strings.ToLower(strings.TrimFunc(w.Text, unicode.IsPunct)) + ": " + strings.Join(remarks, "; ")
		marked := w.Verdict.Marked() || w.Stress == result.StressWrong
		if marked && len(remarks) > 0 && len(found) < takeSlips && !slices.Contains(found, note) {
			found = append(found, note)
		}
	}
	return found
}
