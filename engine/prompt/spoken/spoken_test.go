package spoken_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/engine/lexicon"
	"clearsay/engine/lexicon/lexicontest"
	"clearsay/engine/prompt/spoken"
)

// ways returns every way to say a text, the usual one first.
func ways(lex *lexicon.Lexicon, text string) []string {
	var tokens []spoken.Token
	for field := range strings.FieldsSeq(text) {
		tokens = append(tokens, spoken.Fold(field))
	}
	all := []string{""}
	for i := range tokens {
		var longer []string
		for _, wording := range spoken.Read(lex, tokens, i) {
			for _, start := range all {
				longer = append(longer, strings.TrimSpace(start+" "+wording))
			}
		}
		if longer != nil {
			all = longer
		}
	}
	return all
}

// Each line has what is typed, the usual way to say it, other accepted ways, and after a "!" a way that is not.
const readings = `
8:00 | eight o'clock | eight | !eight zero zero
8:00 am | eight a. m. | eight o'clock in the morning | !eight am
3:45 pm | three forty five p. m. | quarter to four p. m. | a quarter to four in the afternoon | !quarter to three p. m.
3:45pm | three forty five p. m. | quarter to four p. m.
7 P.M. | seven p. m.
9am-5pm | nine a. m. to five p. m.
12:45 | twelve forty five | quarter to one
15:30 | fifteen thirty | three thirty | half past three
6:05 | six oh five | five past six
10:50 | ten fifty | ten to eleven
09:15 | nine fifteen | quarter past nine | oh nine fifteen
at 7.30 | at seven thirty | at half past seven
8:00 o'clock | eight o'clock
I am 5 | i am five
1st, 22nd, 3rd, 12th, 40th | first twenty second third twelfth fortieth
101st | one hundred and first | hundred and first
1999 | nineteen ninety nine | one thousand nine hundred and ninety nine | one thousand nine hundred ninety nine | nineteen hundred and ninety nine
1905 | nineteen oh five
1900 | nineteen hundred
2000 | two thousand
2005 | two thousand and five | two thousand five | twenty oh five
2024 | twenty twenty four | two thousand and twenty four
1990-1995 | nineteen ninety to nineteen ninety five
1990s | nineteen nineties
the '80s | the eighties
1800's | eighteen hundreds
2000s | two thousands
2,500 | two thousand five hundred | twenty five hundred
1,000,000 | one million | a million
10 000 | ten thousand
2 500 | two thousand five hundred
3 000 000 | three million
1.000.000 | one million
3,5 | three point five
4.50 | four point five zero | four fifty
$.50 | fifty cents
1999's | nineteen ninety nine's
re-enter | reenter
AT THE UN | at the u. n.
100 | one hundred | a hundred
room 101 | room one hundred and one | room one oh one | room a hundred and one
3.14 | three point one four | three point fourteen
0.5 | zero point five | point five | nought point five
.25 | point two five
2.5 | two point five | two and a half
-5 | minus five | negative five
0 | zero | oh | nil
007 | zero zero seven | double oh seven
50% | fifty percent
50 % | fifty percent
10–20% | ten to twenty percent
10 - 20 | ten to twenty
3-0 | three nil | three to zero
$260 million | two hundred and sixty million dollars | two hundred sixty million dollars | !two hundred sixty dollars million
$1.5bn | one point five billion dollars
£3m | three million pounds
$1 million | one million dollars | a million dollars
£4.50 | four pounds fifty | four pounds and fifty pence | four fifty | four pounds fifty p.
$19.99 | nineteen dollars ninety nine | nineteen ninety nine | nineteen dollars and ninety nine cents
$0.99 | ninety nine cents
$1 | one dollar | a dollar | !one dollars
$5.00 | five dollars
a $5 bill | a five dollar bill
20€ | twenty euros
20 € | twenty euros
50p | fifty pence | fifty p.
1/2 | a half | one half | half
¾ | three quarters | three fourths
2/3 | two thirds
1½ | one and a half
2 1/2 | two and a half
24/7 | twenty four seven
5 km | five kilometers
1 kg | one kilogram | one kilo
a 5km run | a five kilometer run
20°C | twenty degrees celsius | twenty degrees
-3 °F | minus three degrees fahrenheit
60 mph | sixty miles per hour | sixty miles an hour
80 km/h | eighty kilometers per hour
30 m² | thirty square meters
5'10" | five foot ten
5G | five g.
a 10-year-old | a ten year old
555-1234 | five five five one two three four | double five five one two three four
020 7946 0958 | zero two zero seven nine four six zero nine five eight | oh two oh seven nine four six oh nine five eight
(212) 555-0142 | two one two five five five zero one four two
1-800-555-0199 | one eight zero zero five five five zero one nine nine | one eight hundred five five five oh one nine nine
call 911 | call nine one one
May 5 | may fifth | may the fifth
5 May | the fifth of may | fifth may
the 5th of May | the fifth of may
Jan. 3, 2021 | january third twenty twenty one
you may 5 | you may five
12/05/2020 | december fifth twenty twenty | the twelfth of may twenty twenty
25.12.1999 | december twenty fifth nineteen ninety nine | the twenty fifth of december nineteen ninety nine
2020-05-12 | may twelfth twenty twenty | !december fifth twenty twenty
Dr. Lee met Mrs. Wu on Baker St. | doctor lee met mrs wu on baker street | !drive lee met mrs wu on baker street | !doctor lee met mrs wu on baker saint
to St. Paul | to saint paul | !to street paul
on Elm Dr. today | on elm drive today
Yesterday Dr. Lee left | yesterday doctor lee left
Mr Smith Jr. | mister smith junior
Prof. Chen vs. Mt. Fuji | professor chen versus mount fuji
e.g. tea, etc. | for example tea etcetera | e. g. tea etcetera
No. 5 | number five
I said no. | i said no
#1 | number one
We sat. The sun. | we sat the sun
J.K. Rowling | j. k. rowling
the U.S. army | the u. s. army
WE CALL IT BEAR | we call it bear | !we call i. t. bear
TELL US A STORY | tell us a story
the US and IT | the u. s. and i. t.
the BBC | the bbc | the b. b. c.
NASA | nasa
an XQJ | an x. q. j.
two XQJs | two x. q. j.'s
it is VERY good | it is very good
vitamin A | vitamin a.
level B2 | level b. two
COVID-19 | covid nineteen
R&D | r. and d.
salt & pepper | salt and pepper
2 + 2 = 4 | two plus two equals four
3 x 4 | three times four
and/or | and or
Henry VIII | henry the eighth
World War II | world war two
World War I | world war one
I told Mary I was late | i told mary i was late
ann@example.com | ann at example dot com
www.example.org | w. w. w. dot example dot org
rock 'n' roll | rock 'n roll
“Wasn’t” well—maybe café naïve… | wasn't well maybe cafe naive
'quoted' (boys') | quoted boys
ﬁne Ｗide | fine wide
hello你好 😀 — | hello
`

