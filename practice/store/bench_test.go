package store_test

import (
	"testing"
	"time"

	"clearsay/engine/phone"
	"clearsay/practice/history"
	pt "clearsay/practice/practicetest"
	"clearsay/practice/progress"
	"clearsay/practice/store"
)

func BenchmarkTenThousandTakes(b *testing.B) {
	st, me := learner(b)
	pt.Fill(st, 10000, func(i int, t *history.Take) {
		if t.Profile = me; i%3 == 0 {
			t.Kind, t.Drilled = history.Drill, []string{"TH", "V"}
		}
	})
	drills := []progress.Contrast{{A: phone.TH, B: phone.S, Load: 1}}
	latest := pt.Must(st.Takes(history.Query{Profile: me, Limit: 1}))[0].ID
	for _, c := range []struct {
		name string
		run  func()
	}{
		{"open", func() { pt.Check(pt.Must(store.Open(st.Dir())).Close()) }},
		{"history", func() {
			pt.Must(st.Count(history.Query{Profile: me}))
			pt.Must(st.Takes(history.Query{Profile: me, Limit: 50, Offset: 9900}))
		}},
		{"lesson", func() { pt.Must(st.Takes(history.Query{Profile: me, Lesson: "L"})) }},
		{"take", func() { pt.Must(st.Record(latest)) }},
		{"bands", func() { pt.Must(st.Bands(me)) }},
		{"sounds", func() { pt.Must(st.Sounds(me)) }},
		{"next", func() { pt.Must(st.PractiseNext(me, drills, time.Now())) }},
		{"space", func() { pt.Must(st.Usage()) }},
		{"save", func() { pt.Save(st, history.Take{Profile: me}, think) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.run()
			}
		})
	}
}
