package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"clearsay/audio/file"
	"clearsay/engine/phone"
	"clearsay/engine/result"
	"clearsay/output"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// TextGrids writes a TextGrid and a WAV file of the same name for each of a class's scored takes.
func TextGrids(ctx context.Context, st *store.Store, dir string, class classroom.Summary, progress func(done, total int)) error {
	used := names{}
	for i, l := range class.Learners {
		for _, t := range l.Takes {
			if t.Status != result.Scored {
				continue
			}
			name := l.Name
			if title := strings.TrimSuffix(path.Base(t.Title), path.Ext(t.Title)); t.Title != "" && title != name {
				name += " - " + title
			}
			if err := cmp.Or(ctx.Err(), writeTextGrid(st, filepath.Join(dir, used.next(name)), t.ID)); err != nil {
				return store.Explain(err)
			}
		}
		progress(i+1, len(class.Learners))
	}
	return nil
}

func writeTextGrid(st *store.Store, stem, id string) error {
	r, err := st.Record(id)
	if err != nil {
		return err
	}
	if samples, err := st.Audio(id); err == nil {
		if err := file.Export(stem+".wav", samples); err != nil {
			return err
		}
	} else if !errors.Is(err, history.ErrNoAudio) {
		return err
	}
	return output.WriteBytes(stem+".TextGrid", TextGrid(r.Dismissed.Apply(r.Result)))
}

type interval struct {
	start, end float64
	text       string
}

// TextGrid returns a result in Praat's long text format, as UTF-8. It has tiers of words, phones and their
// verdicts, and a point tier for what was skipped, which has no length.
func TextGrid(r result.Result) []byte {
	var words, wordMarks, phones, phoneMarks, skipped []interval
	for _, w := range r.Words {
		if w.Verdict == result.Skipped {
			skipped = append(skipped, interval{start: w.Start, text: w.Text})
			continue
		}
		words = append(words, interval{w.Start, w.End, w.Text})
		wordMarks = append(wordMarks, interval{w.Start, w.End, fmt.Sprintf("%s %.0f", w.Verdict, w.Score)})
		for _, p := range w.Phones {
			if p.Verdict == result.Skipped {
				skipped = append(skipped, interval{start: p.Start, text: p.IPA})
				continue
			}
			mark := fmt.Sprintf("%s %.0f", p.Verdict, p.Score)
			if p.Heard != phone.None && p.Heard != p.Phone && p.Verdict.Marked() {
				mark += " [" + p.Heard.IPA() + "]"
			}
			phones, phoneMarks = append(phones, interval{p.Start, p.End, p.IPA}), append(phoneMarks, interval{p.Start, p.End, mark})
		}
	}
	g := grid{end: max(r.Duration, 0.001)}
	fmt.Fprintf(&g, "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = 0\nxmax = %s\ntiers? <exists>\nsize = 5\nitem []:\n", seconds(g.end))
	g.intervals("words", words)
	g.intervals("word verdicts", wordMarks)
	g.intervals("phones", phones)
	g.intervals("phone verdicts", phoneMarks)
	g.points("skipped", skipped)
	return g.Bytes()
}

type grid struct {
	bytes.Buffer
	end   float64
	tiers int
}

// tick is the least time that is written. Two frame edges that differ by less differ by rounding alone.
const tick = 1e-6

func seconds(t float64) string { return strconv.FormatFloat(t, 'f', 7, 64) }

func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

func (g *grid) tier(class, name string) {
	g.tiers++
	fmt.Fprintf(g, "    item [%d]:\n        class = %q\n        name = %q\n        xmin = 0\n        xmax = %s\n", g.tiers, class, name, seconds(g.end))
}

func byStart(a, b interval) int { return cmp.Compare(a.start, b.start) }

// intervals writes a tier that covers the whole time with no gap or overlap, as Praat requires.
func (g *grid) intervals(name string, marked []interval) {
	slices.SortStableFunc(marked, byStart)
	var all []interval
	at := 0.0
	add := func(end float64, text string) {
		end = min(end, g.end)
		if end > at+tick {
			all, at = append(all, interval{at, end, text}), end
		}
	}
	for _, m := range marked {
		add(m.start, "")
		add(m.end, m.text)
	}
	add(g.end, "")
	all[len(all)-1].end = g.end
	g.tier("IntervalTier", name)
	fmt.Fprintf(g, "        intervals: size = %d\n", len(all))
	for i, m := range all {
		fmt.Fprintf(g, "        intervals [%d]:\n            xmin = %s\n            xmax = %s\n            text = %s\n",
			i+1, seconds(m.start), seconds(m.end), quote(m.text))
	}
}

// points joins the marks that fall at one time, of which Praat would keep only one.
func (g *grid) points(name string, marks []interval) {
	slices.SortStableFunc(marks, byStart)
	var times []float64
	var texts [][]string
	for _, m := range marks {
		if at := min(m.start, g.end); len(times) == 0 || at > times[len(times)-1]+tick {
			times, texts = append(times, at), append(texts, nil)
		}
		texts[len(texts)-1] = append(texts[len(texts)-1], m.text)
	}
	g.tier("TextTier", name)
	fmt.Fprintf(g, "        points: size = %d\n", len(times))
	for i, at := range times {
		fmt.Fprintf(g, "        points [%d]:\n            number = %s\n            mark = %s\n", i+1, seconds(at), quote(strings.Join(texts[i], " ")))
	}
}
