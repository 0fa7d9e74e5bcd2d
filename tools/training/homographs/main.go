// Homographs fits the tagger that picks a homograph's reading, and writes its weights. Run it in the checkout's root.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"clearsay/engine/lexicon"
	"clearsay/engine/prompt/homograph"
	"clearsay/models"
)

//go:embed sentences.txt
var sentences string

const (
	weightsFile = "engine/prompt/homograph/weights.txt"
	// decay is the weight of the L2 penalty against the sum of the examples' losses.
	decay  = 0.1
	rounds = 400
	folds  = 5
	// smallest is the least weight that is worth a line in the file.
	smallest = 0.03
)

type example struct {
	features []string
	verb     float64
}

func main() {
	lex, err := lexicon.Open(models.Dir("bin/models"))
	if err != nil {
		log.Fatal(err)
	}
	var examples []example
	for _, e := range homograph.Examples(sentences) {
		examples = append(examples, example{homograph.Features(lex, e.Sentence, e.At), e.Verb})
	}
	crossValidate(examples)
	model := fit(examples)
	var out strings.Builder
	for _, feature := range slices.Sorted(maps.Keys(model)) {
		if math.Abs(model[feature]) >= smallest {
			fmt.Fprintf(&out, "%.2f\t%s\n", model[feature], feature)
		}
	}
	err = os.WriteFile(weightsFile, []byte(out.String()), 0o600)
	if err != nil {
		log.Fatal(err)
	}
}

// fit minimises the penalised cross-entropy by AdaGrad over all the examples at once, so it needs no random order.
func fit(examples []example) homograph.Model {
	const rate = 0.5
	model, squares := homograph.Model{}, map[string]float64{}
	for range rounds {
		gradient := map[string]float64{}
		for _, e := range examples {
			miss := model.Verb(e.features) - e.verb
			for _, f := range e.features {
				gradient[f] += miss
			}
		}
		for f, g := range gradient {
			g += decay * model[f]
			squares[f] += g * g
			model[f] -= rate * g / math.Sqrt(squares[f]+1e-9)
		}
	}
	return model
}

// crossValidate prints how the tagger does on each fifth of the examples when it is fitted to the rest.
func crossValidate(examples []example) {
	var single, likelier, settled, rejected int
	for fold := range folds {
		var rest []example
		for i, e := range examples {
			if i%folds != fold {
				rest = append(rest, e)
			}
		}
		model := fit(rest)
		for i := fold; i < len(examples); i += folds {
			p, want := model.Verb(examples[i].features), examples[i].verb
			sure, right := max(p, 1-p) > homograph.Sure, want != 0.5 && (p > 0.5) == (want == 1)
			single, likelier = single+count(want != 0.5), likelier+count(right)
			settled, rejected = settled+count(sure && right), rejected+count(sure && !right)
		}
	}
	log.Printf("cross-validated on %d words, %d with one reading: it comes first in %d and alone in %d; a right one is rejected in %d",
		len(examples), single, likelier, settled, rejected)
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
