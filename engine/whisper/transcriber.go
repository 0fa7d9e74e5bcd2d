package whisper

import (
	"context"
	"errors"

	"clearsay/audio"
	"clearsay/models"
	"clearsay/models/bundle"
)

// Transcriber writes down English speech. It is safe for concurrent use.
type Transcriber struct {
	encoder    *Encoder
	decoder    *decoder
	vocabulary vocabulary
	thresholds thresholds
	// figures, numberWords and obscenities list the tokens of those kinds.
	figures, numberWords, obscenities []int
}

// OpenTranscriber loads the decoder, to run on so many threads (0 for one on each core). It borrows the encoder.
func OpenTranscriber(dir models.Dir, b *bundle.Bundle, encoder *Encoder, threads int) (*Transcriber, error) {
	t := &Transcriber{encoder: encoder}
	if err := b.Decode(bundle.Whisper, &t.thresholds); err != nil {
		return nil, err
	}
	read := make(chan error, 1)
	go func() {
		var err error
		t.vocabulary, err = openVocabulary(dir)
		read <- err
	}()
	decoder, err := openDecoder(dir, threads)
	if err != nil {
		return nil, err
	}
	if err := <-read; err != nil {
		decoder.close()
		return nil, err
	}
	t.decoder = decoder
	for id, piece := range t.vocabulary {
		if figure(piece) {
			t.figures = append(t.figures, id)
		}
		if among(numberWords, piece) {
			t.numberWords = append(t.numberWords, id)
		}
		if among(obscenities, piece) {
			t.obscenities = append(t.obscenities, id)
		}
	}
	return t, nil
}

// Close frees the decoder, and leaves the encoder open.
func (t *Transcriber) Close() { t.decoder.close() }

// mostDivisions bounds the work on one chunk, and is enough for a short sentence said over and over.
const mostDivisions = 10

var errEmpty = errors.New("there is no sound to transcribe")

// Transcribe returns the words in a levelled chunk of at most 30 s, taken as English whatever its Language.
// layers is the chunk's encoding, which saves time if it is at hand, or nil.
func (t *Transcriber) Transcribe(ctx context.Context, samples audio.Samples, layers []float32) (Transcript, error) {
	if len(samples) == 0 {
		return Transcript{}, errEmpty
	}
	divisions := mostDivisions
	d, err := t.hear(ctx, samples, layers, &divisions)
	if err != nil {
		return Transcript{}, err
	}
	return d.transcript(), nil
}

// Language returns a chunk's evidence on its language, without the cost of a transcript.
func (t *Transcriber) Language(ctx context.Context, samples audio.Samples, layers []float32) (Language, error) {
	p, d, err := t.open(ctx, samples, layers)
	if err != nil {
		return Language{}, err
	}
	p.end()
	return d.language, nil
}

// hear reads a chunk, and reads it again in two parts if the decoder looped or passed over some of it.
// divisions is the number of cuts that may still be made.
func (t *Transcriber) hear(ctx context.Context, samples audio.Samples, layers []float32, divisions *int) (draft, error) {
	d, err := t.search(ctx, samples, layers)
	if err != nil {
		return d, err
	}
	cut := d.cutPoint(samples)
	if d.looped {
		d.tokens = unloop(d.tokens)
	}
	d.invented = t.thresholds.invented(d)
	if d.invented || cut == 0 || *divisions == 0 || d.language.Against > t.thresholds.ForeignOdds {
		return d, nil
	}
	*divisions--
	first, err := t.hear(ctx, samples[:cut*FrameSamples], nil, divisions)
	if err != nil {
		return d, err
	}
	second, err := t.hear(ctx, samples[cut*FrameSamples:], nil, divisions)
	d.tokens = d.joined(first, second, cut)
	return d, err
}
