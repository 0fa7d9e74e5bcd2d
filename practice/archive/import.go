package archive

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clearsay/assets/messages"
	"clearsay/audio"
	"clearsay/engine/band"
	"clearsay/practice/history"
	"clearsay/practice/home"
	"clearsay/practice/store"
)

// batchBytes is about how much of an archive is stored in one transaction.
const batchBytes = 8 << 20

// Summary counts what an import did.
type Summary struct {
	// Profiles, Lessons and Takes are those that were added.
	Profiles, Lessons, Takes int
	// Already counts the takes that were here before, and Damaged those that could not be read.
	Already, Damaged int
}

// Import adds an archive's contents to a store, and replaces nothing that is there. After an error or a
// cancellation what was added stays, and importing again adds the rest.
func Import(ctx context.Context, st *store.Store, path string, progress Progress) (Summary, error) {
	r, err := open(path, archiveFormat)
	if err != nil {
		return Summary{}, err
	}
	defer func() { _ = r.zip.Close() }()
	im := importer{reader: r, st: st, owners: map[owner]bool{}}
	for _, step := range []func() error{
		im.profiles, im.lessons, im.classes, func() error { return im.takes(ctx, progress) },
		im.ratings, im.settings, im.calibration,
	} {
		if err := step(); err != nil {
			return im.done, messages.Fault("archive.partly_imported", "Name", filepath.Base(path), "Cause", err)
		}
	}
	return im.done, nil
}

// An owner is a profile, or a class with or without an assignment.
type owner struct{ profile, class, assignment string }

type importer struct {
	*reader
	st *store.Store
	// owners holds those that a take may have.
	owners map[owner]bool
	done   Summary
}

func (im *importer) profiles() error {
	here, err := im.st.Profiles()
	if err != nil {
		return err
	}
	for _, p := range im.Profiles {
		im.owners[owner{profile: p.ID}] = true
		if slices.ContainsFunc(here, func(o history.Profile) bool { return o.ID == p.ID }) {
			continue
		}
		// A namesake may be someone else, and histories once mixed cannot be parted.
		p.Name = history.FreeName(p.Name, func(name string) bool {
			return slices.ContainsFunc(here, func(o history.Profile) bool { return strings.EqualFold(o.Name, name) })
		})
		if _, err := im.st.PutProfile(p); err != nil {
			return err
		}
		here = append(here, p)
		im.done.Profiles++
	}
	return nil
}

func (im *importer) lessons() error {
	for _, l := range im.Lessons {
		_, err := im.st.Lesson(l.ID)
		if errors.Is(err, history.ErrNotFound) {
			_, err = im.st.SaveLesson(l)
			im.done.Lessons++
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (im *importer) classes() error {
	for _, c := range im.Classes {
		im.owners[owner{class: c.ID}] = true
		_, err := im.st.AddClass(c)
		if err != nil {
			return err
		}
	}
	for _, a := range im.Assignments {
		im.owners[owner{class: a.Class, assignment: a.ID}] = true
		err := im.st.AddAssignment(a)
		if err != nil {
			return err
		}
	}
	return im.st.AddPupils(im.Pupils...)
}

func (im *importer) takes(ctx context.Context, progress Progress) error {
	var batch []store.Addition
	var size uint64
	for i, id := range im.Takes {
		if err := ctx.Err(); err != nil {
			return err
		}
		if im.has(id) {
			im.done.Already++
		} else if a, err := im.addition(id); err != nil {
			im.done.Damaged++
		} else {
			batch = append(batch, a)
			for _, name := range []string{takeName(id), audioName(id)} {
				if f := im.files[name]; f != nil {
					size += f.UncompressedSize64
				}
			}
		}
		if size > batchBytes || i == len(im.Takes)-1 {
			added, err := im.st.Add(batch...)
			if err != nil {
				return err
			}
			im.done.Takes += added
			batch, size = nil, 0
		}
		progress.report(i+1, len(im.Takes))
	}
	return nil
}

// has reports whether the store has a take, and not just the recovered recording of it.
func (im *importer) has(id string) bool {
	here, err := im.st.Take(id)
	if err != nil || here.Kind != history.Recovered {
		return err == nil
	}
	e, err := im.entry(id)
	return err == nil && !here.YieldsTo(e.Take)
}

func (im *importer) addition(id string) (store.Addition, error) {
	e, err := im.entry(id)
	owned := im.owners[owner{e.Take.Profile, e.Take.Class, e.Take.Assignment}]
	if err != nil || !owned || e.Take.Class == "" && e.Take.Pupil != "" {
		return store.Addition{}, errNotOurs
	}
	var samples audio.Samples
	if e.HasAudio {
		samples, err = im.sound(id)
	}
	return store.Addition{Record: e.Record, WriteAudio: store.Sound(samples), Sources: e.Sources}, err
}

// ratings merges a second rater's work into clips that are already here. It replaces no blind rating.
func (im *importer) ratings() error {
	return im.st.MergeRatings(slices.DeleteFunc(im.Ratings, func(r history.Rating) bool {
		_, err := im.st.Take(r.Clip)
		return errors.Is(err, history.ErrNotFound)
	})...)
}

func (im *importer) settings() error {
	here, err := im.st.Settings()
	if err != nil {
		return err
	}
	for key, value := range im.Settings {
		if _, set := here[key]; set || strings.HasPrefix(key, history.LocalPrefix) {
			continue
		}
		if err := im.st.SetSetting(key, value); err != nil {
			return err
		}
	}
	return nil
}

func (im *importer) calibration() error {
	_, err := os.Stat(filepath.Join(im.st.Dir(), home.CalibrationFile))
	if !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if im.files[calibrationName] != nil {
		im.Calibration, err = im.read(calibrationName, maxCalibrationBytes)
		if err != nil {
			return err
		}
	}
	if im.Calibration == nil {
		return nil
	}
	c, err := band.Decode(im.Calibration)
	if err != nil {
		return err
	}
	return home.SaveCalibration(im.st.Dir(), c)
}
