package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"clearsay/engine/band"
)

// CalibrationFile is the name of a user's calibration in their data folder.
const CalibrationFile = "calibration.json"

// LoadCalibration returns the user's calibration from their data folder, or nil if they have none.
// After an error the caller tells the user, and goes on with the default.
func LoadCalibration(dir, model string) (*band.Calibration, error) {
	c, err := band.ReadFile(filepath.Join(dir, CalibrationFile), model)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return c, err
}

// ReadCalibration returns the user's calibration, whichever model it was made for.
func ReadCalibration(dir string) (band.Calibration, error) {
	data, err := os.ReadFile(filepath.Join(dir, CalibrationFile))
	if err != nil {
		return band.Calibration{}, err
	}
	return band.Decode(data)
}

// SaveCalibration makes a calibration the user's own.
func SaveCalibration(dir string, c band.Calibration) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return c.WriteFile(filepath.Join(dir, CalibrationFile))
}

// DropCalibration removes the user's calibration, if they have one.
func DropCalibration(dir string) error {
	if err := os.Remove(filepath.Join(dir, CalibrationFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
