package prompt_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/assets"
	"clearsay/engine/lexicon"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
	"clearsay/engine/prompt/variant"
)

func parse(t testing.TB, lex *lexicon.Lexicon, text string) []prompt.Token {
	t.Helper()
	tokens, err := prompt.Parse(lex, text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return tokens
}

func phones(r prompt.Reading) string {
	names := make([]string, len(r.Sounds))
	for i, s := range r.Sounds {
		names[i] = s.Phone.String()
	}
	return strings.Join(names, " ")
}

func allPhones(readings []prompt.Reading) []string {
	var all []string
	for _, r := range readings {
		all = append(all, phones(r))
	}
	return all
}

// checkReadings takes lines of a text, with a star on the token in question if it has several, then phones that must be
// accepted and, after a "!", phones that must not.
func checkReadings(t *testing.T, lines string) {
	t.Helper()
	lex := lexicontest.Open(t)
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		fields := strings.Split(strings.TrimSpace(line), " | ")
		starred := max(slices.IndexFunc(strings.Fields(fields[0]), func(f string) bool { return f[0] == '*' }), 0)
		got := allPhones(parse(t, lex, strings.ReplaceAll(fields[0], "*", ""))[starred].Readings)
		for _, want := range fields[1:] {
			if want, refused := strings.CutPrefix(want, "!"); slices.Contains(got, want) == refused {
				t.Errorf("%s: got %q, want %q among them: %t", fields[0], got, want, !refused)
			}
		}
	}
}

func TestRealErrorsAreNotAccepted(t *testing.T) {
	checkReadings(t, `
		think | TH IH NG K | !S IH NG K | !F IH NG K | !T IH NG K
		ship | SH IH P | !SH IY P
		sheep | !SH IH P
		light | L AY T | !R AY T | !L AY D | !L AY
		vest | !W EH S T | !V EH S
		bugs | B AH G Z | !B AH G
		*bugs are small | !B AH G
		bet | !B EH D | !B AE T
		walked | W AO K T | !W AO K
		*walked in | !W AO K
		*walked home | !W AO K
		full | !F UW L
		cat | !K AA T | !K EH T
		court | !K AA T
		coat | !K AO T
		street | !EH S T R IY T
		builds | !B IH L Z
		sing | !S IH N
		ham | !AE M
		had | HH AE D | !HH AH D | !HH EH D
		and, end | !EH N D
		us | !Y UW EH S
		does | !D OW Z
		attack | !AH D AE K`)
}

func TestBritishAndAmericanFormsAreBothAccepted(t *testing.T) {
	checkReadings(t, `
		car | K AA R | K AA
		bath | B AE TH | B AA TH
		hot | HH AA T | HH AO T
		caught | K AO T | K AA T
		schedule | S K EH JH UW L | SH EH D Y UW L
		scheduled | SH EH D Y UW L D
		tomato | T AH M EY T OW | T AH M EY D OW | T AH M AA T OW
		tomatoes | T AH M AA T OW Z
		teacher | T IY CH ER | T IY CH AH
		near | N IH R | N IH AH
		hair | HH EH R | HH EH AH
		tuesday | T UW Z D EY | T Y UW Z D EY | CH UW Z D EY
		secretary | S EH K R AH T EH R IY | S EH K R AH T R IY
		fertile | F ER T AH L | F ER T AY L
		hurry | HH ER IY | HH AH R IY
		carry | K EH R IY | K AE R IY
		happy | HH AE P IY | HH AE P IH
		dancing | D AA N S IH NG
		passenger | !P AA S AH N JH AH
		Z | Z IY | Z EH D
		neighbourhoods | N EY B AH HH UH D Z
		organisers | AO R G AH N AY Z ER Z
		theatres | TH IY AH T ER Z`)
}

func TestConnectedSpeechIsAccepted(t *testing.T) {
	checkReadings(t, `
		*What are you thinking about? | W AH D | W AA T
		What *are you thinking about? | ER | AH
		What are *you thinking about? | Y AH
		water | W AA D ER
		twenty | T W EH N IY
		fish *and chips | AH N | N
		tell *him now | IH M
		the *last time | L AE S
		*walked past | W AO K
		*did you | D IH JH
		I *have to go | HH AE F
		we *used to swim | Y UW S T
		I'm *going to go | G AH N
		*more eggs | M AO R
		the *idea of it | AY D IY AH R
		wanted | W AA N T IH D | W AA N T AH D
		family | F AE M L IY
		friends | F R EH N Z
		*last, time | !L AE S`)
}

