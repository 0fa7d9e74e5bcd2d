package messages

import (
	"cmp"
	"fmt"
	"log"
	"strings"
	"unicode"
	"unicode/utf8"

	"clearsay/engine/result"
)

// The names that no ordinary gap may have.
const (
	codeGap  = "Code"
	causeGap = "Cause"
	kindGap  = "Kind"
)

// unexpected is the code of an error that the catalogue has no words for.
const unexpected = "unexpected"

// fault is an error that users meet.
type fault struct {
	code        string
	gaps        map[string]string
	cause, kind error
}

// Fault returns an error that the catalogue words, under "error." and the code. The rest are pairs: the name of a gap,
// and its value. Two names take an error: "Cause" is wrapped and fills a gap, and "Kind" is only matched by errors.Is.
func Fault(code string, pairs ...any) error { return newFault(code, pairs...) }

func newFault(code string, pairs ...any) *fault {
	f := &fault{code: code, gaps: map[string]string{}}
	for i := 0; i+1 < len(pairs); i += 2 {
		name, value := fmt.Sprint(pairs[i]), pairs[i+1]
		switch name {
		case causeGap:
			f.cause, _ = value.(error)
		case kindGap:
			f.kind, _ = value.(error)
		default:
			f.gaps[name] = fmt.Sprint(value)
		}
	}
	return f
}

// Error words the fault with every detail of its cause, for the command line and the log.
func (f *fault) Error() string {
	a := argsOf(f.gaps)
	if f.cause != nil {
		a[causeGap] = f.cause.Error()
	}
	return cmp.Or(text("error."+f.code, a), f.code)
}

func (f *fault) Unwrap() error { return f.cause }

func (f *fault) Is(target error) bool { return target == f.kind }

// Error words an error for the window, as a sentence. A cause that the catalogue does not know gets one general
// message, and goes to the log.
func Error(err error) string {
	_, gaps := Failure(err)
	return sentence(wordFault(gaps, "", func(string) string {
		log.Print(err)
		return text("error.general", nil)
	}))
}

// Failure returns an error as a result's reason, which can be stored and worded later. The gaps of a cause have
// "Cause." before their names.
func Failure(err error) (result.Reason, map[string]string) {
	gaps := map[string]string{}
	for prefix := ""; err != nil; prefix += causeGap + "." {
		f := recognise(err)
		if f == nil {
			f = newFault(unexpected, "Detail", err)
		}
		gaps[prefix+codeGap] = f.code
		for name, value := range f.gaps {
			gaps[prefix+name] = value
		}
		err = f.cause
	}
	return result.Failed, gaps
}

// maxCauses bounds the chain of causes in a stored reason, which may come from another computer.
const maxCauses = 10

// wordFault words the fault whose gaps have a prefix. Unknown words an unexpected error, given its own text.
func wordFault(gaps map[string]string, prefix string, unknown func(detail string) string) string {
	code := gaps[prefix+codeGap]
	if code == unexpected {
		return unknown(gaps[prefix+"Detail"])
	}
	a := args{}
	for name, value := range gaps {
		name, ok := strings.CutPrefix(name, prefix)
		if ok {
			a[name] = value
		}
	}
	causePrefix := prefix + causeGap + "."
	if gaps[causePrefix+codeGap] != "" && strings.Count(prefix, ".") < maxCauses {
		a[causeGap] = wordFault(gaps, causePrefix, unknown)
	}
	return text("error."+code, a)
}

// sentence gives a message a capital and a full stop.
func sentence(message string) string {
	// A message may start with a file's name, which keeps its spelling.
	firstWord, _, _ := strings.Cut(message, " ")
	if message != "" && !strings.ContainsAny(firstWord, `./\:`) {
		first, size := utf8.DecodeRuneInString(message)
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	last, _ := utf8.DecodeLastRuneInString(message)
	if !strings.ContainsRune(".?!", last) {
		message += "."
	}
	return message
}