func TestReadings(t *testing.T) {
	lex := lexicontest.Open(t)
	for line := range strings.Lines(strings.TrimSpace(readings)) {
		fields := strings.Split(strings.TrimSpace(line), " | ")
		got := ways(lex, fields[0])
		if got[0] != fields[1] {
			t.Errorf("%s: got %q first, want %q", fields[0], got[0], fields[1])
		}
		for _, way := range fields[2:] {
			if way, refused := strings.CutPrefix(way, "!"); slices.Contains(got, way) == refused {
				t.Errorf("%s: got %q, want %q among them: %t", fields[0], got, way, !refused)
			}
		}
	}
}

func TestANumberReadsBackToItsValue(t *testing.T) {
	lex := lexicontest.Open(t)
	values := map[string]int{"hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
	for i, word := range strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen") {
		values[word] = i + 1
	}
	for i, word := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		values[word] = 20 + 10*i
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.IntRange(1, 1e15-1).Draw(t, "number")
		said := ways(lex, "$"+strconv.Itoa(want))[0]
		total, group := 0, 0
		for word := range strings.FieldsSeq(said) {
			switch n := values[word]; {
			case n >= 1000:
				total, group = total+group*n, 0
			case n == 100:
				group *= n
			default:
				group += n
			}
		}
		if got := total + group; got != want {
			t.Fatalf("%q: got %d, want %d", said, got, want)
		}
	})
}