func TestEachWordingKeepsItsAccents(t *testing.T) {
	checkReadings(t, `
		*3:45 pm | TH R IY F AO R D IY F AY V | TH R IY F AO T IY F AY V | K W AO R T ER T AH F AO R | K W AO T AH T AH F AO
		1999 | N AY N T IY N N AY N D IY N AY N
		*$260 million | T UW HH AH N D R AH D AH N S IH K S T IY | T UW HH AH N D R AH D S IH K S T IY
		$260 *million | M IH L Y AH N D AA L ER Z
		8:00 | EY T AH K L AA K | EY D AH K L AA K
		the *BBC | B IY B IY S IY
		NASA | N AE S AH`)
}

func TestAHomographTakesTheReadingThatFits(t *testing.T) {
	checkReadings(t, `
		a *record | R EH K ER D | R EH K AO D | !R IH K AO R D
		to *record | R IH K AO R D | !R EH K ER D
		record | R IH K AO R D | R EH K ER D
		She *records music | R IH K AO R D Z | !R EH K ER D Z
		a new *record | !R IH K AO R D
		subject to *record demand | R EH K ER D
		I *live here | L IH V | !L AY V
		*live music | L AY V | !L IH V
		Where do you *live? | L IH V | !L AY V
		Our *lives changed | L AY V Z | !L IH V Z
		He *lives here | L IH V Z | !L AY V Z
		I will *read it | R IY D | !R EH D
		Did he *read it? | R IY D | !R EH D
		I have *read it | R EH D | !R IY D
		Have you *read it? | R EH D | !R IY D
		She *read it | R EH D | !R IY D
		I *read it yesterday | R EH D | !R IY D
		I *read books | R EH D | R IY D
		*Close the door | K L OW Z | !K L OW S
		Are they *close? | K L OW S
		The *wind blew | W IH N D | !W AY N D
		Will *progress be slow? | P R AA G R EH S
		Last year I *read ten books | R EH D | !R IY D
		Last year, I *read it | R EH D | !R IY D
		We give *live demos | L AY V | !L IH V
		They keep *close records | K L OW S | !K L OW Z
		at the *close of day | K L OW Z
		Wait a *minute | M IH N AH T | !M AY N UW T
		a *minute amount | M AY N UW T
		The pipes are made of *lead | L EH D | !L IY D
		She took the *lead | L IY D | !L EH D
		A *tear ran down her cheek | T IH R | !T EH R
		She *wound the rope around it | W AW N D | !W UW N D
		I am *content with that | K AH N T EH N T | !K AA N T EH N T
		re-CORD | R IH K AO R D | !R EH K ER D
		REcord | R EH K ER D | !R IH K AO R D
		That's a Christmas *present from me | P R EH Z AH N T
		close | K L OW Z | K L OW S
		Please *separate them | S EH P ER EY T | !S EH P ER AH T`)
}

func TestRivalsAreTheReadingsThatDoNotFit(t *testing.T) {
	lex := lexicontest.Open(t)
	if got := allPhones(parse(t, lex, "to record")[1].Rivals); !slices.Contains(got, "R EH K ER D") {
		t.Errorf("got rivals %q, want the noun among them", got)
	}
	if got := allPhones(parse(t, lex, "record")[0].Rivals); got != nil {
		t.Errorf("got rivals %q for a word on its own, want none", got)
	}
}

