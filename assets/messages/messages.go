// Package messages is the one catalogue of what Clearsay says about a result: codes go in, and words come out. The
// window, the command line and the exports all use it, so they agree.
//
// The words are in languages/, one file for each language, in the format of go-i18n.
package messages

import (
	"embed"
	"io/fs"
	"log"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed languages
var languages embed.FS

// catalogue is read when the first message is needed.
var catalogue = sync.OnceValue(func() *i18n.Bundle {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(languages, "languages/*.toml") // It fails only for a bad pattern.
	for _, name := range files {
		_, err := bundle.LoadMessageFileFS(languages, name)
		if err != nil {
			panic(err)
		}
	}
	return bundle
})

// localizer chooses the language. English is the only one that there is a file for.
var localizer = sync.OnceValue(func() *i18n.Localizer { return i18n.NewLocalizer(catalogue()) })

// strict makes a gap with no value an error, where the default prints "<no value>".
var strict = &template.TextParser{Option: "missingkey=error"}

// args fill the gaps of a message. Count also chooses among its plural forms.
type args map[string]any

func argsOf(gaps map[string]string) args {
	a := args{}
	for name, value := range gaps {
		a[name] = value
	}
	return a
}

func lookUp(id string, a args) (string, error) {
	return localizer().Localize(&i18n.LocalizeConfig{
		MessageID: id, TemplateData: a, PluralCount: a["Count"], TemplateParser: strict,
	})
}

// text returns a message, or "" if the catalogue lacks it or one of its gaps has no value.
func text(id string, a args) string {
	message, err := lookUp(id, a)
	if message == "" {
		log.Printf("message %s: %v", id, err)
	}
	return message
}
