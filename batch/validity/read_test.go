package validity_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clearsay/batch/validity"
	"clearsay/engine/stats"
)

// write makes files in a new folder from names and contents in turn, and returns the first one's path.
func write(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, file[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, files[0])
}

func TestEveryWayToTypeARating(t *testing.T) {
	for _, cell := range []string{"B1", "b1", " B1 ", "B 1", "3", "3.0", "3,0", "В1", "Ｂ１"} {
		got, scale, err := validity.ReadRatings(write(t, "r.csv", "audio;rater;rating\na;x;"+cell+"\nb;x;\nc;x;6\n"))
		if want := []validity.Rating{{Item: "a", Rater: "x", Value: 3}, {Item: "c", Rater: "x", Value: 6}}; !slices.Equal(got, want) || scale != validity.Bands {
			t.Errorf("%q: got %v on %q, %v, want %v", cell, got, scale, err, want)
		}
	}
}

func TestAnUnclearRatingIsNamedWithItsLine(t *testing.T) {
	for row, want := range map[string]string{
		"b,x,B1+":   `"B1+" is not a single band`,
		"b,x,B1/B2": `"B1/B2" is not a single band`,
		"b,x,good":  `"good" is neither a band`,
		"b,x,45000": `"45000" is neither a band`,
		"b,x,7":     `"7" is among CEFR bands`,
		"a,X,B2":    "two different ratings",
		"b,,B2":     "needs both its audio and its rater",
	} {
		_, _, err := validity.ReadRatings(write(t, "r.csv", "audio,rater,rating\na,x,B1\n"+row))
		if err == nil || !strings.Contains(err.Error(), "r.csv, line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 3 and %s", row, err, want)
		}
	}
}

