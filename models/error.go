package models

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Error says that a model's file or folder is missing or damaged, and how to mend it.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string {
	problem := fmt.Sprintf("is damaged (%v)", e.Err)
	switch {
	case errors.Is(e.Err, fs.ErrNotExist):
		problem = "is missing"
	case errors.Is(e.Err, fs.ErrPermission):
		problem = "may not be read by this user"
	}
	mend := "Install Clearsay again to mend it; your history is kept. If you built it from source, run `make models`."
	if os.Getenv(Env) != "" {
		mend = "Check that " + Env + " names the right folder. " + mend
	}
	return fmt.Sprintf("A part of Clearsay's speech models %s: %s. %s", problem, e.Path, mend)
}

func (e *Error) Unwrap() error { return e.Err }

// VisualCError says that Windows lacks a library that ONNX Runtime needs, or has one that is too old.
type VisualCError struct {
	Library string
	// Version is the library's, or empty if it is missing.
	Version string
}

func (e *VisualCError) Error() string {
	problem := "missing"
	if e.Version != "" {
		problem = "version " + e.Version
	}
	return fmt.Sprintf("Clearsay needs the Microsoft Visual C++ Redistributable (x64), version 14.40 or later, "+
		"but %s is %s. Download https://aka.ms/vs/17/release/vc_redist.x64.exe, run it on this computer, "+
		"and start Clearsay again.", e.Library, problem)
}
