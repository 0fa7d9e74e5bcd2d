package home

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"clearsay/engine/band"
)

func TestSaveLoadAndDrop(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Учитель 老师")
	own, err := band.Fit("mine", "", []band.Example{{Score: 10, Rating: 1}, {Score: 90, Rating: 6}})
	if err != nil {
		t.Fatal(err)
	}
	own.Model, own.Layer = "first", &band.Layer{Weights: []float64{1}}
	if err := SaveCalibration(dir, own); err != nil {
		t.Fatal(err)
	}
	if got, err := LoadCalibration(dir, "first"); err != nil || !reflect.DeepEqual(*got, own) {
		t.Errorf("got %v, %v, want %v", got, err, own)
	}
	if got, err := LoadCalibration(dir, "second"); got != nil || !errors.Is(err, band.ErrOtherModel) {
		t.Errorf("got %v, %v for another model, want ErrOtherModel", got, err)
	}
	for range 2 {
		if err := DropCalibration(dir); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := LoadCalibration(dir, "first"); got != nil || err != nil {
		t.Errorf("got %v, %v after dropping, want neither", got, err)
	}
}

func TestADamagedCalibrationIsRefused(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		`{"version": 1, "ma`: "damaged",
		`{"version": 2}`:     "format 2",
		`{"version": 1, "map": {"x": [1, 2], "y": [1]}}`:    "no usable map",
		`{"version": 1, "map": {"x": [1, 2], "y": [3, 2]}}`: "does not rise",
	} {
		if err := os.WriteFile(filepath.Join(dir, CalibrationFile), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := LoadCalibration(dir, ""); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v, want an error with %q", text, got, err, want)
		}
	}
}
