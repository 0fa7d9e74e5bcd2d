package result

import (
	"encoding/json"
	"fmt"
)

// Version is the number of the stored form. Version 1 wrote no number, and held English in place of codes.
const Version = 2

// fields is a Result without its JSON methods.
type fields Result

// MarshalJSON returns the stored form.
func (r Result) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Version int `json:"version"`
		fields
	}{Version, fields(r)})
}

// UnmarshalJSON reads the stored form of this version or an earlier one.
func (r *Result) UnmarshalJSON(data []byte) error {
	var stored struct {
		Version int `json:"version"`
		fields
		Message string         `json:"message"`
		Advice  []storedAdvice `json:"advice"`
	}
	err := json.Unmarshal(data, &stored)
	if stored.Version > Version {
		return fmt.Errorf("the result has format %d, and this version of Clearsay reads up to %d", stored.Version, Version)
	}
	if err != nil {
		return err
	}
	*r = Result(stored.fields)
	if stored.Version < 2 {
		r.upgradeVersion1(stored.Message, stored.Advice)
		return nil
	}
	for _, a := range stored.Advice {
		r.Advice = append(r.Advice, a.Advice)
	}
	return nil
}
