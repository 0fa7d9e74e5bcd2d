package lesson

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"clearsay/assets/messages"
	"clearsay/batch/sheet"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/output"
)

// Ext ends the name of a lesson that is handed out.
const Ext = ".clearsay-lesson"

const (
	format  = "clearsay-lesson"
	version = 1
	// maxFileBytes leaves room for UTF-16, or for JSON's markup, around MaxBytes of text.
	maxFileBytes = 4 * MaxBytes
)

var (
	handedOut = regexp.MustCompile(`^\s*\{\s*"|"` + format + `"`)
	// document matches the start of Word, OpenDocument, PDF and RTF files.
	document = regexp.MustCompile(`^(PK\x03\x04|%PDF-|\{\\rtf)`)
)

type handout struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Lesson
}

// WriteFile saves a lesson as a file to hand out.
func WriteFile(path string, l Lesson) error {
	l.Owner = ""
	data, err := json.MarshalIndent(handout{format, version, l}, "", "  ")
	if err != nil {
		return err
	}
	return output.WriteBytes(path, append(data, '\n'))
}

// ReadFile reads a lesson that was handed out, or makes one from a text file, named after it.
func ReadFile(lex *lexicon.Lexicon, path string) (Lesson, error) {
	f, err := os.Open(path)
	if err != nil {
		return Lesson{}, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if err != nil {
		return Lesson{}, err
	}
	l, err := decode(lex, filepath.Base(path), data)
	if err != nil {
		return Lesson{}, messages.Fault("lesson.not_a_lesson", "Name", filepath.Base(path), "Cause", err)
	}
	return l, nil
}

func decode(lex *lexicon.Lexicon, name string, data []byte) (Lesson, error) {
	ext := filepath.Ext(name)
	if document.Match(data) || strings.EqualFold(ext, ".doc") {
		return Lesson{}, messages.Fault("lesson.document")
	}
	if len(data) > maxFileBytes {
		return Lesson{}, errTooLarge
	}
	text, err := sheet.Text(data)
	if err != nil || strings.ContainsRune(strings.TrimRight(text, "\x00"), 0) {
		return Lesson{}, messages.Fault("lesson.encoding")
	}
	if handedOut.MatchString(text) {
		return decodeHandout(lex, text)
	}
	return FromText(lex, strings.TrimSuffix(name, ext), text)
}

func decodeHandout(lex *lexicon.Lexicon, text string) (Lesson, error) {
	var h handout
	err := json.NewDecoder(strings.NewReader(text)).Decode(&h)
	switch {
	case h.Format == format && h.Version > version:
		return Lesson{}, messages.Fault("newer_file")
	case err != nil || h.Format != format || h.Version != version:
		return Lesson{}, messages.Fault("lesson.damaged")
	case len(h.Items) == 0:
		return Lesson{}, errEmpty
	case len(h.Items) > MaxItems:
		return Lesson{}, errTooMany
	}
	for i := range h.Items {
		item := &h.Items[i]
		item.Text = tidy(item.Text)
		if item.Free && item.Text != "" {
			continue
		}
		if _, err := prompt.Parse(lex, item.Text); err != nil {
			return Lesson{}, messages.Fault("lesson.item", "Item", i+1, "Cause", err)
		}
	}
	h.Title, h.Owner = titleOr(h.Title, h.Items[0].Text), ""
	return h.Lesson, nil
}
