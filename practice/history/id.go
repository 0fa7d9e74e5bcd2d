package history

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
)

var idForm = regexp.MustCompile(`^[A-Z2-7]{26,52}$`)

// ValidID reports whether an ID from another computer is of the form made here, which is safe in a file name.
func ValidID(id string) bool { return idForm.MatchString(id) }

// DeriveID returns an ID that depends on its parts alone, so that adding the same thing twice keeps one.
func DeriveID(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return base32.StdEncoding.EncodeToString(sum[:])[:26]
}
