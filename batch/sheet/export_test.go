package sheet

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var exported = [][]string{{"learner", "score", "id"}, {"=1+1", "-71.5", "3.10"}, {"Ученик; 2", "", "007"}}

func TestCSVFollowsTheRegionsDecimalSign(t *testing.T) {
	const (
		point = "\uFEFFlearner,score,id\r\n'=1+1,-71.5,3.10\r\nУченик; 2,,007\r\n"
		comma = "\uFEFFlearner;score;id\r\n'=1+1;-71,5;3.10\r\n\"Ученик; 2\";;007\r\n"
	)
	for region, want := range map[string]string{
		"": point, "en-US": point, "es-MX": point, "ja-JP": point, "de-DE": comma, "pt-BR": comma, "vi-VN": comma,
	} {
		var got strings.Builder
		check(t, writeForRegion(&got, exported, []string{"score"}, language.Make(region)))
		if got.String() != want {
			t.Errorf("%q: got %q, want %q", region, got.String(), want)
		}
	}
}

func TestAWorkbookKeepsTextAsTextAndNumbersAsNumbers(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.XLSX")
	check(t, Export(path, exported, "score"))
	table, err := Read(path, "learner")
	check(t, err)
	got := [][]string{table.Columns, table.Rows[0].cells, table.Rows[1].cells}
	if !reflect.DeepEqual(got, exported) {
		t.Errorf("got %q, want %q", got, exported)
	}
	book, err := excelize.OpenFile(path)
	check(t, err)
	defer book.Close()
	for cell, wantText := range map[string]bool{"A2": true, "B2": false, "C2": true} {
		kind, err := book.GetCellType("Sheet1", cell)
		if (kind == excelize.CellTypeSharedString) != wantText {
			t.Errorf("%s: got the type %v, %v, want text to be %v", cell, kind, err, wantText)
		}
	}
}

func TestTheOneVisibleSheetWithTheColumnsIsRead(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	check(t, book.SetCellValue("Sheet1", "A1", "Notes"))
	for _, name := range []string{"Spring", "Autumn"} {
		_, err := book.NewSheet(name)
		check(t, err)
		check(t, book.SetCellValue(name, "A1", "Class 7"))
		check(t, book.SetSheetRow(name, "B3", &[]any{"Audio", "Rating"}))
		check(t, book.SetSheetRow(name, "B5", &[]any{name + ".wav ", 3.5}))
	}
	read := func() (*Table, error) {
		data, err := book.WriteToBuffer()
		check(t, err)
		return Parse("class.xlsx", data.Bytes(), "audio")
	}
	_, err := read()
	if err == nil || !strings.Contains(err.Error(), "Spring, Autumn") {
		t.Errorf("got %v, want both sheets named", err)
	}
	check(t, book.SetSheetVisible("Spring", false))
	table, err := read()
	check(t, err)
	row := table.Rows[0]
	got, want := []any{len(table.Rows), row.Line, row.Get("audio"), row.Get("rating")}, []any{1, 5, "Autumn.wav", "3.5"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
