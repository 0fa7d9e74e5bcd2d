// Package home finds the folder where Clearsay keeps a user's history, settings and calibration.
package home

import (
	"os"
	"path/filepath"
	"runtime"

	"clearsay/assets/messages"
)

// Env names the environment variable that moves the folder.
const Env = "CLEARSAY_HOME"

// Dir returns the absolute path of the user-data folder. It does not create it, so that reading leaves no trace.
func Dir() (string, error) {
	if dir := os.Getenv(Env); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := systemDir(runtime.GOOS)
	if err != nil {
		return "", messages.Fault("history.no_home", "Variable", Env, "Cause", err)
	}
	return dir, nil
}

func systemDir(goos string) (string, error) {
	// Windows gets the local folder, not the roaming one: school networks copy that at every sign-in.
	if dir := os.Getenv("LOCALAPPDATA"); goos == "windows" && dir != "" {
		return filepath.Join(dir, "Clearsay"), nil
	}
	if dir := os.Getenv("XDG_DATA_HOME"); goos != "windows" && goos != "darwin" && filepath.IsAbs(dir) {
		return filepath.Join(dir, "clearsay"), nil
	}
	user, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	switch goos {
	case "windows":
		return filepath.Join(user, "AppData", "Local", "Clearsay"), nil
	case "darwin":
		return filepath.Join(user, "Library", "Application Support", "Clearsay"), nil
	default:
		return filepath.Join(user, ".local", "share", "clearsay"), nil
	}
}
