package prompt

import (
	"slices"
	"strings"

	"clearsay/engine/prompt/layout"
	"clearsay/engine/prompt/spoken"
	"clearsay/engine/prompt/variant"
)

// addAside adds what fields[i] has that need not be said.
func (s *sequence) addAside(fields []layout.Field, i int) error {
	f := fields[i]
	if f.Aside == "" || f.Role == layout.Marker && !strings.ContainsAny(f.Aside, ".):0123456789") {
		return nil
	}
	text := f.Aside
	switch f.Role {
	case layout.Transcription:
		text = ""
	case layout.Remark:
		// A footnote's raised number is no power.
		text = strings.NewReplacer("²", "2", "³", "3", "^", "").Replace(text)
	}
	err := s.add(i, text)
	if err != nil {
		return err
	}
	e := &s.entries[len(s.entries)-1]
	if i+1 == len(fields) || fields[i+1].Aside == "" || !fields[i+1].AsideFirst {
		e.end = layout.ParagraphEnd
	}
	switch f.Role {
	case layout.Transcription:
		sounds, err := parseBraces(strings.Trim(f.Aside, ",;"))
		if err == nil {
			e.given = []variant.Word{exact("", sounds)}
		}
	case layout.Grammar:
		e.wordings = spoken.Grammar(e.plain)
	case layout.Marker:
		e.wordings = spoken.ListMarker(e.plain)
	}
	return nil
}

// withAside returns a field's token, given those of its prose and its aside. An aside alone makes an optional token,
// and one that is joined to a word may be said with it.
func withAside(prose, aside Token, f layout.Field) Token {
	switch {
	case prose.Gap || len(aside.Readings) == 0:
		return prose
	case len(prose.Readings) == 0:
		aside.Optional, aside.Break, aside.MayPause = true, NoBreak, true
		aside.Name = aside.Name || f.Role == layout.Speaker || f.Role == layout.Character
		return aside
	}
	// The first two readings are the usual American and British ones.
	var both []Reading
	for _, a := range aside.Readings[:min(len(aside.Readings), 4)] {
		for _, r := range prose.Readings[:min(len(prose.Readings), 2)] {
			sounds := slices.Concat(r.Sounds, a.Sounds)
			if f.AsideFirst {
				sounds = slices.Concat(a.Sounds, r.Sounds)
			}
			both = append(both, Reading{Sounds: sounds})
		}
	}
	prose.accept(both)
	return prose
}
