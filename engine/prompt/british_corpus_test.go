//go:build corpus

package prompt_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"clearsay/batch/sheet"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/prompt"
)

// The corpus leaves out the schwa of a syllabic consonant, which the scorer's phones have.
var syllabic = regexp.MustCompile(`([tdpbkɡfvszʃʒθðmn]) ([ln])( [dszt])?$`)

func TestBritishTranscriptionsAreAmongTheReadings(t *testing.T) {
	table, err := sheet.Read(filepath.Join(os.Getenv("CLEARSAY_CORPORA"), "british-words", "manifest.csv"), "text", "ipa")
	if err != nil {
		t.Fatal(err)
	}
	lex := lexicontest.Open(t)
	seen, found := map[string]bool{}, 0
	for _, row := range table.Rows {
		word, ipa := row.Get("text"), row.Get("ipa")
		if seen[word+ipa] {
			continue
		}
		seen[word+ipa] = true
		want := phones(parse(t, lex, word+"{"+syllabic.ReplaceAllString(ipa, "$1 ə $2$3")+"}")[0].Readings[0])
		readings := parse(t, lex, word)[0].Readings
		if slices.ContainsFunc(readings, func(r prompt.Reading) bool { return phones(r) == want }) {
			found++
		} else {
			t.Logf("%s: %s is not among %d readings such as %s", word, want, len(readings), phones(readings[min(1, len(readings)-1)]))
		}
	}
	share := float64(found) / float64(len(seen))
	t.Logf("%d of %d transcriptions are accepted: %.1f%%", found, len(seen), 100*share)
	if share < 0.95 {
		t.Errorf("got a share of %.3f, want at least 0.95", share)
	}
}
