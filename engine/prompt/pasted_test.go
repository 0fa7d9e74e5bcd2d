package prompt_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/lexicon"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/phone"
	"clearsay/engine/prompt"
)

// sayings returns the phones of each way to say a text's words, one word after another.
func sayings(t *testing.T, lex *lexicon.Lexicon, said string) (words [][]string) {
	t.Helper()
	for _, token := range parse(t, lex, said) {
		words = append(words, allPhones(token.Readings))
	}
	return words
}

// accepts reports whether the tokens can be said as the words, with nothing left out that is expected.
func accepts(tokens []prompt.Token, words [][]string) bool {
	// A state is the next word, and the phones of the one before that no token has had yet.
	type state struct {
		word int
		rest string
	}
	var feed func(s state, phones string) []state
	feed = func(s state, phones string) (after []state) {
		rest, whole := strings.CutPrefix(s.rest, phones)
		if whole {
			return []state{{s.word, rest}}
		}
		phones, fits := strings.CutPrefix(phones, s.rest)
		if !fits || s.word == len(words) {
			return nil
		}
		for _, form := range words[s.word] {
			after = append(after, feed(state{s.word + 1, form + " "}, phones)...)
		}
		return after
	}
	states := map[state]bool{{}: true}
	for _, token := range tokens {
		next := map[state]bool{}
		for s := range states {
			if !token.Expected() || token.Alternatives > 0 {
				next[s] = true
			}
			for _, phones := range allPhones(token.Readings) {
				for _, after := range feed(s, phones+" ") {
					next[after] = true
				}
			}
		}
		states = next
	}
	return states[state{word: len(words)}]
}

// checkSayings takes lines of a typed text, with ⏎ for a line break, then ways to say it and, after a "!", ways not to.
// Nothing in the text may be guessed.
func checkSayings(t *testing.T, lines string) {
	t.Helper()
	lex := lexicontest.Open(t)
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		fields := strings.Split(strings.TrimSpace(line), " | ")
		tokens := parse(t, lex, strings.ReplaceAll(fields[0], "⏎", "\n"))
		for _, token := range tokens {
			if token.Guessed && !token.Optional {
				t.Errorf("%s: got %s guessed, want it known", fields[0], token.Text)
			}
		}
		for _, said := range fields[1:] {
			said, refused := strings.CutPrefix(said, "!")
			if accepts(tokens, sayings(t, lex, said)) == refused {
				t.Errorf("%s: got %q accepted: %t, want %t", fields[0], said, refused, !refused)
			}
		}
	}
}

