package learner

import (
	"context"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/ui/kit"
	"clearsay/ui/screen"
)

// learnersScreen lists the profiles on this computer.
func learnersScreen(s *screen.Screen) screen.Page {
	add := kit.NewButton("Add a learner", kit.IconPlus, kit.Primary, func() {
		askName(s, screen.Question{Title: "Add a learner", Action: "Add"},
			history.Profile{}, func(added history.Profile) {
				s.App.UseProfile(added)
				s.ShowIn(screen.ReadAloud, levelCheckScreen)
			})
	})
	body := screen.Load(s, kit.Column(0), s.App.Profiles,
		func(profiles []history.Profile) fyne.CanvasObject {
			list := kit.Column(8)
			for _, profile := range profiles {
				list.Add(learnerTile(s, profile))
			}
			return list
		})
	return screen.Page{
		Title: "Learners", Subtitle: "Each learner has their own history and progress.",
		Actions: []fyne.CanvasObject{add}, Body: body,
	}
}

func learnerTile(s *screen.Screen, profile history.Profile) fyne.CanvasObject {
	rename := kit.NewIconButton("Rename "+profile.Name, kit.IconPencil, func() {
		askName(s, screen.Question{Title: "Change the name", Text: profile.Name, Action: "Save"},
			profile, func(history.Profile) {
				s.Show(screen.Learners)
			})
	})
	remove := kit.NewIconButton("Delete "+profile.Name, kit.IconBin, func() { deleteLearner(s, profile) })
	detail := "Choose to practise as this learner"
	if profile.ID == s.App.Profile().ID {
		detail = "Practising now"
	}
	tile := kit.ListTile(kit.Emblem(kit.IconPerson, 44, kit.Accent), profile.Name, detail,
		kit.Row(0, rename, remove), func() {
			s.App.UseProfile(profile)
			s.Show(screen.ReadAloud)
		})
	tile.Chosen = profile.ID == s.App.Profile().ID
	return tile
}

// askName adds a profile under the name that is typed, or renames one that has an ID.
func askName(s *screen.Screen, question screen.Question, profile history.Profile, done func(history.Profile)) {
	question.Placeholder = "Name"
	s.Ask(question, func(name string, finish func(error)) {
		profile.Name = name
		screen.Change(s, func(context.Context) (history.Profile, error) {
			return s.App.PutProfile(profile)
		}, func(saved history.Profile, err error) {
			finish(err)
			if err == nil {
				done(saved)
			}
		})
	})
}

func deleteLearner(s *screen.Screen, profile history.Profile) {
	const message = "All of this learner’s takes, recordings and progress are deleted for good."
	s.Confirm("Delete "+profile.Name+"?", message, "Delete for good", func() {
		s.Save("The learner could not be deleted", func() error { return s.App.DeleteProfile(profile.ID) }, func() {
			s.Show(screen.Learners)
		})
	})
}
