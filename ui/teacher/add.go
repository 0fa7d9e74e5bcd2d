package teacher

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"clearsay/practice/archive"
	"clearsay/practice/classroom"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// Open scores the recordings, folders, class lists and hand-ins at some paths, and shows their class.
func Open(s *screen.Screen, paths []string) {
	screen.Try(s, "This cannot be scored", func(context.Context) (*classroom.Collection, error) {
		return classroom.Collect(paths)
	}, func(c *classroom.Collection) {
		if c.WithoutText() == 0 {
			score(s, c)
		} else {
			askText(s, c)
		}
	})
}

func opener(s *screen.Screen) func(path string) {
	return func(path string) { Open(s, []string{path}) }
}

// takeDrop makes even a single dropped recording part of a class, where the learner's screens would make it a take.
func takeDrop(s *screen.Screen) func(paths []string) bool {
	return func(paths []string) bool {
		if ext := strings.ToLower(filepath.Ext(paths[0])); ext == lesson.Ext || ext == archive.Ext {
			return false
		}
		Open(s, paths)
		return true
	}
}

func askText(s *screen.Screen, c *classroom.Collection) {
	s.Ask(screen.Question{
		Title: "What did they read?", Action: "Score " + kit.Plural(c.WithoutText(), "recording"), Rows: 5,
		Message: "Type or paste the text that everyone read aloud. Leave it empty if they spoke freely, " +
			"or read different texts.",
		Placeholder: "Empty for free speech",
	}, func(text string, finish func(error)) {
		c.Text = strings.TrimSpace(text)
		screen.Go(s, func(context.Context) (any, error) {
			if c.Text == "" {
				return nil, nil
			}
			return nil, s.App.CheckPrompt(c.Text)
		}, func(_ any, err error) {
			finish(err)
			if err == nil {
				score(s, c)
			}
		})
	})
}

func score(s *screen.Screen, c *classroom.Collection) {
	var stopped error
	var class history.Class
	screen.Job(s, "Scoring the recordings",
		"The recordings could not be scored",
		func(ctx context.Context, progress func(done, total int)) (classroom.Intake, error) {
			intake, err := s.App.ScoreCollection(ctx, c, progress)
			// What was finished is kept, so it is shown whatever stopped the rest.
			stopped = err
			if intake.Added+intake.Already > 0 {
				class, err = s.App.Class(intake.Class)
			}
			return intake, err
		}, func(intake classroom.Intake) {
			if class.Takes > 0 {
				s.Push(screen.With(classScreen, class))
			}
			switch {
			case errors.Is(stopped, context.Canceled):
				s.Toast(fmt.Sprintf("Stopped after %s. Add the same ones again to score the rest.",
					kit.Plural(intake.Added, "recording")))
			case stopped != nil:
				s.Fail("Not all the recordings were scored", stopped)
			case len(intake.Problems) > 0:
				s.Tell("Not everything could be opened", listProblems(intake.Problems))
			case intake.Added == 0 && intake.Already > 0:
				s.Toast("These recordings were here already.")
			}
		})
}

func listProblems(problems []error) string {
	lines := make([]string, len(problems))
	for i, err := range problems {
		lines[i] = screen.Explain(err)
	}
	return kit.Few(lines, 4)
}
