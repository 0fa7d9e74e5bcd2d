package spoken

import "strings"

// titles stand before a name, so their point ends no sentence.
var titles = map[string]Wordings{
	"mr": {"mister"}, "mrs": {"mrs"}, "ms": {"ms", "miss"}, "prof": {"professor", "prof"}, "rev": {"reverend"}, "capt": {"captain"}, "sgt": {"sergeant"},
	"lt": {"lieutenant"}, "col": {"colonel"}, "gen": {"general"}, "sen": {"senator"}, "rep": {"representative"}, "gov": {"governor"}, "pres": {"president"},
	"mt": {"mount"}, "fr": {"father"}, "hon": {"honorable"}, "ft": {"fort"},
}

// abbreviations are no words, so they are read this way with or without a point.
var abbreviations = map[string]Wordings{
	"etc": {"etcetera"}, "vs": {"versus", "v. s."}, "e.g": {"for example", "e. g."}, "i.e": {"that is", "i. e."}, "cf": {"compare", "c. f."},
	"jr": {"junior"}, "sr": {"senior"}, "rd": {"road"}, "ave": {"avenue"}, "blvd": {"boulevard"}, "ln": {"lane"}, "sq": {"square"}, "hwy": {"highway"},
	"ltd": {"limited"}, "inc": {"incorporated", "ink"}, "corp": {"corporation", "corp"}, "bros": {"brothers"}, "dept": {"department"}, "govt": {"government"},
	"approx": {"approximately"}, "misc": {"miscellaneous"}, "univ": {"university"}, "tel": {"telephone", "tell"}, "incl": {"including"}, "pls": {"please"},
	"ph.d": {"p. h. d."}, "ok": {"okay"}, "asap": {"a. s. a. p.", "as soon as possible", "a. sap"}, "aka": {"a. k. a.", "also known as"}, "xmas": {"christmas", "x. mus"},
	"w/o": {"without"}, "n/a": {"n. a.", "not applicable"}, "c/o": {"care of"}, "w/out": {"without"}, "w/in": {"within"}, "b/c": {"because"},
	"b/w": {"between", "black and white"}, "s/he": {"she or he", "he or she", "she", "he"}, "y/o": {"years old", "year old"},
	"sth": {"something"}, "smth": {"something"}, "sthg": {"something"}, "s.th": {"something"}, "s/t": {"something"}, "swh": {"somewhere"},
	"sb": {"somebody", "someone"}, "smb": {"somebody", "someone"}, "sby": {"somebody", "someone"}, "s.b": {"somebody", "someone"},
	"s.o": {"someone", "somebody"}, "s/o": {"someone", "somebody"}, "sb's": {"somebody's", "someone's"}, "sth's": {"something's"},
	"esp": {"especially", "e. s. p."}, "usu": {"usually"}, "ppl": {"people"}, "thx": {"thanks"}, "plz": {"please"}, "tmrw": {"tomorrow"},
	"btw": {"by the way", "b. t. w."}, "fyi": {"f. y. i.", "for your information"}, "appt": {"appointment"}, "wk": {"week"},
	"kg": {"kilograms", "kilogram", "kilos", "k. g."}, "km": {"kilometers", "kilometer", "k. m."},
}

// labels stand before a number.
var labels = map[string]Wordings{
	"no": {"number"}, "nos": {"numbers"}, "p": {"page", "p."}, "pp": {"pages"}, "pg": {"page"}, "vol": {"volume"}, "ch": {"chapter"}, "fig": {"figure"},
	"ex": {"exercise"}, "apt": {"apartment"}, "ext": {"extension"}, "est": {"established", "estimated"}, "max": {"maximum", "max"}, "min": {"minimum"},
}