func TestWhatNobodySaysAloudIsNotExpected(t *testing.T) {
	checkSayings(t, `
		Tom: Where is it?⏎Anna: Over there. | where is it over there | Tom where is it Anna over there | !is it over there
		A: Hello.⏎B: Hi. | hello hi
		WAITER: Ready?⏎MRS. LEE (smiling): Yes. | ready yes
		Shop assistant: Can I help?⏎Customer 2: No. | can I help no
		Wolf: Come in.⏎Little Pig: No. | come in no
		**Tom:** Hi there. **Anna**: Hello. | hi there hello
		Tom:Hello there. | hello there | Tom hello there
		1. Tom: (sighs) Hello. | hello
		I lost my keys. (sighs) Can you help? [Phone rings] | I lost my keys can you help | I lost my keys sighs can you help phone rings
		Well (laughs) maybe. (He leaves the room.) Bye. *sighs* | well maybe bye
		Hello. (looking at the menu) Soup, please. | hello soup please
		Bees make honey.[12] They live in hives.² | bees make honey they live in hives | bees make honey twelve they live in hives two | !bees make they live in hives
		It is old[1][2] and big.[citation needed] Yes¹⁴, it is.[a] | it is old and big yes it is
		Bees make honey.12 They fly.<sup>3</sup> | bees make honey they fly
		Sleep helps (Smith et al., 2019) us learn (3). | sleep helps us learn
		1. Open it.⏎2. Feed the cat. | open it feed the cat | one open it two feed the cat | number one open it number two feed the cat
		1. Open it. 2. Feed the cat. | open it feed the cat
		a) Open it⏎b) May I go⏎(iii) Sit | open it may I go sit
		A. Open it.⏎B. Shut it. | open it shut it
		1 Open it.⏎2 Shut it. | open it shut it
		1.Open it.⏎+ Shut it | open it shut it
		0:05 Welcome back.⏎0:09 Today we bake. | welcome back today we bake
		0:05⏎welcome back⏎1:10⏎today we bake | welcome back today we bake
		[00:01:15] Hello. 12:34 Goodbye. | hello goodbye
		1⏎00:00:01,000 --> 00:00:04,000⏎Hello there. | hello there
		The soup is <b>too hot</b> to eat.<br> | the soup is too hot to eat | !the soup is hot to eat
		<p class="a b">Fish &amp; chips&nbsp;now.</p><p>See <a href="http://example.com/a">this</a>.</p> | fish and chips now see this
		Look at [the map](http://example.com/map) first. | look at the map first | !look at the first
		## A **big** _red_ __bus__ ![a photo](bus.png) | a big red bus
		island /ˈaɪlənd/ n. We live on it. | island we live on it | island island noun we live on it | !we live on it
		bed /bed/ noun⏎ice cream UK /ˌaɪs ˈkriːm/ [C] | bed ice cream
		thought [θɔːt] n.⏎quick adj. fast | thought quick fast
		borrow (v.), careful (adj.), ladder (n.) | borrow careful ladder | borrow verb careful adjective ladder noun | !borrow ladder
		give up (phr. v.), mice (n, pl), run(v) | give up mice run
		Tom – Where is it?⏎Anna – Over there. | where is it over there
		Q1. What is it?⏎Q2. Where is it? | what is it where is it
		0:05 - 0:09 Hello there 0:12 and welcome | hello there and welcome
		1:05 so we bake⏎1:12 and we eat | so we bake and we eat
		cat (kæt) n. A pet. | cat a pet
		(sighs) | sighs`)
}

func TestOrdinaryTextIsStillExpected(t *testing.T) {
	checkSayings(t, `
		My brother (who is ten) swims. | my brother who is ten swims | !my brother swims
		We left. (It was late.) Then we slept. | !we left then we slept
		He was born there (in 1990). | !he was born there
		I like it (a lot). | !I like it
		Note: The shop is shut. | note the shop is shut | !the shop is shut
		Warning: Wet floor.⏎Remember: Walk slowly. | !wet floor remember walk slowly | !warning wet floor walk slowly
		Advice: Sleep well. | !sleep well
		I said this to Tom: Go home. | !I said this to go home
		We meet at 8:30. | !we meet at
		8:30 is too early. | !is too early
		9:00 Music⏎10:30 History | !music history
		3:45 pm | !pm
		20 cats sat. | !cats sat
		How old is he? 12. And you? | !how old is he and you
		J. Smith came. | !Smith came
		It is 5 m² or x². | it is five square meters or x squared
		3 < 5 and 7 > 2 | three is less than five and seven is greater than two
		I love *music* a lot. | !I love a lot
		Brown v. Board | !Brown Board
		a well-⏎known man | a well known man
		pre- and post-war | pre and post war
		She said "I am 15" to me. | she said I am fifteen to me
		He is ill and well. | !he is I'll and well | !he is ill and wheel
		The sun sat on Jan. | !the Sunday sat on Jan | !the sun Saturday on Jan
		go/went/gone | go went gone | !go`)
}

func TestWordsMaySpanTokens(t *testing.T) {
	checkSayings(t, `
		a beau-⏎tiful after-⏎noon in the moun-⏎tains. | a beautiful afternoon in the mountains | !a beau afternoon in the mountains
		some infor- mation | some information
		He would not go, and it is late. | he wouldn't go and it's late | !he would go and it's late
		I will not, do not and can not. | I won't don't and can't | !I will do and can
		They are sure we have won, and I will say she had. | they're sure we've won and I'll say she had
		You are kind and Tom is not. | you're kind and Tom isn't | you are kind and Tom's not
		They won't sell, I'd say, and it's been fine. | they will not sell I would say and it has been fine | !they will sell I'd say and it's been fine
		I can't. Tom's coming. | I cannot Tom is coming`)
}

