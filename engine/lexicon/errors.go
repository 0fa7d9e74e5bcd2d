package lexicon

import "fmt"

// Notation is a way to write sounds.
type Notation string

// The notations.
const (
	ARPAbet Notation = "arpabet"
	IPA     Notation = "ipa"
)

// SymbolError reports a symbol that is no English sound.
type SymbolError struct {
	Symbol   string
	Notation Notation
}

func (e *SymbolError) Error() string {
	if e.Notation == IPA {
		return fmt.Sprintf("%q is not an English sound in IPA", e.Symbol)
	}
	return fmt.Sprintf("%q is not an ARPAbet sound", e.Symbol)
}
