package messages

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"clearsay/engine/phone"
	"clearsay/engine/result"
)

// failOnMissing fails the test if it asks for a message that is not there, or leaves one of its gaps empty.
func failOnMissing(t *testing.T) {
	t.Helper()
	var logged strings.Builder
	log.SetOutput(&logged)
	t.Cleanup(func() {
		log.SetOutput(os.Stderr)
		if logged.Len() > 0 {
			t.Errorf("got missing messages, want none:\n%.2000s", logged.String())
		}
	})
}

// codes reads from a package's source the values of its constants of one string type, so that no code is overlooked.
func codes[T ~string](t *testing.T, dir string) (all []T) {
	t.Helper()
	qualified := fmt.Sprintf("%T", T(""))
	_, typeName, _ := strings.Cut(qualified, ".")
	names, _ := filepath.Glob(filepath.Join("../..", dir, "*.go"))
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || spec.Type == nil || len(spec.Values) != 1 {
				continue
			}
			if slices.Contains([]string{typeName, qualified}, types.ExprString(spec.Type)) {
				value, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
				all = append(all, T(value))
			}
		}
	}
	if len(all) == 0 {
		t.Fatalf("got no constant of type %s in %s, want some", typeName, dir)
	}
	return all
}

func wantWords(t *testing.T, what any, got ...string) {
	t.Helper()
	if slices.Contains(got, "") {
		t.Errorf("%v: got %q, want words for each", what, got)
	}
}

func TestEveryCodeHasItsWords(t *testing.T) {
	failOnMissing(t)
	const dir = "engine/result"
	for _, reason := range codes[result.Reason](t, dir) {
		r := result.Result{Reason: reason, ReasonArgs: map[string]string{"Text": "Gone.", "Code": "general"}}
		wantWords(t, reason, Reason(r), NoBand(r), Refusal(result.Error, reason))
	}
	for _, status := range slices.Concat(codes[result.Status](t, dir), codes[result.Status](t, "practice/history")) {
		if status != result.Scored {
			wantWords(t, status, Refusal(status, ""))
		}
	}
	for _, kind := range append(codes[result.StretchKind](t, dir), result.Damaged, result.NoStart, result.CutOff) {
		wantWords(t, kind, Notes(result.Result{OwnVoice: "american", Stretches: []result.Stretch{{Kind: kind}}})...)
	}
	for _, label := range codes[Label](t, "assets/messages") {
		wantWords(t, string(label), label.String())
	}
	for _, code := range codes[result.AdviceCode](t, dir) {
		for syllables := range lastOrdinal + 2 {
			word := result.Word{Text: "word", Phones: slices.Repeat([]result.Phone{{Phone: phone.AH}}, syllables)}
			word.Phones = append(word.Phones, result.Phone{Phone: phone.AH, LexicalStress: 1})
			a := result.Advice{Code: code, Phone: phone.TH, Heard: phone.S, Words: make([]int, syllables)}
			title, tip := Advice(a, []result.Word{word})
			wantWords(t, code, title, tip, code.Kind())
		}
	}
	for _, verdict := range codes[result.Verdict](t, dir) {
		for _, w := range []result.Word{{}, {Unsure: true}, {Guessed: true}, {SoundedLike: "bed"}, {Stress: result.StressWrong}} {
			w.Verdict, w.Phones = verdict, []result.Phone{{Phone: phone.AE, Verdict: verdict}}
			title, _ := Word(result.Result{Words: []result.Word{w}}, 0)
			sound, _ := Sound(w.Phones[0])
			wantWords(t, w, append(Remarks(w), Verdict(verdict), title, sound)...)
		}
	}
	for b := result.A1; b <= result.C2; b++ {
		for _, seconds := range []float64{1, 20, 600} {
			words := Band(b, result.Basis{Seconds: seconds, Words: int(seconds) / 2})
			name, rubric := Rubric(b)
			wantWords(t, b, words.Name, words.Meaning, words.Next, words.Basis, name, rubric)
		}
		wantWords(t, b, BandRange(result.Result{Band: b, BandRange: []result.Band{result.A1, b}}))
	}
	wantWords(t, "a take", NoBand(result.Result{}), NoMeanBand(), Score(1), ShortScore(1), Said(1))
	wantWords(t, "a report", ReportTitle("x"), ReportFooter("x"), ReportPage(1), ReportScale("x"), SameAs("x"),
		Examples([]string{"a", "b", "c"}))
}

func TestEveryMistakeInASoundHasItsWords(t *testing.T) {
	failOnMissing(t)
	for sound := phone.AA; sound <= phone.ZH; sound++ {
		for heard := phone.None; heard <= phone.ZH; heard++ {
			for _, m := range []Mistake{{sound, "", heard}, {heard, "", sound}, {sound, "ə", heard}, {sound, "ɚ", heard}} {
				title, tip := Advice(result.Advice{Code: result.MendSound, Phone: m.Sound, IPA: m.IPA, Heard: m.Heard}, nil)
				wantWords(t, m, m.Title(), m.Brief(), m.If(), m.Tip(), title, tip, SoundLabel(sound, m.IPA))
			}
		}
	}
}

// gaps returns the names of the gaps in each message of a language's file.
func gaps(t *testing.T, name string) map[string][]string {
	t.Helper()
	data, _ := languages.ReadFile(name)
	file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Fatal(err)
	}
	all, gap := map[string][]string{}, regexp.MustCompile(`\.\w+}}`)
	for _, m := range file.Messages {
		all[m.ID] = slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(m.Other, -1))))
	}
	return all
}

func TestEveryLanguageHasEveryMessageWithItsGaps(t *testing.T) {
	english := gaps(t, "languages/en.toml")
	names, _ := fs.Glob(languages, "languages/*")
	for _, name := range names {
		translated := gaps(t, name)
		for id, want := range english {
			got, found := translated[id]
			if !found || !slices.Equal(got, want) {
				t.Errorf("%s, %s: got the gaps %v (found: %v), want %v", name, id, got, found, want)
			}
		}
	}
}

func TestEveryTipForAConfusionCanBeReached(t *testing.T) {
	written, reached := 0, 0
	for id := range gaps(t, "languages/en.toml") {
		if strings.HasPrefix(id, "confusion.") {
			written++
		}
	}
	for sound := phone.None; sound <= phone.ZH; sound++ {
		reached += len(CommonMistakes(sound))
	}
	if reached != written || written == 0 {
		t.Errorf("got %d tips, want all %d", reached, written)
	}
}
