//go:build corpus

package delivery_test

import (
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/batch/sheet"
	"clearsay/batch/validity/speechocean"
	"clearsay/engine"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/result"
	"clearsay/engine/voice"
	"clearsay/models/modeltest"
)

// The kinds of speech.
const (
	fluent    = "fluent sentences"
	british   = "British words"
	learner   = "learners"
	synthetic = "synthetic"
)

// item is a text and a way to get its sound.
type item struct {
	kind, text string
	sound      func() (audio.Samples, error)
	// moved maps a token to the syllable, from 1, that its stress was moved to, or to 0 if that is not known.
	moved map[int]int
}

// bench has the models, and draws on a quarter of the speakers.
type bench struct {
	t      *testing.T
	engine *engine.Engine
	random *rand.Rand
}

func newBench(t *testing.T) *bench {
	b := &bench{t, ok(engine.Open(modeltest.Dir(t), engine.Options{Threads: 1})), rand.New(rand.NewPCG(1, 2))}
	t.Cleanup(b.engine.Close)
	return b
}

func (b *bench) has(speaker string) bool {
	return crc32.ChecksumIEEE([]byte(speaker))%4 == 0
}

func (b *bench) parse(text string) []prompt.Token {
	return ok(prompt.Parse(ok(b.engine.Lexicon()), text))
}

func (b *bench) some(items []item, n int) []item {
	b.random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(n, len(items))]
}

func corpus(name string) string { return filepath.Join(os.Getenv("CLEARSAY_CORPORA"), name) }

func recorded(kind, path, text string) item {
	return item{kind: kind, text: text, sound: func() (audio.Samples, error) { return file.Read(path) }, moved: map[int]int{}}
}

func vowels(t prompt.Token) (places []int) {
	if len(t.Readings) == 0 || t.Function {
		return nil
	}
	for i, s := range t.Readings[0].Sounds {
		if s.Phone.IsVowel() {
			places = append(places, i)
		}
	}
	return places
}

func polysyllabic(t prompt.Token) bool { return len(vowels(t)) > 1 && !t.Guessed && len(t.Rivals) == 0 }

// listed returns a manifest's shorter texts that have a word of several syllables, divided by one of its columns.
func (b *bench) listed(kind, name, column string) (items []item) {
	for _, row := range ok(sheet.Read(corpus(name+"/manifest.csv"), "audio", "text")).Rows {
		if text := row.Get("text"); text != "" && len(text) < 120 && b.has(row.Get(column)) && slices.ContainsFunc(b.parse(text), polysyllabic) {
			items = append(items, recorded(kind, row.Path("audio"), text))
		}
	}
	return items
}

// learners returns the sentences in which the experts heard no misplaced stress, and those in which they did.
func (b *bench) learners() (right, wrong []item) {
	for _, u := range ok(speechocean.Read(corpus("speechocean762"), "train")) {
		it, tokens := recorded(learner, u.Audio, u.Text), b.parse(u.Text)
		for i, w := range u.Words {
			if w.Stress < 10 && len(vowels(tokens[i])) > 1 {
				it.moved[i] = 0
			}
		}
		if len(it.moved) > 0 {
			wrong = append(wrong, it)
		} else if b.has(u.Speaker) && slices.ContainsFunc(tokens, polysyllabic) {
			right = append(right, it)
		}
	}
	return right, wrong
}

// spoken has the voices say a few words of each sentence with one word's stress moved, and half of them unchanged too.
func (b *bench) spoken(sentences []item) (items []item) {
	voices := []*voice.Voice{ok(voice.Open(modeltest.Dir(b.t), voice.American)), ok(voice.Open(modeltest.Dir(b.t), voice.British))}
	for _, v := range voices {
		b.t.Cleanup(v.Close)
	}
	for n, sentence := range sentences {
		tokens := b.parse(sentence.text)
		at := b.random.IntN(len(tokens))
		for !polysyllabic(tokens[at]) {
			at = (at + 1) % len(tokens)
		}
		from := max(at-b.random.IntN(3), 0)
		tokens, at = tokens[from:min(at+1+b.random.IntN(3), len(tokens))], at-from
		text := ""
		for _, t := range tokens {
			text += t.Text + " "
		}
		say := func(tokens []prompt.Token) func() (audio.Samples, error) {
			return func() (audio.Samples, error) { return voices[n%5/4].Say(b.t.Context(), tokens, voice.Normal) }
		}
		if changed, syllable := b.moveStress(tokens[at]); syllable > 0 {
			items = append(items, item{synthetic, text, say(slices.Replace(slices.Clone(tokens), at, at+1, changed)), map[int]int{at: syllable}})
		}
		if n%2 == 0 {
			items = append(items, item{synthetic, text, say(tokens), nil})
		}
	}
	return items
}

