package rating_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"clearsay/app/apptest"
	"clearsay/audio/file"
	"clearsay/batch/validity"
	"clearsay/engine"
	"clearsay/engine/band"
	"clearsay/engine/result"
	"clearsay/models/modeltest"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/rating"
	"clearsay/practice/store"
)

func quiet(int, int) {}

type class struct {
	*store.Store
	id     string
	engine *engine.Engine
}

func newClass(t *testing.T) class {
	c := class{Store: pt.Open(t, t.TempDir()), engine: pt.Must(engine.Open(modeltest.Dir(t), engine.Options{}))}
	t.Cleanup(c.engine.Close)
	c.id = pt.Must(c.AddClass(history.Class{Title: "Class 1"})).ID
	return c
}

func (c class) clips(t *testing.T) []history.Take {
	pt.Check(rating.Cut(t.Context(), c.Store, pt.Must(c.engine.Lexicon()), c.id, quiet))
	return pt.Must(c.Takes(history.Query{Kind: history.Clip}))
}

func TestALearnersShortTakesAreJoinedAndScoredAsOneClip(t *testing.T) {
	c := newClass(t)
	for _, text := range []string{"I think it is very red", "She sells them by the sea."} {
		speech := apptest.Speech(t, text)
		pt.Must(c.Save(history.Take{Class: c.id, Learner: "Learner 1", Prompt: text}, speech, pt.Must(c.engine.Assess(t.Context(), speech, text))))
	}
	c.clips(t)
	clips := c.clips(t)
	if want := "I think it is very red. She sells them by the sea."; len(clips) != 1 || clips[0].Prompt != want {
		t.Fatalf("got %+v, want one clip of %q, however often it is cut", clips, want)
	}
	pt.Check(c.Rate(history.Rating{Clip: clips[0].ID, Rater: "Rater 1", Band: "C2"}))
	study := pt.Must(rating.Compare(t.Context(), c.Store, c.engine, nil, quiet))
	if r := pt.Must(c.Record(clips[0].ID)).Result; study.Compared != 1 || r.Status != result.Scored || r.Completeness < 99 {
		t.Errorf("got %d compared and %+v, want the whole clip scored", study.Compared, r)
	}
	if _, err := study.Calibrate(c.engine.DefaultCalibration()); !errors.Is(err, validity.ErrTooLittle) {
		t.Errorf("got %v, want too few ratings and no calibration", err)
	}
}

func TestRatingsExportAgreeAndCalibrate(t *testing.T) {
	c := newClass(t)
	const n = 40
	for i := range n {
		r := pt.Result("B1", 60+float64(i), pt.Think)
		r.Model = c.engine.Model()
		pt.Save(c.Store, history.Take{Class: c.id, Learner: fmt.Sprint("=Learner ", i)}, r)
	}
	// The teacher is far stricter than the default; the colleague differs on one clip and flags another.
	var ratings []history.Rating
	for i, clip := range c.clips(t) {
		strict := history.Rating{Clip: clip.ID, Rater: "Rater 1", Band: band.Band(1 + int(clip.Score-60)/14).String()}
		colleague := strict
		switch colleague.Rater = "Rater 2"; i {
		case 0:
			colleague.Band = "C2"
		case 1:
			colleague.Band, colleague.Flag = "", history.PoorAudio
		}
		ratings = append(ratings, strict, colleague)
	}
	pt.Check(c.Rate(ratings[:10]...))
	queue := pt.Must(rating.Queue(c.Store, c.id, "rater 1"))
	if next := slices.IndexFunc(queue, func(i rating.Item) bool { return !i.Rated() }); len(queue) != n || next != 5 {
		t.Errorf("got %d clips with the first unrated at %d, want %d and 5", len(queue), next, n)
	}
	pt.Check(c.Rate(ratings...))

	study := pt.Must(rating.Compare(t.Context(), c.Store, c.engine, nil, quiet))
	if study.Compared != n-1 || study.Raters.Items != n-1 || len(study.Raters.Disputes) != 1 || study.Scorer.Exact.Value > 0.3 {
		t.Fatalf("got %d compared, %+v and %+v, want %d, one dispute and poor agreement", study.Compared, study.Raters, study.Scorer, n-1)
	}

	dir := t.TempDir()
	pt.Check(study.Ratings.Export(t.Context(), c.Store, dir, quiet))
	set := pt.Must(validity.ReadManifest(filepath.Join(dir, rating.ManifestName), validity.Columns{}))
	exported, _, err := validity.ReadRatings(filepath.Join(dir, rating.ManifestName))
	if first := set.Responses[0]; err != nil || !strings.HasPrefix(first.Speaker, "=Learner") || first.Item.Text != "I think it is red." ||
		len(pt.Must(file.Read(first.Item.Path))) == 0 || pt.Must(validity.Agree(exported)).QWK != study.Raters.QWK {
		t.Errorf("got %+v, %v, want a manifest that gives the command line the same clips and agreement", first, err)
	}

	fit := pt.Must(study.Calibrate(c.engine.DefaultCalibration()))
	after := pt.Must(rating.Compare(t.Context(), c.Store, c.engine, &fit.Calibration, quiet))
	if after.Scorer.Exact.Value < 0.8 || after.Scorer.Match != *fit.After {
		t.Errorf("got %+v, want the close, cross-validated agreement %+v", after.Scorer, fit.After)
	}
}

