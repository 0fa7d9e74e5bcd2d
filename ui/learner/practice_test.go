package learner_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/app/apptest"
	"clearsay/assets"
	"clearsay/assets/messages"
	"clearsay/engine/phone"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/screen"
	"clearsay/ui/windowtest"
)

func saveThink(a *windowtest.Headless, age time.Duration) history.Take {
	take := history.Take{Profile: a.Profile().ID, Kind: history.Practice, Created: time.Now().Add(-age)}
	return pt.Save(a.Store, take, pt.Result("B1", 60, pt.Think))
}

func TestAWeakSoundShowsOnTheMapAndLeadsToItsGuideAndDrill(t *testing.T) {
	a := start(t)
	a.Tap("Progress")
	a.See("No band yet")
	// A sound's strength rests on different words, said on different days.
	for day, word := range []string{"think", "thank", "thick", "thicket", "thinker", "thankful"} {
		take := history.Take{Profile: a.Profile().ID, Kind: history.Practice, Created: time.Now().AddDate(0, 0, -day)}
		pt.Save(a.Store, take, pt.Result("B1", 60, strings.Replace(pt.Think, "think", word, 1)))
	}
	a.Tap("Progress")
	a.See("B1", "Mostly clear", "k Strong")
	a.Tap("θ Weak")
	a.See(messages.How(phone.TH, ""), messages.Mistake{Sound: phone.TH, Heard: phone.S}.Tip())
	a.Tap(assets.Guide(phone.TH).Examples[0])
	a.Played(1)

	a.Tap("Practise next")
	a.See("Chosen for you", "is clear 0% of the time")
	a.Tap("Start")
	a.See("think or sink", "Pair 1 of")
}

func TestADrillMovesOnOnlyWhenItsSoundIsClearAndStaysOutOfTheBand(t *testing.T) {
	a := start(t)
	a.Tap("Practise next")
	a.Tap("ship or sheep")
	a.Tap("Hear both")
	a.Played(2)
	for _, step := range []struct{ say, next, score string }{
		{"sheep", "ship", "0 of"}, {"ship", "sheep", "1 of"}, {"sheep", "sheep", "2 of"},
	} {
		a.Record(apptest.Speech(t, step.say))
		a.See(step.score + " 16 clear")
		if a.Recorder().Take().Prompt != step.next {
			t.Fatalf("after %q: got the word %q, want %q", step.say, a.Recorder().Take().Prompt, step.next)
		}
	}
	a.Tap("Next pair")
	a.See("Pair 2 of")
	a.Takes(3)
	if len(pt.Must(a.Store.Bands(a.Profile().ID))) > 0 {
		t.Error("got a band from drills, want none")
	}
}

func TestEverySoundHasAGuide(t *testing.T) {
	a := start(t)
	a.Tap("Sounds")
	for _, sound := range assets.Sounds() {
		a.Tap(messages.SoundLabel(sound.Phone, ""))
		a.See(messages.How(sound.Phone, ""))
		a.Press(fyne.KeyEscape)
	}
}

func TestHistoryIsPagedReopenedAndDeleted(t *testing.T) {
	a := start(t)
	pt.Fill(a.Store, 25, func(_ int, take *history.Take) { take.Profile = a.Profile().ID })
	oldest := saveThink(a, 100*time.Hour)
	a.Tap("History")
	a.See("1 to 25 of 26")
	a.Tap("Older")
	a.Tap(oldest.Text)
	a.See("“th” (as in think) sounded like “s”")
	a.Tap("Play my take")
	a.Played(1)
	a.Tap("Delete")
	a.Press(fyne.KeyEscape)
	a.Tap("Delete")
	a.Tap("Delete for good")
	a.See("Today")
	a.SeeNo("of 26")
	a.Takes(25)
	if exists(a.Store.AudioPath(oldest.ID)) {
		t.Error("got the recording still on the disk, want it deleted")
	}
}

// BenchmarkScreens times each section, and a take from the history, from the click until it is filled and laid out.
func BenchmarkScreens(b *testing.B) {
	a := start(b)
	pt.Fill(a.Store, 10000, func(_ int, take *history.Take) { take.Profile = a.Profile().ID })
	for _, section := range [][2]string{
		{"Read aloud", "Read this aloud"}, {"Library", "Passages"}, {"Practise next", "Chosen for you"},
		{"Sounds", "Consonants"},
		{"Progress", "Your sounds"}, {"History", "of 10000"}, {"Learner 1", "Practising now"},
		{"Settings", "of recordings"},
	} {
		b.Run(section[0], func(b *testing.B) {
			for b.Loop() {
				a.Tap(section[0])
				a.See(section[1])
			}
		})
	}
	id := pt.Must(a.Store.Takes(history.Query{Limit: 1}))[0].ID
	b.Run("Take", func(b *testing.B) {
		for b.Loop() {
			a.Open(screen.ToTake{ID: id})
			a.See("Your voice over time")
			a.Press(fyne.KeyEscape)
		}
	})
}
