package teacher

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"clearsay/assets/messages"
	"clearsay/engine/band"
	"clearsay/practice/history"
	"clearsay/practice/rating"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

var flags = []struct {
	flag       history.Flag
	label, key string
}{{history.PoorAudio, "Poor audio", "7"}, {history.TooLittleLanguage, "Too little language", "8"}}

// listener plays clips one at a time and takes a band for each. It is never given the scorer's band or the learner's name.
type listener struct {
	s *screen.Screen
	// kind is Blind for one rater alone, or Agreed for raters who settle a band together.
	kind  history.RatingKind
	rater string
	items []rating.Item
	// at is the clip in hand, or len(items) after the last.
	at int
	// finish is given the listener's screen when the rater is done.
	finish func(*screen.Screen)
	saving bool
	play   *kit.Button
	body   *fyne.Container
}

// settle plays clips with their blind ratings in view, and takes the band that the raters agree on.
func settle(from *screen.Screen, rater string, items []rating.Item, finish func(*screen.Screen)) {
	l := &listener{kind: history.Agreed, rater: rater, items: items, finish: finish}
	l.open(from, "Which band do you agree on?", "Clips that raters disagree on · settled by "+rater, 0)
}

// open shows the listener, and plays one of its clips.
func (l *listener) open(from *screen.Screen, title, subtitle string, at int) {
	from.Push(func(s *screen.Screen) screen.Page {
		l.s, l.body = s, kit.Column(14)
		return screen.Page{Title: title, Subtitle: subtitle, Body: l.body, OnKey: l.onKey, OnOpen: func() {
			l.moveTo(at)
		}}
	})
}

func (l *listener) moveTo(at int) {
	if at < 0 || at > len(l.items) {
		return
	}
	l.s.Hush()
	l.s.Window.Canvas().Unfocus()
	l.at = at
	if at == len(l.items) {
		kit.Replace(l.body, l.end())
		return
	}
	kit.Replace(l.body, l.player(), l.bands(), l.footer())
	l.play.OnTap()
}

func (l *listener) rated() (n int) {
	for _, item := range l.items {
		if item.Rated() {
			n++
		}
	}
	return n
}

func (l *listener) player() fyne.CanvasObject {
	s, item, share := l.s, l.items[l.at], float64(l.rated())/float64(len(l.items))
	l.play = view.PlayButton(s, "Play "+kit.Clock(item.Seconds+0.5), kit.IconPlay, kit.Primary,
		s.App.StoredSound(item.Clip))
	previous := kit.NewIconButton("Previous clip", kit.IconBack, func() { l.moveTo(l.at - 1) })
	previous.SetEnabled(l.at > 0)
	return kit.Card(kit.Row(16, l.play, kit.Grow(kit.Column(4, kit.Row(8,
		kit.Grow(kit.NewText(fmt.Sprintf("Clip %d of %d", l.at+1, len(l.items)), kit.Heading)),
		kit.NewText(fmt.Sprintf("%d rated", l.rated()), kit.Note)),
		kit.Bar(kit.Accent, func() float64 { return share }))),
		kit.Row(0, previous, kit.NewIconButton("Next clip", kit.IconNext, func() { l.moveTo(l.at + 1) }))))
}

func (l *listener) bands() fyne.CanvasObject {
	grid := kit.Grid(3, 10)
	for b := band.A1; b <= band.C2; b++ {
		chosen, key := l.items[l.at].Band == b.String(), kit.Tag(strconv.Itoa(int(b)), kit.Accent)
		switch {
		case chosen && l.kind == history.Agreed:
			key = kit.Tag("Agreed", kit.Good)
		case chosen:
			key = kit.Tag("Yours", kit.Good)
		}
		name, rubric := messages.Rubric(b)
		face := kit.Column(2, kit.Row(8, kit.Grow(kit.NewText(b.String(), kit.Title.At(22))), key),
			kit.NewText(name, kit.Strong.At(14)), kit.NewText(rubric, kit.Note.At(13)))
		tile := kit.NewTile(b.String(), kit.Pad(14, 10, face), func() { l.rate(b.String(), "") })
		tile.Chosen = chosen
		grid.Add(tile)
	}
	return grid
}

// footer has the blind ratings of a clip that is being settled, and otherwise the flags.
func (l *listener) footer() fyne.CanvasObject {
	if l.kind == history.Agreed {
		var given []string
		for _, r := range l.items[l.at].Blind {
			given = append(given, r.Rater+": "+r.Band)
		}
		return kit.NewText("The blind ratings, which are kept as they are. "+strings.Join(given, ", "),
			kit.Strong.At(14))
	}
	const hint = "Judge how easy they are to understand, not their accent or grammar. Keys 1 to 8 rate; Space plays."
	row := kit.Row(6, kit.Grow(kit.NewText(hint, kit.Note.At(13))))
	for _, f := range flags {
		icon := kit.IconAlert
		if l.items[l.at].Flag == f.flag {
			icon = kit.IconTick
		}
		row.Add(kit.NewButton(f.label, icon, kit.Secondary, func() { l.rate("", f.flag) }))
	}
	return row
}

func (l *listener) end() fyne.CanvasObject {
	title, message := "You have rated every clip", "A colleague can rate the same clips under their own name."
	if l.kind == history.Agreed {
		title, message = "Every clip has an agreed band", "The next calibration uses them."
	}
	if left := len(l.items) - l.rated(); left > 0 {
		title, message = "That was the last clip", "You passed over "+kit.Plural(left,
			"clip")+". They come up again next time."
	}
	return kit.Empty(kit.IconTick, title, message,
		kit.NewButton("See the agreement", kit.IconChart, kit.Primary, func() { l.finish(l.s) }),
		kit.NewButton("Go over them again", kit.IconAgain, kit.Secondary, func() { l.moveTo(0) }))
}

// rate moves on only once the rating is saved, and takes no other meanwhile: it would be for a clip not yet heard.
func (l *listener) rate(band string, flag history.Flag) {
	at := l.at
	switch {
	case l.saving || flag != "" && l.kind == history.Agreed:
		return
	case l.items[at].Kept:
		l.s.Toast("You rated this clip earlier, and a blind rating is kept for good.")
		return
	}
	r := history.Rating{Clip: l.items[at].Clip, Rater: l.rater, Kind: l.kind, Band: band, Flag: flag}
	l.saving = true
	screen.Change(l.s, func(context.Context) (any, error) { return nil, l.s.App.Rate(r) }, func(_ any, err error) {
		l.saving = false
		if err != nil {
			l.s.Fail("The rating could not be saved", err)
			return
		}
		l.items[at].Band, l.items[at].Flag = band, flag
		if l.s.OnTop() {
			l.moveTo(at + 1)
		}
	})
}

func (l *listener) onKey(key fyne.KeyName) bool {
	level, _ := strconv.Atoi(string(key))
	switch {
	case key == fyne.KeyLeft:
		l.moveTo(l.at - 1)
	case l.at == len(l.items):
		return false
	case key == fyne.KeyRight:
		l.moveTo(l.at + 1)
	case key == fyne.KeySpace:
		l.play.OnTap()
	case band.Band(level).String() != "":
		l.rate(band.Band(level).String(), "")
	case string(key) == flags[0].key:
		l.rate("", flags[0].flag)
	case string(key) == flags[1].key:
		l.rate("", flags[1].flag)
	default:
		return false
	}
	return true
}
