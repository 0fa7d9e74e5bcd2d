package messages

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clearsay/audio/file"
	"clearsay/engine/band"
	"clearsay/engine/lexicon"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/models"
	"clearsay/output"
)

// faultCalls returns the literal arguments of every call in the project that makes a fault, by its place.
// An argument that is not a literal is "".
func faultCalls(t *testing.T) map[string][]string {
	t.Helper()
	calls, files := map[string][]string{}, token.NewFileSet()
	for _, top := range []string{"app", "assets", "batch", "cmd", "practice", "ui"} {
		err := filepath.WalkDir(filepath.Join("../..", top), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" {
				return err
			}
			source, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(source) {
				call, ok := node.(*ast.CallExpr)
				if ok && slices.Contains([]string{"messages.Fault", "newFault"}, types.ExprString(call.Fun)) {
					calls[files.Position(call.Pos()).String()] = literals(call.Args)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return calls
}

func literals(expressions []ast.Expr) []string {
	values := make([]string, len(expressions))
	for i, e := range expressions {
		literal, ok := e.(*ast.BasicLit)
		if ok {
			values[i], _ = strconv.Unquote(literal.Value)
		}
	}
	return values
}

func TestEveryFaultHasAMessageWithItsGaps(t *testing.T) {
	english, calls := gaps(t, "languages/en.toml"), faultCalls(t)
	if len(calls) == 0 {
		t.Fatal("got no calls, want the project's")
	}
	for place, arguments := range calls {
		if arguments[0] == "" {
			continue
		}
		var given []string
		for pair := range slices.Chunk(arguments[1:], 2) {
			if pair[0] != kindGap {
				given = append(given, "."+pair[0]+"}}")
			}
		}
		slices.Sort(given)
		want, found := english["error."+arguments[0]]
		if !found || !slices.Equal(given, want) || len(arguments)%2 == 0 {
			t.Errorf("%s: got %s with %v, want a message (found: %v) with the gaps %v", place, arguments[0], given, found, want)
		}
	}
}

// stored returns an error's message after it has been kept in a result.
func stored(t *testing.T, cause error) (message, form string) {
	t.Helper()
	var before, after result.Result
	before.Reason, before.ReasonArgs = Failure(cause)
	data, err := json.Marshal(before)
	if err == nil {
		err = json.Unmarshal(data, &after)
	}
	if err != nil {
		t.Fatal(err)
	}
	return Reason(after), string(data)
}

func TestTheCatalogueLosesNoDetailOfTheErrorsBelowIt(t *testing.T) {
	failOnMissing(t)
	t.Setenv(models.Env, "elsewhere")
	all := []error{
		&file.BrokenError{Path: "a.wav", Cause: file.ReadFailed, Err: errors.New("input/output error")},
		&file.UnsupportedError{Path: "a.wma", Format: "WMA"},
		&prompt.WordError{Typed: "cat{Q}", Err: &lexicon.SymbolError{Symbol: "Q", Notation: lexicon.ARPAbet}},
		&prompt.WordError{Typed: "cat{q}", Err: &lexicon.SymbolError{Symbol: "q", Notation: lexicon.IPA}},
		&band.FileError{Path: "strict.json", Err: band.ErrOtherModel},
		band.FormatError(9),
		&models.VisualCError{Library: "msvcp140.dll", Version: "14.29"},
		&output.Error{Path: "a.pdf", Cause: output.ErrInUse},
		&models.Error{Path: "a.onnx", Err: fs.ErrNotExist},
		&models.Error{Path: "a.onnx", Err: fs.ErrPermission},
		&models.Error{Path: "a.onnx", Err: errors.New("cut off")},
		&models.VisualCError{Library: "msvcp140.dll"},
	}
	for _, s := range sentinels {
		all = append(all, s.err)
	}
	for _, cause := range codes[file.Cause](t, "audio/file") {
		all = append(all, &file.BrokenError{Path: "a.flac", Cause: cause, Format: "FLAC"})
	}
	for _, limit := range codes[file.Limit](t, "audio/file") {
		all = append(all, &file.LimitError{Path: "a.wav", Limit: limit})
	}
	for _, err := range all {
		got, form := stored(t, fmt.Errorf("on the way up: %w", errors.Join(err, nil)))
		want := err.Error()
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		if strings.Contains(form, want[max(0, len(want)-10):]+`"`) {
			t.Errorf("got %s, want no sentence stored", form)
		}
	}
}

func TestAnUnknownErrorGetsOneGeneralMessageAndIsLogged(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	cause := errors.New("sqlite: misuse")
	err := Fault("cannot_read", "Path", "a.csv", "Cause", cause)
	got := Error(err)
	if !strings.HasPrefix(got, "a.csv cannot be read: something unexpected") || strings.Contains(got, "sqlite") {
		t.Errorf("got %q, want the file and the general message", got)
	}
	if !strings.Contains(logged.String(), "sqlite: misuse") {
		t.Errorf("got the log %q, want the cause in it", &logged)
	}
	if err.Error() != "a.csv cannot be read: sqlite: misuse" || !errors.Is(err, cause) {
		t.Errorf("got %q, want the cause named for the command line", err)
	}
}

func TestAUsersTextStaysTextInAMessage(t *testing.T) {
	const name = "{{.Cause}} <b>%s"
	got := Error(&fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist})
	want := name + " cannot be read: there is no such file."
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