// moveStress gives the newly stressed syllable a full vowel, and half of the time weakens the old one's.
func (b *bench) moveStress(t prompt.Token) (changed prompt.Token, syllable int) {
	sounds, places := slices.Clone(t.Readings[0].Sounds), vowels(t)
	old := slices.IndexFunc(places, func(i int) bool { return sounds[i].Stress == phone.Primary })
	if old < 0 {
		return t, 0
	}
	syllable = (old + 1 + b.random.IntN(len(places)-1)) % len(places)
	weak, strong := &sounds[places[old]], &sounds[places[syllable]]
	if weak.Stress = phone.Unstressed; b.random.IntN(2) == 0 {
		weak.Phone, weak.IPA = phone.AH, "ə"
	}
	if strong.Phone == phone.AH {
		strong.Phone = []phone.Phone{phone.AA, phone.AE, phone.AH, phone.EH}[b.random.IntN(4)]
	}
	strong.Stress, strong.IPA = phone.Primary, strong.Phone.IPA()
	t.Readings = []prompt.Reading{{Sounds: sounds}}
	return t, syllable + 1
}

// items returns a mix of about 140 recordings for each share.
func (b *bench) items(shares int) []item {
	sentences := b.listed(fluent, "fluent-sentences", "speaker")
	right, wrong := b.learners()
	return slices.Concat(b.some(sentences, 60*shares), b.some(b.listed(british, "british-words", "text"), 15*shares),
		b.some(right, 25*shares), wrong, b.spoken(b.some(b.listed(fluent, "fluent-sentences", "text"), 30*shares)))
}

// each assesses the items, and visits those that are scored.
func (b *bench) each(items []item, visit func(item, audio.Samples, result.Result)) {
	for _, it := range items {
		samples := ok(it.sound())
		if r := ok(b.engine.Assess(b.t.Context(), samples, it.text)); r.Status == result.Scored {
			visit(it, samples, r)
		}
	}
}

func TestDeliveryOfRealAndSyntheticSpeech(t *testing.T) {
	b := newBench(t)
	hits, counts := map[string]float64{}, map[string]float64{}
	count := func(name string, hit bool) {
		if counts[name]++; hit {
			hits[name]++
		}
	}
	b.each(b.items(4), func(it item, _ audio.Samples, r result.Result) {
		tokens := b.parse(it.text)
		for _, w := range r.Words {
			if _, moved := it.moved[w.Token]; moved {
				count(it.kind+": misplaced stress found", w.Stress == result.StressWrong)
			} else if w.Token >= 0 && len(vowels(tokens[w.Token])) > 1 {
				count(it.kind+": right stress flagged", w.Stress == result.StressWrong)
			}
		}
		if in := r.Delivery.Intonation; it.kind == fluent {
			count("fluent sentences: monotone", in.Monotone)
			count("fluent sentences: missing a break", len(r.Delivery.Breakdown.MissingBreaks) > 0)
			if tokens[len(tokens)-1].Break != prompt.QuestionBreak {
				count("fluent statements: falling", in.Final == result.Fall)
				count("fluent statements: rising", in.Final == result.Rise)
			}
		}
	})
	for _, want := range []struct {
		name        string
		least, most float64
	}{
		{"fluent sentences: right stress flagged", 0, 0.03},
		{"British words: right stress flagged", 0, 0.04},
		{"learners: right stress flagged", 0, 0.05},
		{"synthetic: right stress flagged", 0, 0.04},
		{"synthetic: misplaced stress found", 0.6, 1},
		{"learners: misplaced stress found", 0.2, 1},
		{"fluent sentences: monotone", 0, 0.05},
		{"fluent sentences: missing a break", 0, 0.05},
		{"fluent statements: falling", 0.65, 1},
		{"fluent statements: rising", 0, 0.15},
	} {
		got := hits[want.name] / counts[want.name]
		t.Logf("%s: %.3f of %v", want.name, got, counts[want.name])
		if !(want.least <= got && got <= want.most) {
			t.Errorf("%s: got %.3f, want from %v to %v", want.name, got, want.least, want.most)
		}
	}
}
