package lesson_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/prompt"
	"clearsay/practice/lesson"
	pt "clearsay/practice/practicetest"
)

func outline(l lesson.Lesson) string { return strings.ReplaceAll(l.Text(), "\n\n", " | ") }

func TestTextIsCutAsItsWriterMeant(t *testing.T) {
	lex := lexicontest.Open(t)
	for name, c := range map[string][2]string{
		"a paragraph":     {"Dr. Lee paid $3.50 for it. Was it worth it? Yes. I think so!", "Dr. Lee paid $3.50 for it. | Was it worth it? | Yes. I think so!"},
		"a short ending":  {"That is all for today. Thanks.", "That is all for today. Thanks."},
		"a list of words": {"ship\nsheep\nvest", "ship | sheep | vest"},
		"numbers and bullets": {
			"# Week one\n1. I think so.\n2) She sells shells.\n- a red light\n•\tthe right way\n(a) 20 cats sat.\n1999 was long ago.",
			"Week one | I think so. | She sells shells. | a red light | the right way | 20 cats sat. | 1999 was long ago.",
		},
		"long lines with no full stops": {
			"I would like to have a large cup of black coffee please\nWhere is the nearest station",
			"I would like to have a large cup of black coffee please | Where is the nearest station",
		},
		"wrapped text": {
			"When the rain had stopped we walked over the bridge to\nLondon, where we had arranged to have our lunch with Mrs.\nWu and her sons. They were late, as they\nalways are.",
			"When the rain had stopped we walked over the bridge to London, where we had arranged to have our lunch with Mrs. Wu and her sons. | They were late, as they always are.",
		},
		"questions and passages": {
			"talk : What did you do at the weekend, and who did you go with\nPASSAGE: We went out. It was cold.\nTalk to me now.",
			"Talk: What did you do at the weekend, and who did you go with | Passage: We went out. It was cold. | Talk to me now.",
		},
		"a dialogue": {
			"[Phone rings]\nTom: Where is the station? (sighs) I am lost.\nWolf: It is over there.\nNote: This is a story.",
			"Tom: Where is the station? | (sighs) I am lost. | It is over there. | Note: This is a story.",
		},
		"a transcript": {"0:05\nWelcome back.\n0:09 Today we make bread.", "Welcome back. | 0:09 Today we make bread."},
		"broken words": {"It was a beau-\ntiful after\u00ad\nnoon for a walk.", "It was a beautiful afternoon for a walk."},
		"gaps":         {"I go by ____. She ____ (walk) to work.", "I go by ____. | She ____ (walk) to work."},
		"braces":       {"We met Siobhan{SH IH0 V AO1 N} there. She was kind.", "We met Siobhan{SH IH0 V AO1 N} there. | She was kind."},
		"translations": {"Good morning.\n早上好。\n-----\nGood night.", "Good morning. | Good night."},
		"pasted text":  {"\ufeffThe\u00a0 cafe\u0301 was\tcon\u00adven\u200bient.", "The café was convenient."},
	} {
		l, err := lesson.FromText(lex, "", c[0])
		if got := outline(l); err != nil || got != c[1] {
			t.Errorf("%s:\ngot  %q, %v\nwant %q", name, got, err, c[1])
		}
		if again := pt.Must(lesson.FromText(lex, l.Title, l.Text())); !reflect.DeepEqual(again, l) {
			t.Errorf("%s, edited and saved unchanged: got %+v, want %+v", name, again, l)
		}
	}
}

func TestOneParagraphMayFillALesson(t *testing.T) {
	l, err := lesson.FromText(lexicontest.Open(t), "", strings.Repeat("One two three four five six seven eight nine ten. ", lesson.MaxItems))
	if err != nil || len(l.Items) != lesson.MaxItems {
		t.Errorf("got %d items and %v, want %d", len(l.Items), err, lesson.MaxItems)
	}
}

func read(t *testing.T, name, content string) (lesson.Lesson, error) {
	path := filepath.Join(t.TempDir(), name)
	pt.Check(os.WriteFile(path, []byte(content), 0o600))
	return lesson.ReadFile(lexicontest.Open(t), path)
}

func TestAFileIsTheSameLessonHoweverItWasSaved(t *testing.T) {
	const clean = "It wasn’t the café.\nTalk: Why not?\n"
	want := lesson.Lesson{Title: "Урок 1", Items: []lesson.Item{{Text: "It wasn’t the café."}, {Text: "Why not?", Free: true}}}
	for name, content := range map[string]string{
		"clean":   clean,
		"Notepad": "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n\r\n") + "\x1a",
		"old Mac": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":  pt.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
	} {
		if got, err := read(t, "Урок 1.TXT", content); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v, want %+v", name, got, err, want)
		}
	}
}

func TestAHandedOutLessonKeepsItsIdentity(t *testing.T) {
	want := lesson.Lesson{ID: "ABC", Title: "<b>Week 1", Items: []lesson.Item{{Text: "One. Two.", Passage: true}, {Text: "你好?", Free: true}}}
	path := filepath.Join(t.TempDir(), "a"+lesson.Ext)
	pt.Check(lesson.WriteFile(path, want))
	// Mail programs rename attachments and change their line ends.
	mailed := "\ufeff" + strings.ReplaceAll(string(pt.Must(os.ReadFile(path))), "\n", "\r\n")
	if got, err := read(t, "a.txt", mailed); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestAFileThatIsNoLessonIsRefusedWithItsCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                         "no English words",
		"你好\n…":                    "no English words",
		"PK\x03\x04word":           "a document",
		`{\rtf1 Hello}`:            "a document",
		"caf\xe9":                  "UTF-8",
		"H\x00i\x00.\x00":          "UTF-8",
		"Fine.\n\nA name{QQ} too.": "line 3",
		`{"format": "clearsay-lesson", "version": 2, "items": 5}`:       "newer version",
		`{"format": "clearsay-lesson", "version": 1, "items": [{"text"`: "damaged",
		strings.Repeat("word\n", lesson.MaxItems+1):                     "at most 2000",
		strings.Repeat("a", lesson.MaxBytes+1):                          "at most 1 MB",
	} {
		if _, err := read(t, "mine.txt", content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.txt") {
			t.Errorf("%.30q: got %v, want the file's name and %q", content, err, want)
		}
	}
}

func FuzzEveryItemCanBeRecorded(f *testing.F) {
	lex := lexicontest.Open(f)
	f.Add("1. Dr. Lee said “no.” — Yes, a{EY1} b.\nTalk: why?\nPassage: One. Two.")
	f.Add("It was a long and very wet day in the north of England.\n! 你好. ok")
	f.Fuzz(func(t *testing.T, text string) {
		l, _ := lesson.FromText(lex, "", text)
		for _, item := range l.Items {
			if _, err := prompt.Parse(lex, item.Text); err != nil && !item.Free {
				t.Errorf("the item %q: got %v, want a prompt", item.Text, err)
			}
		}
	})
}

func TestVersion1sLessonOpensAndAHandOutNamesNoOwner(t *testing.T) {
	lex, original := lexicontest.Open(t), pt.Version1("week-1"+lesson.Ext)
	l := pt.Must(lesson.ReadFile(lex, original))
	if l.Title != "Week 1" || len(l.Items) != 3 || !l.Items[2].Free {
		t.Errorf("got %+v, want Week 1, with a question as its third item", l)
	}
	l.Owner = "A PROFILE"
	path := filepath.Join(t.TempDir(), "again"+lesson.Ext)
	pt.Check(lesson.WriteFile(path, l))
	if got, want := pt.Must(os.ReadFile(path)), pt.Must(os.ReadFile(original)); string(got) != string(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}