func TestAnAgreedBandStandsBesideTheBlindRatings(t *testing.T) {
	c := newClass(t)
	for i, column := range []string{"L1", "l1", "l1"} {
		r := pt.Result("B1", 70, pt.Think)
		r.Model, r.Extra = c.engine.Model(), map[string]string{column: fmt.Sprint("Language ", i), "Rating": "from last year"}
		pt.Save(c.Store, history.Take{Class: c.id, Learner: fmt.Sprint("Learner ", i)}, r)
	}
	clips := c.clips(t)
	for i, clip := range clips {
		pt.Check(c.Rate(history.Rating{Clip: clip.ID, Rater: "Rater 1", Kind: history.Blind, Band: band.Band(1 + i).String()},
			history.Rating{Clip: clip.ID, Rater: "Rater 2", Kind: history.Blind, Band: "B1"}))
	}
	before := pt.Must(rating.Compare(t.Context(), c.Store, c.engine, nil, quiet))
	disputed := before.Disputed()[0].Clip.ID
	pt.Check(c.Rate(history.Rating{Clip: disputed, Rater: "Rater 1", Kind: history.Agreed, Band: "B1"},
		history.Rating{Clip: disputed, Rater: "Rater 3", Kind: history.Teacher, Band: "C2"}))
	later := time.Now().Add(time.Hour)
	for _, kind := range []history.RatingKind{history.Blind, history.Unknown} {
		pt.Check(c.MergeRatings(history.Rating{Clip: disputed, Rater: "rater 1", Kind: kind, Band: "B1", Created: later}))
	}

	after := pt.Must(rating.Compare(t.Context(), c.Store, c.engine, nil, quiet))
	if after.Raters.Exact != before.Raters.Exact || after.Scorer.Exact != before.Scorer.Exact || after.Disputed()[0].Agreed != "B1" {
		t.Errorf("got %+v and %+v, want %+v again, and the agreed B1", after.Raters, after.Disputed(), before.Raters)
	}

	dir := t.TempDir()
	pt.Check(after.Ratings.Export(t.Context(), c.Store, dir, quiet))
	set := pt.Must(validity.ReadManifest(filepath.Join(dir, rating.ManifestName), validity.Columns{}))
	var got []string
	for _, r := range set.Responses {
		language := strings.Replace(r.Groups[set.Grouped[0]], "Language", "Learner", 1)
		got = append(got, fmt.Sprint(r.Rating, validity.Mean(r.Ratings), language == r.Speaker))
	}
	slices.Sort(got)
	if want := []string{"2.5 2.5 true", "3 2 true", "3 3 true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q: the agreed or mean band, the blind mean, and each pupil's l1", got, want)
	}
}
