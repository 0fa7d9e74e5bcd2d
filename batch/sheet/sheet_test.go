package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func parse(text string) (*Table, error) {
	return Parse(filepath.Join("class", "list.csv"), []byte(text), "audio")
}

func TestTheFormsThatPeopleSaveReadAsTheCleanOne(t *testing.T) {
	const clean = "audio,text,name\na.wav,\"Well, say \"\"hi\"\"; now.\",Ученик 1\nb.wav,,\n"
	const tabs = "audio\ttext\tname\r\na.wav\tWell, say \"hi\"; now.\tУченик 1\r\nb.wav\t\t\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tabs)
	want := [][]string{{"a.wav", `Well, say "hi"; now.`, "Ученик 1"}, {"b.wav", "", ""}}
	for name, text := range map[string]string{
		"clean":                 clean,
		"Excel in Europe":       "\uFEFFClass 7, spring;;\r\n;;\r\naudio;text;name\r\na.wav;\"Well, say \"\"hi\"\"; now.\";Ученик 1\r\nb.wav;;\r\n;;\r\n",
		"a separator line":      "sep=,\n" + clean,
		"a title with quotes":   "\"Spring\" class\n" + clean,
		"tabs":                  tabs,
		"Excel's Unicode text":  utf16,
		"an old Mac":            strings.ReplaceAll(clean, "\n", "\r"),
		"typed with spaces":     " Audio , TEXT, Name \n a.wav\u00A0, \"Well, say \"\"hi\"\"; now.\", Ученик 1 \n\nb.wav",
		"reordered and indexed": ",name,text,audio,,\n0,Ученик 1,\"Well, say \"\"hi\"\"; now.\",a.wav,,\n1,,,b.wav,,\n",
		"two files joined":      strings.Replace(clean, "b.wav", "audio,text,name\nb.wav", 1),
	} {
		table, err := parse(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got [][]string
		for _, row := range table.Rows {
			got = append(got, []string{row.Get("audio"), row.Get("text"), row.Get("name")})
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "is empty",
		"file,text\na.wav,hi\n":                "no column named audio",
		"audio,Text,text\n":                    `two columns are named "text"`,
		"audio,text\n\na.wav,Well, well\n":     "line 3: the row has more cells",
		"audio,text\na.wav,\"Hi\nb.wav,Bye\n":  "line 2: a cell starts with a quotation mark",
		"audio,text\na.wav,\"Hi\" I said\nb\n": "line 2: a cell starts with a quotation mark",
		"audio,text\na.wav,caf\xE9\n":          "CSV UTF-8",
		"PK\x03\x04":                           "spreadsheet program's own file",
		strings.Repeat(" ", MaxBytes+1):        "limit of 50 MB",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "list.csv") {
			t.Errorf("%.40q: got %v, want the file's name and %q", text, err, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"audio,n\na,3.5": 3.5, "audio;n\na;3,5": 3.5, "audio;n\na;1,234": 1.234, "audio,n\na,\"0,125\"": 0.125, "audio,n\na,−2": -2,
		"audio,n\na,": math.NaN(), "audio,n\na,#N/A": math.NaN(),
		"audio,n\na,\"1,234\"": math.Inf(1), "audio,n\na,good": math.Inf(1), "audio,n\na,inf": math.Inf(1),
	} {
		table, _ := parse(text)
		got, err := table.Rows[0].Number("n")
		if err != nil {
			got = math.Inf(1)
		}
		if got != want && !(math.IsNaN(got) && math.IsNaN(want)) {
			t.Errorf("%q: got %v, %v, want %v, where +Inf is an error", text, got, err, want)
		}
	}
}

func TestAHugeTableIsRefused(t *testing.T) {
	wide := "audio"
	for i := range MaxColumns - 1 {
		wide += fmt.Sprint(",c", i)
	}
	for name, text := range map[string]string{
		"many columns":                wide + ",last\n",
		"short rows under many names": wide + strings.Repeat("\na.wav", MaxCells/MaxColumns+1),
		"many rows":                   "audio" + strings.Repeat("\na", MaxRows+1),
		"a row of nothing but commas": "audio\n" + strings.Repeat(",", 2*maxRowBytes) + "\na.wav",
		"a header that does not end":  strings.Repeat("x", 2*maxRowBytes),
	} {
		_, err := parse(text)
		if !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v, want %v", name, err, ErrTooLarge)
		}
	}
}

func TestAFormulaStaysTextAndANumberStaysANumber(t *testing.T) {
	var out bytes.Buffer
	if err := Write(&out, [][]string{{"=1+1", "+1", "-1+1", "@a", "\t=1", "-0.84", "<b>"}}); err != nil {
		t.Fatal(err)
	}
	if got, want := out.String(), "\uFEFF'=1+1,'+1,'-1+1,'@a,'\t=1,-0.84,<b>\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	cell := rapid.Map(rapid.StringOf(rapid.RuneFrom([]rune("='+-@1a,;|\t\"\n 学"))), strings.TrimSpace)
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(cell, 2, 2).Draw(t, "cells")
		var out bytes.Buffer
		if err := Write(&out, [][]string{{"audio", "a", "b"}, {"x", want[0], want[1]}}); err != nil {
			t.Fatal(err)
		}
		table, err := parse(out.String())
		if err != nil {
			t.Fatal(err)
		}
		if got := []string{table.Rows[0].Get("a"), table.Rows[0].Get("b")}; !reflect.DeepEqual(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("Title\naudio;text\na\"b;\"c\nd\"\n")
	f.Add("\xFF\xFEa\x00u\x00d\x00i\x00o\x00\n\x001\x00")
	f.Fuzz(func(t *testing.T, text string) {
		table, err := parse(text)
		if err != nil {
			return
		}
		for i, row := range table.Rows {
			if i > 0 && row.Line <= table.Rows[i-1].Line || len(row.Others()) > len(table.Columns) {
				t.Fatalf("got row %d on line %d with %v, want rows in order and within %q", i, row.Line, row.Others(), table.Columns)
			}
		}
	})
}