// whole reads the tokens that are not taken piece by piece, or returns nil.
func (r *reader) whole() Wordings {
	t, word := r.at(0), r.at(0).Word()
	if ways := operators[t.Core+t.Trail]; ways != nil && r.before().endsInDigit() && r.at(1).startsWithDigit() {
		return ways
	}
	if ways := r.scaledMoney(); ways != nil {
		return ways
	}
	handout, counted := r.handout(), r.before().endsInDigit()
	switch {
	case handout != nil:
		return handout
	case counted && units[word] != "" && (!t.Capitalised() || titles[word] == nil):
		return nil
	case meridiem(t) && (counted || among(r.before().Word(), strings.Join(small[1:13], " ")+" fifteen thirty forty-five o'clock")):
		return timeOfDay(word[:1])
	case word == "st" || word == "dr":
		return r.titleOrRoad(word)
	case word == "st's" || word == "dr's":
		return Wordings{map[string]string{"st's": "street's", "dr's": "doctor's"}[word]}
	case r.title(0):
		return titles[word]
	case labels[word] != nil && t.Trail == "." && r.at(1).startsWithDigit():
		return labels[word]
	case abbreviations[word] != nil:
		return abbreviations[word]
	case r.company(0):
		return Wordings{"company", word}
	case strings.HasSuffix(t.Lead, "'") && among(word, "em cause til tis twas bout n") && !strings.HasPrefix(t.Trail, "'") || word == "n" && t.Lead == "'":
		return Wordings{"'" + word}
	case strings.HasPrefix(t.Trail, "'") && strings.HasSuffix(word, "in") && !r.Listed(word) && r.Listed(word+"g"):
		return Wordings{word + "'"}
	case strings.Contains(word, "-") && !capitals(t.Core) && r.Listed(word):
		return Wordings{word}.or(r.parts(word)...)
	case among(strings.SplitN(word, "-", 2)[0], "re co pre de non anti") && strings.Count(word, "-") == 1 && r.Listed(strings.ReplaceAll(word, "-", "")):
		return Wordings{strings.ReplaceAll(word, "-", "")}
	}
	return r.roman()
}

// parts says a listed compound word by word too, which lets each word take its own variants.
func (r *reader) parts(compound string) Wordings {
	words := strings.Split(compound, "-")
	for _, word := range words {
		if !r.Common(word) || len(word) < 2 {
			return nil
		}
	}
	return Wordings{strings.Join(words, " ")}
}

func (r *reader) title(offset int) bool {
	t := r.at(offset)
	return titles[t.Word()] != nil && (among(t.Word(), "mr mrs") || t.Core == "Ms" ||
		r.at(offset+1).Capitalised() && t.Capitalised() && (t.Trail == "." || t.Trail == "" && among(t.Word(), "ms prof mt sgt capt lt")))
}

func (r *reader) company(offset int) bool { return r.at(offset).Core == "Co" && r.at(offset).dotted() }

// beforeName reports whether St or Dr at an offset is a title, and whether its neighbours settle that.
func (r *reader) beforeName(offset int) (title, settled bool) {
	t, before, next := r.at(offset), r.at(offset-1), r.at(offset+1)
	named := before.Trail == "" && (before.Capitalised() || before.startsWithDigit()) && !among(before.Word(), Openers)
	leads := (t.Trail == "" || t.Trail == ".") && next.Capitalised() && !among(next.Word(), Openers)
	return leads && (!named || r.at(offset-2).Core == "" || t.Word() == "dr") || !named && t.Word() == "dr", named != leads
}

func (r *reader) titleOrRoad(word string) Wordings {
	ways := map[string]Wordings{"st": {"saint", "street"}, "dr": {"doctor", "drive"}}[word]
	title, settled := r.beforeName(0)
	if !title {
		ways = Wordings{ways[1], ways[0]}
	}
	if settled {
		return ways[:1]
	}
	return ways
}

// Openers are common first words of a sentence that are no names.
const Openers = "the a an i we you he she it they this that these those there then but and so my our your his her their in on at if when what where who why how " +
	"is are was were do does did can please it's i'm we're let's after before now yes no"

func (r *reader) abbreviated(offset int) bool {
	t, word := r.at(offset), r.at(offset).Word()
	initial := len(word) == 1 && t.Capitalised() && word != "i" || len(word) > 2 && word[len(word)-2] == '.' && !t.endsInDigit()
	return initial || word == "st" || word == "dr" || r.title(offset) || abbreviations[word] != nil && word != "ok" || r.company(offset) ||
		r.calendarName(offset) != "" && r.calendarName(offset) != word && (r.dated(offset) || !among(word, calendarWords)) ||
		labels[word] != nil && r.at(offset+1).startsWithDigit() || units[word] != "" && r.at(offset-1).endsInDigit() && !r.at(offset+1).Capitalised()
}

// PointOfAbbreviation reports whether the point after tokens[i] marks an abbreviation and ends no sentence.
func PointOfAbbreviation(tokens []Token, i int) bool {
	r := &reader{tokens: tokens, i: i}
	t, next := r.at(0), r.at(1)
	switch {
	case !t.dotted() || !r.abbreviated(0) || i == len(tokens)-1:
		return false
	case t.Trail != "." || !next.Capitalised() || r.title(0) || among(t.Word(), "vs e.g i.e cf"):
		return true
	case t.Word() == "st" || t.Word() == "dr":
		title, _ := r.beforeName(0)
		return title
	}
	initial := len(next.Core) == 1 && next.dotted()
	return initial || !among(next.Word(), Openers) && (t.Capitalised() || month(next) != "" || strings.HasSuffix(next.Word(), "day"))
}