func TestANameIsTheSameHoweverItIsTyped(t *testing.T) {
	got, _, err := validity.ReadRatings(write(t, "r.csv", "audio,rater,rating\ncaf\u00E9.wav,Rater 1,A1\n./cafe\u0301.wav,x,A2\nb.wav,RATER\u00A01\x00,３\n"))
	want := []validity.Rating{{Item: "café.wav", Rater: "Rater 1", Value: 1}, {Item: "café.wav", Rater: "x", Value: 2}, {Item: "b.wav", Rater: "Rater 1", Value: 3}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func ratingsOf(by map[string][]float64) (ratings []validity.Rating) {
	for rater, values := range by {
		for i, v := range values {
			if v > 0 {
				ratings = append(ratings, validity.Rating{Item: string(rune('a' + i)), Rater: rater, Value: v})
			}
		}
	}
	return ratings
}

func TestAgreementOfTwoThreeAndRotatingRaters(t *testing.T) {
	x, y, z := []float64{1, 2, 3, 4, 5, 6}, []float64{1, 4, 3, 5, 5, 5}, []float64{2, 2, 2, 4, 4, 6}
	two, err := validity.Agree(ratingsOf(map[string][]float64{"x": append(x[:6:6], 3), "y": y}))
	want := []validity.Dispute{{Item: "b", Ratings: map[string]float64{"x": 2, "y": 4}}}
	if err != nil || two.Items != 6 || two.RatedOnce != 1 || !reflect.DeepEqual(two.Disputes, want) {
		t.Errorf("got %+v, %v, want 6 items, 1 rated once, and %v", two, err, want)
	}
	near(t, "QWK", two.QWK, stats.QWK(x, y))
	near(t, "Spearman", two.Spearman, stats.Spearman(x, y))
	near(t, "exact", two.Exact, 0.5)

	three, _ := validity.Agree(ratingsOf(map[string][]float64{"x": x, "y": y, "z": z}))
	near(t, "QWK of three", three.QWK, (stats.QWK(x, y)+stats.QWK(x, z)+stats.QWK(y, z))/3)

	rotating, _ := validity.Agree(ratingsOf(map[string][]float64{"x": x, "y": {1, 4, 3}, "z": {0, 0, 0, 5, 5, 5}}))
	near(t, "pooled QWK", rotating.QWK, stats.QWK(x, y))

	if _, err := validity.Agree(ratingsOf(map[string][]float64{"x": x})); err == nil {
		t.Error("got agreement for one rater, want an error")
	}
}

func TestRatersWithAlikeNamesAreNoticed(t *testing.T) {
	a, err := validity.Agree(ratingsOf(map[string][]float64{"Rater A": {1, 2, 3}, "Rater B": {1, 2}, "Rater A.": {0, 0, 0, 4}}))
	if want := [][]string{{"Rater A", "Rater A."}}; !reflect.DeepEqual(a.Alike, want) || a.Ratings["Rater A."] != 1 {
		t.Errorf("got %q, %v and %v, want %q, with the one rating that nobody shares", a.Alike, a.Ratings, err, want)
	}
}

// panel returns the ratings of some raters, who each put a fifth of some recordings one band too high.
func panel(raters, recordings int) (ratings []validity.Rating) {
	for j := range raters {
		for i := range recordings {
			value := 1 + i/5%5 + (i+j)%5/4
			ratings = append(ratings, validity.Rating{Item: strconv.Itoa(i), Rater: strconv.Itoa(j), Value: float64(value)})
		}
	}
	return ratings
}

func TestTheLargestPanelIsMeasured(t *testing.T) {
	a, err := validity.Agree(panel(200, 25))
	if err != nil || len(a.Raters) != 200 || len(a.Pairs) != 0 || a.QWK < 0.9 {
		t.Fatalf("got %d raters, %d pairs, QWK %v and %v, want 200 in close agreement", len(a.Raters), len(a.Pairs), a.QWK, err)
	}
	near(t, "exact", a.Exact, (160.0*159+40*39)/(200*199))
}

func BenchmarkAgree(b *testing.B) {
	for _, raters := range []int{12, 50, 100, 200} {
		b.Run(strconv.Itoa(raters), func(b *testing.B) {
			ratings := panel(raters, 250)
			for b.Loop() {
				_, _ = validity.Agree(ratings)
			}
		})
	}
}

func TestNumbersWithNoSixAreNotTakenForBands(t *testing.T) {
	for _, c := range []struct {
		last string
		cefr bool
		want error
	}{
		{"5", false, validity.ErrWhatScale}, {"2", false, validity.ErrWhatScale},
		{"5", true, validity.ErrTooLittle}, {"6", false, validity.ErrTooLittle}, {"C1", false, validity.ErrTooLittle},
	} {
		set, err := validity.ReadManifest(write(t, "m.csv", "audio,rating\na,1\nb,3\nc,"+c.last), validity.Columns{CEFR: c.cefr})
		if err == nil {
			err = validity.Enough(set)
		}
		if !errors.Is(err, c.want) || (set.Scale == validity.Points) != errors.Is(err, validity.ErrWhatScale) {
			t.Errorf("%+v: got %v on the scale %s", c, err, set.Scale)
		}
	}
}

func TestAnAgreedRatingStandsBesideTheBlindOnes(t *testing.T) {
	path := write(t, "m.csv", "audio,rater,rating,Agreed rating\na,x,A1,\na,y,C1,A2\nb,x,A1,\nb,y,A2,\n")
	set, err := validity.ReadManifest(path, validity.Columns{})
	if err != nil {
		t.Fatal(err)
	}
	a, b := set.Responses[0], set.Responses[1]
	if got, want := []float64{a.Rating, validity.Mean(a.Ratings), b.Rating}, []float64{2, 3, 1.5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAManifestsRowsBecomeRecordings(t *testing.T) {
	path := write(t, "m.csv", `audio,text,Speaker,rater,rating,Azure,L1,room,notes
a.wav,Hi.,s1,x,B1,71.5,Hindi,1,
a.wav,Hi.,s1,y,B2,71.5,Hindi,1,
b.wav,,s2,x,,NA,,2,late
`)
	set, err := validity.ReadManifest(path, validity.Columns{Group: []string{"ROOM"}})
	if err != nil || len(set.Responses) != 2 {
		t.Fatalf("got %+v, %v, want two recordings", set, err)
	}
	a, b := set.Responses[0], set.Responses[1]
	got := []any{a.Rating, a.Speaker, a.Scores, a.Groups, math.IsNaN(b.Rating), len(b.Scores), set.Compared, set.Grouped}
	want := []any{3.5, "s1", map[string]float64{"Azure": 71.5}, map[string]string{"L1": "Hindi", "room": "1"}, true, 0, []string{"Azure"}, []string{"L1", "room"}}
	if !reflect.DeepEqual(got, want) || !strings.Contains(set.Notes[0], "not used: notes.") {
		t.Errorf("got %v and %q, want %v and a note of the unused column", got, set.Notes, want)
	}
	if _, err := validity.ReadManifest(path, validity.Columns{Compare: []string{"elsa"}}); err == nil || !strings.Contains(err.Error(), "no column named elsa") {
		t.Errorf("got %v, want the missing column named", err)
	}
}

func TestTheCorpusAndItsFolds(t *testing.T) {
	dir := filepath.Dir(write(t, "README", "",
		"resource/scores.json", `{
			"u1": {"text": "WE", "total": 8, "prosodic": 9, "words": [{"text": "WE", "phones": ["W", "IY0"], "phones-accuracy": [2, 1]}]},
			"u2": {"text": "GO", "total": 5, "words": [{"text": "GO", "phones": "G OW0", "phones-accuracy": [2, 2]}]},
			"u3": {"text": "", "words": []}}`,
		"train/wav.scp", "u1\tWAVE/1.WAV\r\nu2\tWAVE/2.WAV\nu3\tWAVE/3.WAV\n", "train/utt2spk", "u1 01\nu2 02\nu3 03\n",
		"train/spk2gender", "01\tm\n02\tf\n03\tf\n", "train/spk2age", "01\t6\n02\t30\n03\t30\n",
		"folds/0/held-out.txt", "02\n", "folds/1/held-out.txt", "01\n09\n"))
	set, err := validity.ReadCorpus(dir, "", true)
	if err != nil {
		t.Fatal(err)
	}
	a, b := set.Responses[0], set.Responses[1]
	got := []any{a.Item.Path, a.Item.Text, b.Item.Text, a.Rating, a.Labels.Prosody, a.Groups, b.Groups["age"], set.Trained}
	want := []any{filepath.Join(dir, "WAVE", "1.WAV"), "WE{W IY0}", "GO{G OW0}", 8.0, 9.0, map[string]string{"sex": "m", "age": "child"}, "adult", true}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	folds, err := set.Folds(filepath.Join(dir, "folds"))
	wantFolds := []validity.Fold{{Dir: filepath.Join(dir, "folds", "0"), Recordings: []int{1}}, {Dir: filepath.Join(dir, "folds", "1"), Recordings: []int{0}}}
	if !reflect.DeepEqual(folds, wantFolds) || len(set.Responses) != 2 {
		t.Errorf("got %v, %v and %d recordings, want %v and the 2 held out", folds, err, len(set.Responses), wantFolds)
	}
	if _, err := validity.ReadCorpus(dir, "test", true); err == nil {
		t.Error("got a split that is not there, want an error")
	}
}
