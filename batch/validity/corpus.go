package validity

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"clearsay/batch"
	"clearsay/batch/validity/speechocean"
)

// ReadCorpus reads a split of speechocean762: the one named, or else test if it is there, or else train.
// With ratersPhones, each prompt carries the phones that the raters chose.
func ReadCorpus(dir, split string, ratersPhones bool) (Set, error) {
	splits := speechocean.Splits(dir)
	switch {
	case len(splits) == 0:
		return Set{}, fmt.Errorf(
			"%s is a folder without speechocean762's test or train in it; name that corpus's folder, or a manifest", dir)
	case split == "":
		split = splits[0]
	case !slices.Contains(splits, split):
		return Set{}, fmt.Errorf("%s has no split named %s", dir, split)
	}
	utterances, err := speechocean.Read(dir, split)
	if err != nil {
		return Set{}, err
	}
	set := Set{Name: "speechocean762, " + split + " split", Scale: Totals,
		Grouped: []string{"sex", "age"}, Trained: split == "train"}
	for _, folder := range []string{"resource", split} {
		entries, _ := os.ReadDir(filepath.Join(dir, folder)) // Both have just been read from.
		for _, entry := range entries {
			set.Sources = append(set.Sources, filepath.Join(dir, folder, entry.Name()))
		}
	}
	for _, u := range utterances {
		r := Response{Item: batch.Item{Audio: u.ID, Path: u.Audio, Text: u.Text}, Speaker: u.Speaker,
			Rating: u.Total, Labels: &u, Groups: map[string]string{"sex": u.Sex, "age": "adult"}}
		if u.Child() {
			r.Groups["age"] = "child"
		}
		if ratersPhones {
			r.Item.Text = u.Prompt()
		}
		set.Responses = append(set.Responses, r)
	}
	return set, nil
}
