package ui

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"clearsay/practice/history"
	"clearsay/practice/store"
	"clearsay/ui/kit"
)

// currentProfile returns the profile with an ID, or else the first, which it makes if there is none.
func currentProfile(st *store.Store, id string) (history.Profile, error) {
	profiles, err := st.Profiles()
	if err != nil {
		return history.Profile{}, err
	}
	if len(profiles) == 0 {
		return st.AddProfile("Learner 1")
	}
	return profiles[max(0, slices.IndexFunc(profiles, func(p history.Profile) bool { return p.ID == id }))], nil
}

func (sh *Shell) useProfile(profile history.Profile) {
	sh.Profile = profile
	sh.Set(kit.SettingProfile, profile.ID)
	sh.fillSidebar()
}

// learnersScreen lists the profiles on this computer.
func learnersScreen(sh *Shell) *kit.Screen {
	add := kit.NewButton("Add a learner", kit.IconPlus, kit.Primary, func() {
		askName(sh, kit.Question{Title: "Add a learner", Action: "Add"}, history.Profile{}, func(added history.Profile) {
			sh.useProfile(added)
			sh.show(sectionRead, levelCheckScreen(sh))
		})
	})
	body := kit.Load(sh.Services, kit.Column(0), func(context.Context) ([]history.Profile, error) { return sh.Store.Profiles() },
		func(profiles []history.Profile) fyne.CanvasObject {
			list := kit.Column(8)
			for _, profile := range profiles {
				list.Add(learnerTile(sh, profile))
			}
			return list
		})
	return &kit.Screen{
		Title: sectionLearners, Subtitle: "Each learner has their own history and progress.", Actions: []fyne.CanvasObject{add}, Body: body,
	}
}

func learnerTile(sh *Shell, profile history.Profile) fyne.CanvasObject {
	rename := kit.NewIconButton("Rename "+profile.Name, kit.IconPencil, func() {
		askName(sh, kit.Question{Title: "Change the name", Text: profile.Name, Action: "Save"}, profile, func(renamed history.Profile) {
			if renamed.ID == sh.Profile.ID {
				sh.Profile = renamed
			}
			sh.Show(sectionLearners)
		})
	})
	remove := kit.NewIconButton("Delete "+profile.Name, kit.IconBin, func() { deleteLearner(sh, profile) })
	detail := "Choose to practise as this learner"
	if profile.ID == sh.Profile.ID {
		detail = "Practising now"
	}
	tile := kit.ListTile(kit.Emblem(kit.IconPerson, 44, kit.Accent), profile.Name, detail, kit.Row(0, rename, remove), func() {
		sh.useProfile(profile)
		sh.Show(sectionRead)
	})
	tile.Chosen = profile.ID == sh.Profile.ID
	return tile
}

// askName adds a profile under the name that is typed, or renames one that has an ID.
func askName(sh *Shell, question kit.Question, profile history.Profile, done func(history.Profile)) {
	question.Placeholder = "Name"
	sh.Ask(question, func(name string, finish func(error)) {
		profile.Name = name
		kit.Go(sh.Services, func(context.Context) (history.Profile, error) { return sh.Store.PutProfile(profile) }, func(saved history.Profile, err error) {
			if finish(err); err == nil {
				done(saved)
			}
		})
	})
}

func deleteLearner(sh *Shell, profile history.Profile) {
	sh.Confirm("Delete "+profile.Name+"?", "All of this learner’s takes, recordings and progress are deleted for good.", "Delete for good", func() {
		current := sh.Profile
		sh.Save("The learner could not be deleted", func() (err error) {
			if err = sh.Store.DeleteProfile(profile.ID); err == nil {
				current, err = currentProfile(sh.Store, current.ID)
			}
			return err
		}, func() {
			sh.useProfile(current)
			sh.Show(sectionLearners)
		})
	})
}