func TestShorthandIsSaidInFull(t *testing.T) {
	checkSayings(t, `
		on Mon and Wed from Jan to Apr. | on Monday and Wednesday from January to April | !on Sunday and Wednesday from January to April
		Open Mon-Fri, Sat and Sun, Sept–Dec. | open Monday to Friday Saturday and Sunday September to December
		Tues, Thurs, Aug, Oct, Nov, Feb | Tuesday Thursday August October November February
		in Austin, TX with her son | in Austin Texas with her son | in Austin T X with her son
		Portland, OR and Miami, Fla. and NY | Portland Oregon and Miami Florida and New York
		a to-MA-to and a ba-na-na, com-PU-ter | a tomato and a banana computer | !a potato and a banana computer
		The doc·tor is in the hos‧pi‧tal, el.e.phant. | the doctor is in the hospital elephant
		Ask him/her to wait. | ask him to wait | ask her to wait | ask him or her to wait | !ask me to wait | !ask to wait
		Ask him / her to wait. | ask him to wait | ask her to wait | ask him or her to wait | !ask me to wait
		Bring your book(s) or box(es) if (s)he asks. | bring your book or boxes if she asks | bring your books or box if he asks
		Im late, so Ill go. Dont wait, were fine. | I'm late so I'll go don't wait we're fine
		Ive said theyre here and she cant. | I've said they're here and she can't
		It is 8' high and 15" wide. | it is eight feet high and fifteen inches wide | !it is eight meters high and fifteen inches wide
		a 1′ gap and 2.5″ nails | a one foot gap and two point five inch nails
		tea w/ milk, w/o sugar, b/c I can | tea with milk without sugar because I can
		Lend sth to sb. | lend something to somebody | lend something to someone | !lend nothing to anybody
		Take sb's hand and thank sb/sth. | take somebody's hand and thank somebody or something
		It lasted 1939–45. | it lasted nineteen thirty nine to nineteen forty five | it lasted from nineteen thirty nine to nineteen forty five | it lasted nineteen thirty nine to forty five
		in 1998-02 | in nineteen ninety eight to two thousand and two
		It ended 3-0, then 2–2. | it ended three nil then two all | it ended three to nothing then two two | !it ended three four then two all
		0.5 and 0 | nought point five and zero
		a dan`+"\ufffe"+`gerous road | a dangerous road | !a beautiful road`)
}

func TestAGapTakesAnyAnswer(t *testing.T) {
	lex := lexicontest.Open(t)
	for text, want := range map[string]string{
		"I go by ____ every day.":   "eeeGee",
		"She (1) ______ (go) home.": "eoG-e",
		"I like ........ and w__k":  "eeGeG",
		"My name is … and ---":      "eeeGeG",
		"Well... I wonder…":         "eee",
	} {
		var got strings.Builder
		for _, token := range parse(t, lex, text) {
			switch {
			case token.Gap:
				got.WriteString("G")
			case token.Expected():
				got.WriteString("e")
			case token.Optional:
				got.WriteString("o")
			default:
				got.WriteString("-")
			}
		}
		if got.String() != want {
			t.Errorf("%q: got %s, want %s", text, &got, want)
		}
	}
}

// starred checks that a property holds for just the tokens that have a ^ before them.
func starred(t *testing.T, property string, has func(prompt.Token) bool, texts ...string) {
	t.Helper()
	lex := lexicontest.Open(t)
	for _, text := range texts {
		for i, token := range parse(t, lex, strings.ReplaceAll(text, "^", "")) {
			want := strings.HasPrefix(strings.Fields(text)[i], "^")
			if has(token) != want {
				t.Errorf("%q: got %s %t for %s, want %t", text, property, !want, token.Text, want)
			}
		}
	}
}

