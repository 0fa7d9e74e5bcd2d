package screen_test

import (
	"context"
	"testing"

	"fyne.io/fyne/v2/test"

	"clearsay/app"
	"clearsay/app/apptest"
	pt "clearsay/practice/practicetest"
	"clearsay/ui/screen"
)

// window is a stack with no frame around it.
type window struct {
	*screen.Stack
	loop apptest.Loop
}

func (*window) Section(screen.Section) screen.Builder      { return titled("section") }
func (*window) Follow(from *screen.Screen, _ screen.Route) { from.Push(titled("route")) }
func (*window) Present()                                   {}
func (*window) Toast(string)                               {}

func titled(title string) screen.Builder {
	return func(*screen.Screen) screen.Page { return screen.Page{Title: title} }
}

// open returns a window with a screen for each title, and those screens.
func open(t *testing.T, titles ...string) (*window, []*screen.Screen) {
	core, w := app.New(app.Options{Home: t.TempDir()}), &window{}
	t.Cleanup(func() { pt.Check(core.Close()) })
	session := pt.Must(core.Start(app.Devices{}, w.loop.Post))
	w.Stack = screen.NewStack(&screen.Services{App: session, Window: test.NewTempApp(t).NewWindow("")}, w)
	w.Show(screen.Classes, titled(titles[0]))
	screens := []*screen.Screen{w.Top()}
	for _, title := range titles[1:] {
		w.Top().Push(titled(title))
		screens = append(screens, w.Top())
	}
	return w, screens
}

func (w *window) want(t *testing.T, title string, depth int) {
	t.Helper()
	if got := w.Top().Page.Title; got != title || w.Depth() != depth {
		t.Errorf("got %q on top of %d screens, want %q on %d", got, w.Depth(), title, depth)
	}
}

func TestAScreenThatWasLeftCanMoveNothing(t *testing.T) {
	w, screens := open(t, "classes", "class")
	left := screens[1]
	left.Leave()
	screens[0].Push(titled("another class"))

	left.Close()
	left.Replace(titled("renamed"))
	left.Push(titled("late"))
	left.Open(screen.ToTake{})
	left.Show(screen.History)
	w.want(t, "another class", 2)
}

func TestACoveredScreenChangesOnlyItself(t *testing.T) {
	w, screens := open(t, "classes", "class", "learner", "take")
	screens[1].Replace(titled("renamed"))
	screens[2].Push(titled("late"))
	screens[2].Close()
	w.want(t, "take", 3)
	screens[3].Leave()
	w.want(t, "renamed", 2)
}

func TestASlowDeletionClosesItsOwnScreenAndNoOther(t *testing.T) {
	w, screens := open(t, "history", "take")
	take, disk, deleted := screens[1], make(chan struct{}), false
	take.Save("It could not be deleted", func() error {
		<-disk
		return nil
	}, func() {
		take.Close()
		deleted = true
	})
	take.Leave()
	screens[0].Push(titled("another take"))
	close(disk)
	w.loop.Until(t, "the change finished", func() bool { return deleted })
	w.want(t, "another take", 2)
}

func TestReadingEndsWithItsScreen(t *testing.T) {
	w, screens := open(t, "classes", "class")
	ended := make(chan struct{})
	screen.Go(screens[1], func(ctx context.Context) (any, error) {
		defer close(ended)
		<-ctx.Done()
		return nil, ctx.Err()
	}, func(any, error) { t.Error("got a callback after the screen was closed, want none") })
	screens[0].Show(screen.History)
	w.want(t, "class", 2)
	screens[1].Show(screen.History)
	w.want(t, "section", 1)
	<-ended

	later := false
	screen.Go(w.Top(), func(context.Context) (any, error) { return nil, nil }, func(any, error) { later = true })
	w.loop.Until(t, "the open screen's callback", func() bool { return later })
}