func TestBracesGiveExactlyTheirPhones(t *testing.T) {
	lex := lexicontest.Open(t)
	for _, c := range []struct{ typed, text, want string }{
		{"Siobhan{SH IH0 V AO1 N}", "Siobhan", "SH IH0 V AO1 N"},
		{"Siobhan{sh ih0 v ao1 n},", "Siobhan,", "SH IH0 V AO1 N"},
		{"“Siobhan{ʃɪˈvɔːn}”", "“Siobhan”", "SH IH0 V AO1 N"},
		{"Siobhan{/ʃɪ'vɔ:n/}’s", "Siobhan’s", "SH IH0 V AO1 N Z"},
		{"the{ DH  AH }", "the", "DH AH1"},
		{"church{t͡ʃɜːrtʃ}", "church", "CH ER1 CH"},
		{"nutshell{ˈnʌt.ʃel}", "nutshell", "N AH1 T SH EH0 L"},
		{"button{ˈbʌtn̩}", "button", "B AH1 T AH0 N"},
		{"bed{b e d}", "bed", "B EH1 D"},
		{"$5{F AY1 V ER0}", "$5", "F AY1 V ER0"},
		{"你好{N IY1 HH AW2}", "你好", "N IY1 HH AW2"},
	} {
		tokens := parse(t, lex, c.typed+" at once")
		got := tokens[0]
		if len(tokens) != 3 || got.Text != c.text || len(got.Readings) != 1 || got.Guessed || lexicon.Pronunciation(got.Readings[0].Sounds).String() != c.want {
			t.Errorf("%s: got %+v, want %q said only as %s", c.typed, got, c.text, c.want)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	lex := lexicontest.Open(t)
	for text, want := range map[string]string{
		"cat{K AE1 T":                      "no } after it",
		"cat{K AE1 T and dog{D AO1 G}":     "no } after it",
		"cat} sat":                         "no { before it",
		"cat{}":                            "no sounds",
		"cat{K AX T}":                      `"AX" is not an ARPAbet sound`,
		"cat{K1 AE T}":                     `"K1" is not an ARPAbet sound`,
		"cat{kæʘ}":                         `"ʘ" is not an English sound`,
		"cat {K AE1 T}":                    "with no space",
		"":                                 "no English words",
		"?! … —":                           "no English words",
		"你好 😀":                             "no English words",
		strings.Repeat("ab", 100):          "without a space",
		strings.Repeat("go ", 20_001):      "too long",
		strings.Repeat("777,777 ", 10_000): "too long",
		strings.Repeat(strings.Repeat("blorf", 24)+" ", 1500): "too many words that are not English",
		strings.Repeat(" ", 200_001) + "a":                    "too long",
	} {
		if _, err := prompt.Parse(lex, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got error %v, want one with %q", text, err, want)
		}
	}
}

func TestTypographyChangesNoReading(t *testing.T) {
	lex := lexicontest.Open(t)
	typed := "\ufeffIt wasn’t “quoted” at check‑in,\u00a0well—may\u00adbe the cafe\u0301 or café…"
	got, want := parse(t, lex, typed), parse(t, lex, `It wasn't "quoted" at check-in, well--maybe the cafe or cafe...`)
	if len(got) != len(want) {
		t.Fatalf("got %d tokens, want %d", len(got), len(want))
	}
	for i, field := range strings.Fields(typed) {
		if got[i].Text != field || got[i].Break != want[i].Break || !slices.Equal(allPhones(got[i].Readings), allPhones(want[i].Readings)) {
			t.Errorf("%s: got %+v, want it as typed and otherwise as %+v", field, got[i], want[i])
		}
	}
}

func TestBreaks(t *testing.T) {
	lex := lexicontest.Open(t)
	for text, want := range map[string]string{
		"Dr. Lee met Mrs. Wu on Baker St.":  "_______.",
		"On Baker St. He left at 5 p.m. It": "__.____._",
		"J. K. Rowling, the U.S. Army":      "__,___",
		"“Is it?” she asked — twice (no) ?": "_?_,_,?_",
		"Well... maybe. No; 3.5 more!":      ",.,_.",
		"A title\r\n\r\nIt was\nlate":       "_.___",
		"Plan B. Then No. 5":                "_.___",
	} {
		var got strings.Builder
		for _, token := range parse(t, lex, text) {
			got.WriteByte("_,.?"[token.Break])
		}
		if got.String() != want {
			t.Errorf("%q: got breaks %s, want %s", text, &got, want)
		}
	}
}

func TestOnlyUnknownWordsAreGuessed(t *testing.T) {
	lex := lexicontest.Open(t)
	for _, token := range parse(t, lex, "Nguyen rizz tomorow Xiaoming's Siobhan") {
		if !token.Guessed || len(token.Readings) == 0 {
			t.Errorf("%s: got guessed %t and %d readings, want a guess", token.Text, token.Guessed, len(token.Readings))
		}
	}
	for _, token := range parse(t, lex, "the BBC, NASA, XQJ, Lee's automobile's colourless zebras blogged 1990s 20°C 9th 11/12/2013 £3bn") {
		if token.Guessed {
			t.Errorf("%s: got a guess, want a known reading", token.Text)
		}
	}
}

func TestWhatIsNotEnglishIsSkippedInASentence(t *testing.T) {
	tokens := parse(t, lexicontest.Open(t), "Say 你好 😀 — to me")
	for i, want := range []bool{true, false, false, false, true, true} {
		if got := len(tokens[i].Readings) > 0; got != want || tokens[i].Function != (i > 3) {
			t.Errorf("%s: got said %t and function %t, want %t and %t", tokens[i].Text, got, tokens[i].Function, want, i > 3)
		}
	}
}

func checkInvariants(t rapid.TB, lex *lexicon.Lexicon, text string) {
	for _, line := range prompt.Lines(lex, text) {
		if line.Text == "" {
			t.Fatalf("%q: got an empty line %d, want it left out", text, line.Number)
		}
	}
	tokens, err := prompt.Parse(lex, text)
	if err != nil {
		if errors.Is(err, prompt.ErrNothingToSay) && strings.ContainsAny(text, "abcxyz0123456789") && !strings.ContainsAny(text, "<_ə[*") {
			t.Fatalf("%q: got %v, want something to say", text, err)
		}
		return
	}
	typed := prompt.Split(text)
	if len(tokens) != len(typed) {
		t.Fatalf("%q: got %d tokens, want %d", text, len(tokens), len(typed))
	}
	for i, token := range tokens {
		if len(token.Readings) > variant.Max || !strings.Contains(typed[i], "{") && token.Text != typed[i] {
			t.Fatalf("got %q with %d readings, want %q with at most %d", token.Text, len(token.Readings), typed[i], variant.Max)
		}
		for _, r := range slices.Concat(token.Readings, token.Rivals) {
			if len(r.Sounds) == 0 || !r.Sounds[0].WordStart && (i == 0 || !tokens[i-1].Broken) || slices.ContainsFunc(r.Sounds, func(s phone.Sound) bool { return s.Phone == phone.None || s.IPA == "" }) {
				t.Fatalf("%q: got the reading %+v, want whole sounds that start a word", token.Text, r)
			}
		}
	}
}

func TestAnyMixOfWhatTeachersTypeGivesWholeReadings(t *testing.T) {
	lex := lexicontest.Open(t)
	pieces := strings.Split("0|1|2|12|30|00|1999|000|:|.|,|/|-|'|$|£|%|°|+|#|½|²|(|)|st|th|s|m|km|am|pm|a|A|I|X|St|Dr|May|million|the|read|record|BBC|é|好|{|}|{AA1}|[|]|_|*|<b>|\n|Tom|w|not|is|ə|\"| | | ", "|")
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			checkInvariants(t, lex, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), ""))
		}
	})
}

func FuzzParse(f *testing.F) {
	lex := lexicontest.Open(f)
	for _, seed := range []string{"Dr. Lee paid $260 million at 3:45 pm on 12/05/2020.", "a{AH0}'s b{ˈbiː}-c", "1½ km² -.5% 5'10\" +44(0)20-7946-0958", "Henry VIII's U.S. a@b.com"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkInvariants(t, lex, text) })
}

func BenchmarkParseSentence(b *testing.B) {
	lex := lexicontest.Open(b)
	for b.Loop() {
		parse(b, lex, "I think the ship will leave before the light goes.")
	}
}

func BenchmarkParsePassage(b *testing.B) {
	lex := lexicontest.Open(b)
	var words []string
	for _, p := range slices.Concat(assets.Passages(), assets.Sentences()) {
		words = append(words, strings.Fields(p.Text)...)
	}
	for name, n := range map[string]int{"2,000 words": 2000, "an hour": 12_000} {
		text := strings.Join(slices.Repeat(words, 3)[:n], " ")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				parse(b, lex, text)
			}
		})
	}
}
