package ui

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/engine/result"
	"clearsay/practice/history"
	"clearsay/practice/lesson"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/session"
)

const historyPage = 25

// takeList lists the learner's takes, a page at a time.
type takeList struct {
	sh     *Shell
	offset int
	total  int
	takes  []history.Take
	body   *fyne.Container
}

func historyScreen(sh *Shell) *kit.Screen {
	h := &takeList{sh: sh, body: kit.Column(0)}
	h.load()
	return &kit.Screen{Title: sectionHistory, Subtitle: "Every take, with its recording and its result.", Body: h.body, OnReturn: h.load}
}

func (h *takeList) load() {
	query := history.Query{Profile: h.sh.Profile.ID, Limit: historyPage, Offset: h.offset}
	kit.Load(h.sh.Services, h.body, func(context.Context) (page takeList, err error) {
		if page.total, err = h.sh.Store.Count(query); err != nil {
			return page, err
		}
		query.Offset = min(query.Offset, max(page.total-1, 0)/historyPage*historyPage)
		page.offset = query.Offset
		page.takes, err = h.sh.Store.Takes(query)
		return page, err
	}, func(page takeList) fyne.CanvasObject {
		h.offset, h.total, h.takes = page.offset, page.total, page.takes
		return h.view()
	})
}

func (h *takeList) view() fyne.CanvasObject {
	if h.total == 0 {
		return kit.Empty(kit.IconClock, "No takes yet", "Everything that you record is kept here, on this computer only.",
			kit.NewButton("Read a sentence", kit.IconMic, kit.Primary, func() { h.sh.Show(sectionRead) }))
	}
	list, day := kit.Column(8), ""
	for _, take := range h.takes {
		if name := dayName(take.Created); name != day {
			day = name
			list.Add(kit.Pad(4, 2, kit.NewText(day, kit.Strong.At(13).In(kit.Muted))))
		}
		list.Add(kit.ListTile(takeEmblem(take), takeTitle(take), takeDetail(take),
			kit.NewIconButton("Delete", kit.IconBin, func() { deleteTake(h.sh, take.ID, h.load) }), func() { h.sh.ShowTake(take.ID) }))
	}
	if h.total > historyPage {
		turn := func(label string, offset int) fyne.CanvasObject {
			button := kit.NewButton(label, kit.NoIcon, kit.Secondary, func() {
				h.offset = offset
				h.load()
				kit.Reveal(h.sh.Window.Content(), h.body)
			})
			button.SetEnabled(offset >= 0 && offset < h.total)
			return button
		}
		list.Add(kit.Pad(0, 6, kit.Centre(turn("Newer", h.offset-historyPage),
			kit.NewText(fmt.Sprintf("%d to %d of %d", h.offset+1, h.offset+len(h.takes), h.total), kit.Note), turn("Older", h.offset+historyPage))))
	}
	return list
}

func dayName(t time.Time) string {
	day, today := progress.DayOf(t.Local()), progress.DayOf(time.Now())
	switch {
	case day.Equal(today):
		return "Today"
	case day.Equal(today.AddDate(0, 0, -1)):
		return "Yesterday"
	case day.Equal(today.AddDate(0, 0, 1)):
		return "Tomorrow"
	case day.Year() == today.Year():
		return day.Format("Monday 2 January")
	}
	return day.Format("2 January 2006")
}

func takeKind(take history.Take) string {
	switch {
	case take.Kind == history.LevelCheck:
		return "Level check"
	case take.Kind == history.Drill:
		return "Drill"
	case take.Prompt == "":
		return "Free speech"
	}
	return "Read aloud"
}

func takeTitle(take history.Take) string {
	return cmp.Or(kit.PlainText(fmt.Sprintf("%.200s", cmp.Or(take.Text, take.Prompt))), take.Title, "Free speech")
}

func takeDetail(take history.Take) string {
	outcome := "not scored"
	if take.Status == result.Scored {
		outcome = fmt.Sprintf("score %.0f", take.Score)
	}
	return fmt.Sprintf("%s · %s · %s · %s", take.Created.Local().Format("15:04"), takeKind(take), kit.Clock(take.Seconds+0.5), outcome)
}

func takeEmblem(take history.Take) fyne.CanvasObject {
	switch {
	case take.Band != "":
		return kit.BandBadge(take.Band, 44)
	case take.Status != result.Scored:
		return kit.Emblem(kit.IconAlert, 44, kit.Fair)
	}
	return kit.Emblem(kit.IconPairs, 44, kit.Accent)
}

func deleteTake(sh *Shell, id string, done func()) {
	sh.Confirm("Delete this take?", "Its recording and its result are deleted for good, and it leaves your progress.", "Delete for good", func() {
		sh.Save("The take could not be deleted", func() error { return sh.Store.DeleteTake(id) }, done)
	})
}

// openTake shows a take from the history.
func openTake(sh *Shell, id string) {
	from := sh.Screen()
	kit.Try(sh.Services, "The take could not be opened", func(context.Context) (*session.Outcome, error) {
		return session.Reopen(sh.Store, id)
	}, func(o *session.Outcome) {
		if sh.Screen() != from {
			return
		}
		take, view := o.Take, kit.NewResultView(sh.Services, o)
		screen := &kit.Screen{
			Title: cmp.Or(take.Learner, take.Title, takeKind(take)), Body: view.View(), OnKey: view.OnKey,
			Subtitle: dayName(take.Created) + ", " + take.Created.Local().Format("15:04"),
			Actions:  []fyne.CanvasObject{kit.NewButton("Delete", kit.IconBin, kit.Quiet, func() { deleteTake(sh, id, sh.Pop) })},
		}
		if o.Samples == nil {
			screen.Subtitle += ". Its recording is no longer kept."
		}
		if take.Profile == sh.Profile.ID {
			screen.Actions = append(screen.Actions, kit.NewButton("Try it again", kit.IconMic, kit.Secondary, func() {
				item := lesson.Item{Text: cmp.Or(take.Prompt, take.Title), Free: take.Prompt == ""}
				e := newExercise(sh, lesson.Lesson{ID: take.Lesson, Title: "Try it again", Items: []lesson.Item{item}})
				e.kind = take.Kind
				sh.Swap(e.screen())
			}))
		}
		sh.Push(screen)
	})
}
