package layout

import (
	"slices"
	"strings"

	"clearsay/engine/prompt/spoken"
)

// speakerLabel is up to three capitalised words or numbers, perhaps a direction in brackets, and a colon.
var speakerLabel = pattern(`((?:(?i:mrs?|ms|dr|prof)\. ?)?\p{Lu}[\pL'’-]*(?: (?:(?:and|&) )?(?:\p{Lu}[\pL'’-]*|\d\d?)){0,2}\d?|` +
	`\p{Lu}\p{Ll}+ (?:assistant|officer|driver|agent|guard|guide|keeper|attendant|manager|man|woman|lady|boy|girl))` +
	`(?: *\([^()\n]{1,60}\))? *[:：]`)

// headings are read aloud before their colon, even among a dialogue's labels.
const headings = "note notes warning caution danger attention notice important remember reminder tip hint example examples " +
	"question answer problem solution result results summary conclusion rule step fact news update subject title topic date " +
	"time place name address price listen look wait please ps nb talk passage chapter part lesson unit exercise task " +
	"homework wanted ingredients instructions directions first second third finally error weather number order " +
	"monday tuesday wednesday thursday friday saturday sunday today tomorrow breakfast lunch dinner"

// speakers are the common words that label a speaker by themselves.
const speakers = "man woman boy girl child kid lady mum mom mother dad father son daughter brother sister grandma grandpa " +
	"husband wife friend teacher student pupil class doctor nurse patient waiter waitress customer clerk cashier assistant " +
	"receptionist guest host driver passenger officer agent manager boss interviewer candidate examiner narrator speaker " +
	"person caller operator reporter presenter tourist guide stranger seller buyer shopkeeper voice all both everyone me you " +
	"mr mrs ms miss dr prof"

// dashedLabel is a name at a line's start with a dash for its colon.
var dashedLabel = pattern(`(?m)^ *(\p{Lu}\pL*) +[-–—] +["“‘']?\p{Lu}`)

// markDashedSpeakers takes labels such as "Tom – ". One alone may be a name that is called out.
func (p *page) markDashedSpeakers() {
	labels := slices.DeleteFunc(p.find("-–—", dashedLabel), func(m []span) bool {
		word := firstWord(p.text(m[1]))
		return len(word) > 1 && !spoken.GivenName(word) && !among(word, speakers)
	})
	for _, m := range labels {
		if len(labels) > 1 {
			p.mark(m[1], Character)
		}
	}
}

// markSpeakers takes the labels of a dialogue. A name, a letter or a part such as "Waiter" is a label by itself.
// Any other word is one if another line has a label too.
func (p *page) markSpeakers() {
	var labels [][]span
	for _, m := range p.find(":：", speakerLabel) {
		clock := m[0].to < len(p.view) && strings.ContainsRune("0123456789/", rune(p.view[m[0].to]))
		if p.opensSentence(m[0]) && !clock && !among(firstWord(p.text(m[1])), headings) {
			labels = append(labels, m)
		}
	}
	for _, m := range labels {
		words := strings.Fields(p.text(m[1]))
		last := firstWord(words[len(words)-1])
		first := strings.TrimRight(firstWord(words[0]), "0123456789")
		sure := len(first) == 1 && len(words) == 1 || among(first, speakers) || among(last, speakers) || spoken.GivenName(first) ||
			!p.Listed(first) || !p.Common(first) && !strings.HasSuffix(first, "s")
		switch {
		case sure:
			p.mark(m[0], Speaker)
		case len(labels) > 1:
			p.mark(m[0], Character)
		}
	}
	p.inDialogue = len(labels) > 1
}
