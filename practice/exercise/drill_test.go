package exercise_test

import (
	"slices"
	"testing"

	"clearsay/assets"
	"clearsay/engine/result"
	"clearsay/practice/exercise"
	pt "clearsay/practice/practicetest"
)

func TestAWordPassesByItsDrilledSoundAlone(t *testing.T) {
	isShip := func(d assets.Drill) bool { return d.Title() == "ship or sheep" }
	drill := exercise.NewDrill(assets.Drills()[slices.IndexFunc(assets.Drills(), isShip)])
	for _, step := range []struct {
		said, next string
		clear      int
	}{
		{"ship=SH,IH>IY,P", "ship", 0},
		{"ship=SH,IH~,P", "ship", 0},
		{"ship=SH>S,IH,P", "sheep", 1},
		{"sheep=SH,IY,P", "sheep", 2},
		{"sheep=SH,IY>,P", "sheep", 1},
	} {
		drill.Judge(pt.Result("B1", 60, step.said))
		drill.Judge(result.Result{Status: result.NoSpeech})
		if got := drill.Take().Prompt; got != step.next || drill.Clear() != step.clear {
			t.Fatalf("after %s: got %q next and %d clear, want %q and %d", step.said, got, drill.Clear(), step.next,
				step.clear)
		}
	}
}