func TestPeoplesNames(t *testing.T) {
	starred(t, "name", func(t prompt.Token) bool { return t.Name },
		"My name is ^David and I am a nurse.",
		"^Maria met Mr. ^Baker and ^Kowalski in London on Monday.",
		"^Nguyen is here. ^Michael ^Brown speaks English. ^Anna's dog barks.",
		"Will you mark it? Elephants are big. Gulls fly. ^Mark is late.",
		"I saw ^Rose and ^Hope in May, near the Thames.",
		"Hello, I'm ^Jorge. MY NAME IS ^DAVID")
}

func TestAPauseIsFreeAtALinesEndButNotAtAWrap(t *testing.T) {
	starred(t, "a free pause", func(t prompt.Token) bool { return t.MayPause },
		"The ^Harbour\nBoats are coming ^home\r\nGulls fly over the ^water\nLights shine in the town",
		"And miles and miles to go before I ^sleep\nand dream of home.",
		"One ^line<br> Another line",
		"When the rain had stopped we walked over the bridge to the\nstation, and there we waited for an hour or more until my\nbrother came.",
		"I go ^by ^____ every day.")
}

func TestBothStressesAreRightWhereSpeakersUseBoth(t *testing.T) {
	lex := lexicontest.Open(t)
	for _, text := range []string{"we export", "an invite", "my address", "the research", "they research", "an adult", "we researched", "an increase"} {
		places := map[int]bool{}
		for _, r := range parse(t, lex, text)[1].Readings {
			before := r.Sounds[:slices.IndexFunc(r.Sounds, func(s phone.Sound) bool { return s.Stress == phone.Primary })]
			places[len(slices.DeleteFunc(slices.Clone(before), func(s phone.Sound) bool { return !s.Phone.IsVowel() }))] = true
		}
		if !places[0] || !places[1] {
			t.Errorf("%s: got the stress after %v syllables, want 0 and 1", text, places)
		}
	}
}

//nolint:misspell // the typing errors are the point
func TestAGuessHasItsPlausibleReadingsAndNoOtherWord(t *testing.T) {
	checkReadings(t, `
		tomorow | T AH M AA R OW
		hopsital | HH AA S P IH T AH L
		wht | W AH T
		rizz | R IH Z | !F IH Z | !R IH T S
		Adebayo | AA D EH B AA Y OW`)
	starred(t, "guessed", func(t prompt.Token) bool { return t.Guessed }, "unfriendliness smartwatches rewatched microplastics godlike agreeably omelettes ^hopsital")
}

func TestMarkupAndAsidesChangeNoExpectedWord(t *testing.T) {
	lex := lexicontest.Open(t)
	expected := func(text string) (all []string) {
		for _, token := range parse(t, lex, text) {
			if token.Expected() {
				all = append(all, phones(token.Readings[0]))
			}
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(list string) string { return rapid.SampledFrom(strings.Split(list, "|")).Draw(t, "piece") }
		var plain, typed []string
		for range rapid.IntRange(1, 4).Draw(t, "lines") {
			word := pick("bread|the door|twenty eggs")
			plain = append(plain, "We want "+word+" now.")
			typed = append(typed, pick("|1. |b) |- |0:05 ")+pick("|Tom: |**Anna:** |A: ")+pick("|(sighs) |[Music] ")+"We want "+
				fmt.Sprintf(pick("%s|<i>%s</i>|**%s**|[%s](a.html)|%s[3]|%s (n.)"), word)+" now."+pick("|²|[12]| (laughs)|<br>"))
		}
		text := strings.Join(typed, pick("\n|\r\n|\n\n"))
		want := expected(strings.Join(plain, " "))
		var byLine []string
		for _, line := range prompt.Lines(lex, text) {
			byLine = append(byLine, expected(line.Text)...)
		}
		if !slices.Equal(expected(text), want) || !slices.Equal(byLine, want) {
			t.Fatalf("%q: got %q, and line by line %q, want %q", text, expected(text), byLine, want)
		}
	})
}

func TestGuessingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := prompt.ParseContext(ctx, lexicontest.Open(t), "blorf glimp")
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
