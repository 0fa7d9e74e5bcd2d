package screen

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"clearsay/ui/kit"
)

// Go runs work on a goroutine of its own, then done on the window's. It is for work that only this screen needs:
// closing the screen ends the context, and done is then not called.
func Go[T any](s *Screen, work func(context.Context) (T, error), done func(T, error)) {
	s.App.Work.Go(func() {
		value, err := work(s.ctx)
		s.Post(func() { done(value, err) })
	})
}

// Try is Go for work whose failure is shown in a dialog. The title says what could not be done.
func Try[T any](s *Screen, title string, work func(context.Context) (T, error), done func(T)) {
	Go(s, work, orFail(s, title, done))
}

// Load fills a container with what build makes of a value that is slow to get, or with the error.
func Load[T any](
	s *Screen, into *fyne.Container, get func() (T, error), build func(T) fyne.CanvasObject,
) *fyne.Container {
	Go(s, func(context.Context) (T, error) { return get() }, func(value T, err error) {
		if err != nil {
			kit.Replace(into, kit.Notice(kit.IconAlert, kit.Bad, "This could not be shown", Explain(err),
				s.remedy(err)))
		} else {
			kit.Replace(into, build(value))
		}
	})
	return into
}

// Change is Go for work that writes something. Changes are made in the order that they were asked for, and outlive
// their screen: only closing the window ends the context, or keeps done from being called.
func Change[T any](s *Screen, work func(context.Context) (T, error), done func(T, error)) {
	group := s.App.Work
	group.InOrder(func() {
		value, err := work(group.Context())
		group.Post(func() { done(value, err) })
	})
}

// TryChange is Change for work whose failure is shown in a dialog. The title says what could not be done.
func TryChange[T any](s *Screen, title string, work func(context.Context) (T, error), done func(T)) {
	Change(s, work, orFail(s, title, done))
}

// Save is TryChange for a change that returns no value.
func (s *Screen) Save(title string, change func() error, done func()) {
	TryChange(s, title, func(context.Context) (any, error) { return nil, change() }, func(any) { done() })
}

func orFail[T any](s *Screen, title string, done func(T)) func(T, error) {
	return func(value T, err error) {
		if err != nil {
			s.Fail(title, err)
		} else {
			done(value)
		}
	}
}

// LongWork is work that reports its progress.
type LongWork[T any] func(ctx context.Context, progress func(done, total int)) (T, error)

// Job runs long work behind a dialog that shows its progress. Cancelling closes the dialog and ends the work's context.
// Done is called whenever the work returns no error, so work that keeps what it has finished can show that after being
// cancelled. Any other error is shown under the title failure.
func Job[T any](s *Screen, title, failure string, work LongWork[T], done func(T)) {
	var share float64
	bar := kit.Bar(kit.Accent, func() float64 { return share })
	count := kit.NewText(" ", kit.Note)
	group := s.App.Work
	ctx, cancel := context.WithCancel(group.Context())
	dialog := s.Dialog(title, 480, kit.Column(8, bar, count), s.CancelButton())
	dialog.OnClose = cancel

	shown := -1
	progress := func(done, total int) {
		percent := 100 * done / max(total, 1)
		if percent == shown {
			return
		}
		shown = percent
		group.Post(func() {
			share = float64(percent) / 100
			bar.Refresh()
			count.SetText(fmt.Sprintf("%d of %d", done, total))
		})
	}
	group.Go(func() {
		value, err := work(ctx, progress)
		group.Post(func() {
			dialog.Close()
			if !errors.Is(err, context.Canceled) {
				orFail(s, failure, done)(value, err)
			}
		})
	})
}
