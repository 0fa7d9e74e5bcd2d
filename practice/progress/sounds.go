package progress

import (
	"math"
	"time"

	"clearsay/engine/phone"
)

// RecentTries is how many of a sound's latest tries its place on the map rests on, so that old errors fade. All the
// tries of one word on one day count as one.
const RecentTries = 30

const (
	// minWords keeps a slip in one or two words from naming a sound weak, and one or two hits from naming it strong.
	minWords = 3
	// maxDays is the most days that one word counts for.
	maxDays = 2
	// rightWords is how many rightly said words every sound starts with, which shrinks thin evidence.
	rightWords = 2
	// A habit is fair from the evidence of about one wrong try in nine, and weak from that of about one in four.
	fairHabit, weakHabit = 0.35, 0.8
	// doubtful is the evidence from which a word supports a habit.
	doubtful = 0.5
	// beyondChance is how many standard errors from right speech a habit must be. A learner has 39 sounds, so chance
	// alone would often pass a lower bar.
	beyondChance = 2
)

// Strength is a sound's place on the map.
type Strength uint8

// The strengths. Untried is a sound with too few tries to tell.
const (
	Untried Strength = iota
	Weak
	Fair
	Strong
)

// Sound is a learner's recent record on one sound.
type Sound struct {
	Phone phone.Phone
	// Count has every try, repeats too.
	Count
	// Words and Days count the distinct words and days among the tries.
	Words, Days int
	// Habit is the pooled evidence of an error, on the scale of Try.Evidence.
	Habit float64

	// doubted counts the words that support a habit, and certainty is the habit in standard errors.
	doubted   int
	certainty float64
}

// Strength places the sound on the map.
func (s Sound) Strength() Strength {
	switch {
	case s.Words < minWords:
		return Untried
	case s.Habit < fairHabit:
		return Strong
	case s.certainty < beyondChance || s.doubted < minWords-1:
		return Untried
	case s.Habit < weakHabit || s.doubted < minWords:
		return Fair
	}
	return Weak
}

// Pool gathers a learner's tries of one sound, newest first. It finds a steady habit that no single word proves: the
// evidence of right speech averages out to 0, and that of a habit does not. The zero value is empty.
type Pool struct {
	count Count
	// words has each word's tries by day, and order the words as they came.
	words     map[string][]occasion
	order     []string
	occasions int
}

// An occasion is the tries of one word on one day.
type occasion struct {
	day   time.Time
	tries int
	sum   float64
}

// Add adds a try that was made at a time. Once the pool has RecentTries it reports false, and takes no more.
func (p *Pool) Add(t Try, at time.Time) bool {
	day, days := DayOf(at), p.words[t.Word]
	if len(days) == 0 || !days[len(days)-1].day.Equal(day) {
		if p.occasions == RecentTries {
			return false
		}
		if len(days) == maxDays {
			// A word that is said every day must not push the other words out.
			return true
		}
		if len(days) == 0 {
			p.order = append(p.order, t.Word)
		}
		if p.words == nil {
			p.words = map[string][]occasion{}
		}
		days = append(days, occasion{day: day})
		p.words[t.Word] = days
		p.occasions++
	}
	days[len(days)-1].tries++
	days[len(days)-1].sum += t.Evidence
	p.count.Add(t)
	return true
}

// Sound returns what the tries say.
func (p *Pool) Sound(of phone.Phone) Sound {
	s := Sound{Phone: of, Count: p.count, Words: len(p.words)}
	if s.Words == 0 {
		return s
	}
	days := map[int64]bool{}
	var sum, squaredWeights float64
	for _, word := range p.order {
		evidence, weight := 0.0, float64(len(p.words[word]))
		for _, o := range p.words[word] {
			days[o.day.Unix()] = true
			evidence += o.sum / float64(o.tries)
		}
		if evidence/weight >= doubtful {
			s.doubted++
		}
		sum += evidence
		// One word's days are not independent evidence, so its variance grows with the square of their number.
		squaredWeights += weight * weight
	}
	s.Days = len(days)
	s.Habit = sum / float64(p.occasions+rightWords)
	s.certainty = sum / math.Sqrt(squaredWeights)
	return s
}
