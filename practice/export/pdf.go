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
	"clearsay/engine/result"
	"clearsay/output"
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
	records, basis, err := pr.counted(l)
	if err != nil {
		return err
	}
	p, err := newPage(&pr.types, messages.ReportFooter(l.Name))
	if err != nil {
		return err
	}
	p.SetTitle(messages.ReportTitle(l.Name), true)
	p.SetCreator("Clearsay", true)
	p.line(l.Name, titleStyle)
	p.line(class+" · "+l.Takes[len(l.Takes)-1].Created.Format("2 January 2006"), style{11, false, muted})
	p.overview(l, basis)
	p.errors(l.Errors[:min(len(l.Errors), reportErrors)])
	p.heading(messages.ReportRecordings.String())
	if l.Scored > 0 {
		p.legend()
	}
	for _, r := range records {
		p.take(r)
	}
	return output.Write(path, func(w io.WriteSeeker) error { return p.Output(w) })
}

// counted returns the records of a learner's takes that count, and the evidence in those that have a band.
func (pr *Printer) counted(l classroom.Learner) (records []history.Record, basis result.Basis, err error) {
	for _, t := range l.Counted {
		r, err := pr.st.Record(t.ID)
		if err != nil {
			return nil, basis, err
		}
		records = append(records, r)
		if t.Band != "" {
			basis.Add(r.Dismissed.Apply(r.Result).Basis())
		}
	}
	return records, basis, nil
}

func (p *page) overview(l classroom.Learner, basis result.Basis) {
	if l.Scored == 0 {
		return
	}
	p.y += 14
	start, x := p.y, left
	title, note := messages.Score(l.Score), messages.NoMeanBand()
	if band := l.Level.Band(); band != "" {
		p.SetFillColor(soft.r, soft.g, soft.b)
		p.RoundedRect(left, p.y, 72, 72, 12, "1234", "F")
		big := style{30, true, accent}
		p.text(band, left+36-p.types.width(p.Fpdf, band, big)/2, p.y+47, 72, big)
		words := messages.Band(result.Band(progress.Level(band)), basis)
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
	const gap = 20
	width := (right - left - 3*gap) / 4
	for i, name := range []messages.Label{messages.Overall, messages.Accuracy, messages.Fluency, messages.Prosody} {
		x, score := left+float64(i)*(width+gap), []float64{l.Score, l.Accuracy, l.Fluency, l.Prosody}[i]
		figure := fmt.Sprintf("%.0f", score)
		p.text(name.String(), x, p.y+10, width, noteStyle)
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

func (p *page) take(record history.Record) {
	t, r := record.Take, record.Dismissed.Apply(record.Result)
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
	for _, note := range append(messages.Notes(r), messages.Reason(r)) {
		p.paragraph(note, left, noteStyle)
	}
}

// slips returns the first few different remarks on a result's words.
func slips(r result.Result) []string {
	var notes []string
	for _, w := range r.Words {
		remarks := messages.Remarks(w)
		note := strings.ToLower(strings.TrimFunc(w.Text, unicode.IsPunct)) + ": " + strings.Join(remarks, "; ")
		marked := w.Verdict.Marked() || w.Stress == result.StressWrong
		if marked && len(remarks) > 0 && len(notes) < takeSlips && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}
