package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/audio"
	"clearsay/batch"
	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// Intake is what scoring a collection did, also when it was cut short.
type Intake struct {
	// Class is the ID of the class that the collection starts with.
	Class string
	// Added counts the new recordings, and Already those that the class had before.
	Added, Already int
	// Problems are the hand-ins that could not be opened.
	Problems []error
}

// A job scores one recording for a class.
type job struct {
	take  history.Take
	score func(context.Context) (audio.Samples, result.Result, error)
}

// Score scores a collection's recordings into their classes, keeping each as soon as it is done. It passes over
// those that are there already, so the same collection again goes on from where a cancellation stopped it.
// A recording that cannot be read gets a row that says why.
func (c *Collection) Score(
	ctx context.Context, st *store.Store, engine batch.Assessor, progress func(done, total int),
) (Intake, error) {
	p := &plan{
		st: st, engine: engine, classes: map[string]string{}, takes: map[string][]history.Take{},
		planned: map[string]bool{}, failed: map[[4]string][]string{},
	}
	defer p.close()
	for _, r := range c.files {
		if err := p.addFile(r, c.Text); err != nil {
			return p.Intake, err
		}
	}
	for _, path := range c.handIns {
		if err := p.addHandIn(path); err != nil {
			return p.Intake, err
		}
	}
	progress(0, len(p.jobs))
	workers, _ := batch.Plan(len(p.jobs))
	err := batch.InOrder(ctx, len(p.jobs), workers, func(ctx context.Context, i int) (store.Addition, error) {
		samples, res, err := p.jobs[i].score(ctx)
		return store.Addition{Record: history.Record{Take: p.jobs[i].take, Result: res}, WriteAudio: store.Sound(samples)}, err
	}, func(_ int, a store.Addition) error {
		if _, err := st.Add(a); err != nil {
			return err
		}
		p.Added++
		progress(p.Added, len(p.jobs))
		return nil
	})
	return p.Intake, err
}

type plan struct {
	Intake
	st     *store.Store
	engine batch.Assessor
	jobs   []job
	// classes holds each assignment's class.
	classes map[string]string
	// takes holds, by class, what it had before and the first planned take of each hand-in.
	takes map[string][]history.Take
	// planned holds the IDs of the takes that are there or to come, and failed those of the rows that are errors.
	planned map[string]bool
	failed  map[[4]string][]string
	open    []io.Closer
}

func (p *plan) close() {
	for _, f := range p.open {
		_ = f.Close() // They were only read.
	}
}

// enter returns the class of an assignment. A new assignment starts a class of its own.
func (p *plan) enter(a history.Assignment) (class string, err error) {
	if class, known := p.classes[a.ID]; known {
		return class, nil
	}
	here, err := p.st.Assignment(a.ID)
	if errors.Is(err, history.ErrNotFound) {
		here, err = p.startClass(a)
	}
	if err != nil {
		return "", err
	}
	p.classes[a.ID], p.Class = here.Class, cmp.Or(p.Class, here.Class)
	if _, known := p.takes[here.Class]; known {
		return here.Class, nil
	}
	return here.Class, p.loadTakes(here.Class)
}

// startClass makes a class for an assignment. It has the assignment's ID, so that two teachers' copies of it merge.
func (p *plan) startClass(a history.Assignment) (history.Assignment, error) {
	classes, err := p.st.Classes()
	if err != nil {
		return a, err
	}
	title := history.FreeName(a.Title, func(name string) bool {
		return slices.ContainsFunc(classes, func(c history.Class) bool { return c.Title == name })
	})
	class, err := p.st.AddClass(history.Class{ID: a.ID, Title: title})
	if err != nil {
		return a, err
	}
	a.Class = class.ID
	return a, p.st.AddAssignment(a)
}

func (p *plan) loadTakes(id string) (err error) {
	p.takes[id], err = p.st.Takes(history.Query{Class: id})
	for _, t := range p.takes[id] {
		if t.Status == result.Error {
			p.failed[attempt(t)] = append(p.failed[attempt(t)], t.ID)
		} else {
			p.planned[t.ID] = true
		}
	}
	return err
}

// attempt is the same for a recording that failed and for its mended file.
func attempt(t history.Take) [4]string {
	return [4]string{t.Assignment, strings.ToLower(t.Learner), t.Title, t.Prompt}
}

// add plans a job, unless its take is there. A take that failed before is dropped, to be tried again.
func (p *plan) add(j job) error {
	if p.planned[j.take.ID] {
		p.Already++
		return nil
	}
	key := attempt(j.take)
	for _, id := range p.failed[key] {
		if err := p.st.DeleteTake(id); err != nil {
			return err
		}
	}
	delete(p.failed, key)
	p.jobs, p.planned[j.take.ID] = append(p.jobs, j), true
	return nil
}

func (p *plan) addFile(r recording, text string) error {
	if r.open {
		r.Text = text
	}
	title := filepath.Base(r.from)
	if slices.Contains(listExts, ext(title)) || ext(title) == ".txt" {
		title = stem(title)
	}
	// The same folder with the same text is the same assignment, so adding it again adds only what is new.
	assignment := history.Assignment{ID: history.DeriveID(r.from, text), Title: title, Text: text}
	class, err := p.enter(assignment)
	if err != nil {
		return err
	}
	t := history.Take{
		Class: class, Assignment: assignment.ID,
		Learner: learnerName(r.learner), Title: r.Audio, Prompt: strings.TrimSpace(r.Text),
	}
	if filepath.IsAbs(t.Title) {
		t.Title = filepath.Base(t.Title) // Reports show it, and the teacher's folders are no business of the learner's.
	}
	state := ""
	if info, err := os.Stat(r.Path); err == nil {
		state = fmt.Sprint(info.Size(), info.ModTime().Unix())
	}
	t.ID = history.DeriveID(t.Assignment, t.Learner, r.Audio, t.Prompt, state)
	return p.add(job{t, func(ctx context.Context) (audio.Samples, result.Result, error) {
		return batch.Score(ctx, p.engine, r.Item)
	}})
}

func learnerName(typed string) string {
	name, err := history.CleanName(fmt.Sprintf("%.*s", history.MaxName, typed))
	if err != nil {
		return "No name"
	}
	return name
}
