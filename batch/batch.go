// Package batch scores many recordings on all cores, and gives their results in order.
package batch

import (
	"context"
	"errors"
	"strings"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/engine/result"
	"clearsay/models"
)

// Item is one recording to score.
type Item struct {
	// Audio is the recording as the user named it, and Path is where it is.
	Audio, Path string
	// Text is the prompt, or "" for free speech.
	Text  string
	Extra map[string]string
	// row gives a manifest's item its Extra when it is scored. A map for every row would take far more memory.
	row *sheet.Row
}

func (i Item) extra() map[string]string {
	if i.row != nil {
		return i.row.Others("audio", "text")
	}
	return i.Extra
}

// Mode says whether the item was read aloud or is free speech.
func (i Item) Mode() result.Mode {
	if strings.TrimSpace(i.Text) == "" {
		return result.Free
	}
	return result.Read
}

// Assessor is the part of the engine that a batch needs. It is called from several goroutines.
type Assessor interface {
	AssessRecording(ctx context.Context, recording audio.Recording, text string) (result.Result, error)
}

// ReadManifest reads a table with the columns audio and, unless all is free speech, text. The others come back in
// each result's Extra.
func ReadManifest(path string) ([]Item, error) {
	table, err := sheet.Read(path, "audio")
	if err != nil {
		return nil, err
	}
	if len(table.Rows) == 0 {
		return nil, messages.Fault("table.no_recordings", "Name", path)
	}
	items := make([]Item, len(table.Rows))
	for i, row := range table.Rows {
		items[i] = Item{Audio: row.Get("audio"), Path: row.Path("audio"), Text: row.Get("text"), row: &table.Rows[i]}
	}
	return items, nil
}

// Run scores items, and calls emit as InOrder does with each one's sound and result.
func Run(ctx context.Context, engine Assessor, items []Item, emit func(i int, samples audio.Samples, r result.Result) error) error {
	type scored struct {
		samples audio.Samples
		result  result.Result
	}
	workers, _ := Plan(len(items))
	return InOrder(ctx, len(items), workers, func(ctx context.Context, i int) (s scored, err error) {
		s.samples, s.result, err = Score(ctx, engine, items[i])
		return s, err
	}, func(i int, s scored) error { return emit(i, s.samples, s.result) })
}

// Score reads and scores one item. A fault of the item's own, in its file or its text, is a result with the status
// Error. Only what would fail every item is an error: cancelling, or a missing or damaged model.
func Score(ctx context.Context, engine Assessor, item Item) (audio.Samples, result.Result, error) {
	recording, err := Await(ctx, 0, func() (audio.Recording, error) { return read(item) })
	if ctx.Err() != nil {
		return nil, result.Result{}, context.Cause(ctx)
	}
	if err != nil {
		return nil, Failure(item, err), nil
	}
	r, err := Assess(ctx, engine, item, recording.Samples, recording.Lost...)
	return recording.Samples, r, err
}

// Assess is Score for an item whose sound has been read.
func Assess(
	ctx context.Context, engine Assessor, item Item, samples audio.Samples, lost ...audio.Loss,
) (result.Result, error) {
	r, err := engine.AssessRecording(ctx, audio.Recording{Samples: samples, Lost: lost}, item.Text)
	switch {
	case err == nil:
		r.Audio, r.Extra = item.Audio, item.extra()
	case ctx.Err() != nil:
		return r, context.Cause(ctx)
	case errors.As(err, new(*models.Error)):
		return r, err
	default:
		r = Failure(item, err)
		r.Duration = samples.Seconds()
	}
	return r, nil
}

// Failure returns the result of an item that could not be scored.
func Failure(item Item, err error) result.Result {
	r := result.Result{
		Audio: item.Audio, Status: result.Error, Mode: item.Mode(), Text: item.Text, Words: []result.Word{},
		Extra: item.extra(),
	}
	r.Reason, r.ReasonArgs = messages.Failure(err)
	return r
}

func read(item Item) (audio.Recording, error) {
	if item.Path == "" {
		return audio.Recording{}, messages.Fault("table.no_audio")
	}
	return file.Load(item.Path)
}
