package learner

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/practice/progress"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
	"clearsay/ui/view"
)

const historyPage = 25

// takeList lists the learner's takes, a page at a time.
type takeList struct {
	s      *screen.Screen
	offset int
	total  int
	takes  []history.Take
	body   *fyne.Container
}

func historyScreen(s *screen.Screen) screen.Page {
	h := &takeList{s: s, body: kit.Column(0)}
	h.load()
	return screen.Page{
		Title: "History", Subtitle: "Every take, with its recording and its result.", Body: h.body, OnReturn: h.load,
	}
}

func (h *takeList) load() {
	query := history.Query{Profile: h.s.App.Profile().ID, Limit: historyPage, Offset: h.offset}
	screen.Load(h.s, h.body, func() (page takeList, err error) {
		page.total, err = h.s.App.CountTakes(query)
		if err != nil {
			return page, err
		}
		query.Offset = min(query.Offset, max(page.total-1, 0)/historyPage*historyPage)
		page.offset = query.Offset
		page.takes, err = h.s.App.Takes(query)
		return page, err
	}, func(page takeList) fyne.CanvasObject {
		h.offset, h.total, h.takes = page.offset, page.total, page.takes
		return h.view()
	})
}

func (h *takeList) view() fyne.CanvasObject {
	if h.total == 0 {
		return kit.Empty(kit.IconClock, "No takes yet",
			"Everything that you record is kept here, on this computer only.",
			kit.NewButton("Read a sentence", kit.IconMic, kit.Primary, func() { h.s.Show(screen.ReadAloud) }))
	}
	list, day := kit.Column(8), ""
	for _, take := range h.takes {
		if name := dayName(take.Created); name != day {
			day = name
			list.Add(kit.Pad(4, 2, kit.NewText(day, kit.Strong.At(13).In(kit.Muted))))
		}
		list.Add(kit.ListTile(view.TakeEmblem(take), view.TakeTitle(take), takeDetail(take),
			kit.NewIconButton("Delete", kit.IconBin, func() { deleteTake(h.s, take.ID, h.load) }), func() {
				h.s.Open(screen.ToTake{ID: take.ID})
			}))
	}
	if h.total > historyPage {
		turn := func(label string, offset int) fyne.CanvasObject {
			button := kit.NewButton(label, kit.NoIcon, kit.Secondary, func() {
				h.offset = offset
				h.load()
				kit.Reveal(h.s.Window.Content(), h.body)
			})
			button.SetEnabled(offset >= 0 && offset < h.total)
			return button
		}
		list.Add(kit.Pad(0, 6, kit.Centre(turn("Newer", h.offset-historyPage),
			kit.NewText(fmt.Sprintf("%d to %d of %d", h.offset+1, h.offset+len(h.takes), h.total), kit.Note),
			turn("Older", h.offset+historyPage))))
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
	case take.Kind == history.Recovered:
		return "Recovered"
	case take.Prompt == "":
		return "Free speech"
	}
	return "Read aloud"
}

func takeDetail(take history.Take) string {
	return strings.Join([]string{
		take.Created.Local().Format("15:04"), takeKind(take), kit.Clock(take.Seconds + 0.5), view.TakeOutcome(take),
	}, " · ")
}
