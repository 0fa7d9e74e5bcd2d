package main

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"clearsay/engine/result"
)

// The first release printed and stored one form of a result, so its lines test both what is read and what is printed.
func TestAResultOfVersion1IsStoredAsCodesAndPublishedAsItWas(t *testing.T) {
	lines, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(lines)) {
		want := parse[map[string]any](t, line)
		stored := marshal(t, parse[result.Result](t, line))
		for _, sentence := range []string{`"message"`, `"title"`, `"tip"`, "No speech", "This sounds"} {
			if strings.Contains(stored, sentence) {
				t.Errorf("%s: got %s in the stored form, want codes alone", want["audio"], sentence)
			}
		}
		got := parse[map[string]any](t, marshal(t, publish(parse[result.Result](t, stored))))
		advice, _ := got["advice"].([]any)
		for _, a := range advice {
			delete(a.(map[string]any), "code")
		}
		for field := range want {
			if !reflect.DeepEqual(got[field], want[field]) {
				t.Errorf("%s, %s: got %v, want %v", want["audio"], field, got[field], want[field])
			}
		}
	}
}

func TestTheEvidenceOfASoundIsNotPublished(t *testing.T) {
	got := marshal(t, publish(result.Result{Words: []result.Word{{Phones: []result.Phone{{Evidence: 2}}}}}))
	if strings.Contains(got, "evidence") {
		t.Errorf("got %s, want no evidence", got)
	}
}

func marshal(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
