package app

import (
	"context"
	"strings"
	"unicode"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/practice/archive"
	"clearsay/practice/lesson"
)

// Lessons lists the shared lessons and the own texts of the learner at the computer, newest first.
func (s *Session) Lessons() ([]lesson.Lesson, error) { return s.store.LessonsOf(s.Profile().ID) }

// SaveOwnLesson is SaveLesson for what a learner typed or opened, which other profiles do not see. A lesson that a
// teacher handed out has an ID already, and is shared.
func (s *Session) SaveOwnLesson(l lesson.Lesson) (lesson.Lesson, error) {
	if l.ID == "" {
		l.Owner = s.Profile().ID
	}
	return s.store.SaveLesson(l)
}

// SaveLesson adds a lesson, or replaces the one with its ID. It returns the lesson with its ID set.
func (s *Session) SaveLesson(l lesson.Lesson) (lesson.Lesson, error) { return s.store.SaveLesson(l) }

// DeleteLesson deletes a lesson. Its takes stay in the history.
func (s *Session) DeleteLesson(id string) error { return s.store.DeleteLesson(id) }

// ReadLesson reads a text file, or a lesson that a teacher handed out. It saves nothing.
func (s *Session) ReadLesson(path string) (lesson.Lesson, error) {
	lex, err := s.app.Lexicon()
	if err != nil {
		return lesson.Lesson{}, err
	}
	return lesson.ReadFile(lex, path)
}

// MakeLesson makes a lesson of typed or pasted text. It saves nothing.
func (s *Session) MakeLesson(title, text string) (lesson.Lesson, error) {
	lex, err := s.app.Lexicon()
	if err != nil {
		return lesson.Lesson{}, err
	}
	return lesson.FromText(lex, title, text)
}

// HandIn writes a learner's takes of a lesson to a file for their teacher.
func (s *Session) HandIn(ctx context.Context, path, profileID, lessonID string) error {
	return archive.HandIn(ctx, s.store, path, profileID, lessonID)
}

// CheckPrompt returns what keeps a text from being read aloud, if anything does.
func (s *Session) CheckPrompt(text string) error {
	_, err := s.parse(text)
	return err
}

// WordPrompt returns a prompt for saying one word of a text again.
func (s *Session) WordPrompt(text string, word result.Word) (string, error) {
	tokens, err := s.parse(text)
	if err != nil || word.Token >= len(tokens) {
		return word.Text, err
	}
	// Alone, a word such as "record" would lose the reading that its sentence gave it.
	if token := tokens[word.Token]; len(token.Rivals) > 0 {
		letters := strings.TrimFunc(token.Text, unicode.IsPunct)
		return letters + "{" + lexicon.Pronunciation(token.Readings[0].Sounds).String() + "}", nil
	}
	return strings.TrimRight(prompt.Split(text)[word.Token], ",;:"), nil
}

func (s *Session) parse(text string) ([]prompt.Token, error) {
	lex, err := s.app.Lexicon()
	if err != nil {
		return nil, err
	}
	return prompt.Parse(lex, text)
}
