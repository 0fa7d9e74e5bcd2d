package band

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"clearsay/output"
)

// ErrOtherModel is the cause when a calibration was fitted to the scores of another model.
var ErrOtherModel = errors.New("it was made for another version of the scorer; calibrate again or drop it")

// Decode reads and validates the JSON form of a calibration.
func Decode(data []byte) (Calibration, error) {
	var c Calibration
	if err := json.Unmarshal(data, &c); err != nil {
		return Calibration{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return c, c.Validate()
}

// ReadFile reads a calibration for use with a model.
func ReadFile(path, model string) (*Calibration, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c, err := Decode(data)
	if err == nil && c.Model != "" && c.Model != model {
		err = ErrOtherModel
	}
	if err != nil {
		return nil, &FileError{Path: path, Err: err}
	}
	return &c, nil
}

// WriteFile saves the calibration as output.Write does, so that a crash leaves the old file or the new one.
func (c Calibration) WriteFile(path string, inputs ...string) error {
	data, err := json.MarshalIndent(c, "", " ")
	if err != nil {
		return err
	}
	return output.WriteBytes(path, append(data, '\n'), inputs...)
}
