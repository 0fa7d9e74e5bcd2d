package classroom

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/batch"
	"clearsay/engine/result"
	"clearsay/practice/archive"
	"clearsay/practice/history"
)

// HomeworkClass returns the ID of the assignment that a lesson's hand-ins go to, and of the class that it starts.
func HomeworkClass(lessonID string) string { return history.DeriveID("homework", lessonID) }

// addHandIn plans a hand-in's takes. They are scored again here, so that the whole class is judged by one
// scorer with the teacher's calibration, whatever the file says.
func (p *plan) addHandIn(path string) error {
	h, err := archive.OpenHandIn(path)
	if err != nil {
		p.Problems = append(p.Problems, err)
		return nil
	}
	p.open = append(p.open, h)
	assignment := history.Assignment{ID: HomeworkClass(h.Lesson.ID), Title: h.Lesson.Title, Lesson: h.Lesson.ID}
	class, err := p.enter(assignment)
	if err != nil {
		return err
	}
	owner := history.Take{Class: class, Assignment: assignment.ID, Origin: h.Learner.ID, Learner: p.nameIn(class, h.Learner)}
	p.takes[class] = append(p.takes[class], owner)
	for _, id := range h.Takes {
		handed, err := h.Take(id)
		if err != nil {
			p.Problems = append(p.Problems, messages.Fault("class.take_left_out", "Name", filepath.Base(path),
				"Cause", err))
			continue
		}
		t := owner
		t.ID, t.Created, t.Title, t.Prompt = history.DeriveID(t.Assignment, id), handed.Created, handed.Title, handed.Prompt
		t.Item = handed.Item
		if err := p.add(job{t, func(ctx context.Context) (audio.Samples, result.Result, error) {
			return p.scoreHandedIn(ctx, h, id, t.Prompt)
		}}); err != nil {
			return err
		}
	}
	return nil
}

// nameIn returns the name that a profile has in a class, which is no other profile's.
func (p *plan) nameIn(class string, learner history.Profile) string {
	takes := p.takes[class]
	if i := slices.IndexFunc(takes, func(t history.Take) bool { return t.Origin == learner.ID }); i >= 0 {
		return takes[i].Learner
	}
	return history.FreeName(learner.Name, func(name string) bool {
		return slices.ContainsFunc(takes, func(t history.Take) bool { return strings.EqualFold(t.Learner, name) })
	})
}

func (p *plan) scoreHandedIn(ctx context.Context, h *archive.Homework, id, prompt string) (audio.Samples, result.Result, error) {
	item := batch.Item{Text: prompt}
	samples, err := h.Audio(id)
	if err != nil {
		res := batch.Failure(item, err)
		res.Reason, res.ReasonArgs = result.NoAudio, nil
		return nil, res, nil
	}
	res, err := batch.Assess(ctx, p.engine, item, samples, h.Lost(id)...)
	return samples, res, err
}
