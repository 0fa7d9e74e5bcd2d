package messages

import (
	"errors"
	"io/fs"
	"os"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/engine/band"
	"clearsay/engine/lexicon"
	"clearsay/engine/onnx"
	"clearsay/engine/prompt"
	"clearsay/models"
	"clearsay/output"
)

// sentinels has the codes of the errors of packages that lie below the catalogue, and so cannot call Fault.
var sentinels = []struct {
	err  error
	code string
}{
	{audio.ErrNoMicrophone, "device.no_microphone"},
	{audio.ErrMicrophoneGone, "device.microphone_gone"},
	{audio.ErrMicrophoneBusy, "device.microphone_busy"},
	{audio.ErrUnplugged, "device.unplugged"},
	{audio.ErrSilent, "device.silent"},
	{audio.ErrTooLong, "device.too_long"},
	{audio.ErrNoSpeaker, "device.no_speaker"},
	{audio.ErrSpeakerGone, "device.speaker_gone"},
	{audio.ErrSpeakerFailed, "device.speaker_failed"},
	{audio.ErrNoAnswer, "device.no_answer"},

	{output.ErrInput, "output.input"},
	{output.ErrRecording, "output.recording"},
	{output.ErrHistory, "output.history"},
	{output.ErrNotPlain, "output.not_plain"},
	{output.ErrDiskFull, "output.disk_full"},
	{output.ErrInUse, "output.in_use"},
	{output.ErrDenied, "output.denied"},
	{output.ErrNoFolder, "output.no_folder"},

	{prompt.ErrNothingToSay, "prompt.nothing_to_say"},
	{prompt.ErrTooLong, "prompt.too_long"},
	{prompt.ErrTooManyUnknown, "prompt.too_many_unknown"},
	{prompt.ErrUnopened, "prompt.unopened"},
	{prompt.ErrUnclosed, "prompt.unclosed"},
	{prompt.ErrNoSounds, "prompt.no_sounds"},
	{prompt.ErrTooManySounds, "prompt.too_many_sounds"},
	{prompt.ErrBracesApart, "prompt.braces_apart"},
	{prompt.ErrLongRun, "prompt.long_run"},

	{band.ErrOtherModel, "calibration.other_model"},
	{band.ErrNoMap, "calibration.no_map"},
	{band.ErrMapFalls, "calibration.map_falls"},
	{band.ErrDamaged, "calibration.damaged"},
	{onnx.ErrNoMemory, "no_memory"},
}

var fileLimits = map[file.Limit]string{
	file.TooLong:      "file.too_long",
	file.TooLarge:     "file.too_large",
	file.TooLargePipe: "file.too_large_pipe",
	file.TooManyParts: "file.too_many_parts",
}

// recognise returns the outermost error in a chain that the catalogue has words for, or nil.
//
//nolint:errorlint // errors.As would find the first of one type, and not the outermost of any.
func recognise(err error) *fault {
	for _, s := range sentinels {
		if err == s.err {
			return newFault(s.code)
		}
	}
	switch e := err.(type) {
	case *fault:
		return e
	case *file.BrokenError:
		return brokenFile(e)
	case *file.UnsupportedError:
		return newFault("file.unsupported", "Path", e.Path, "Format", e.Format)
	case *file.LimitError:
		return newFault(fileLimits[e.Limit], "Path", e.Path)
	case *prompt.WordError:
		return newFault("prompt.word", "Word", e.Typed, "Cause", e.Err)
	case *lexicon.SymbolError:
		return newFault("prompt.not_"+string(e.Notation), "Symbol", e.Symbol)
	case *band.FileError:
		return newFault("cannot_use", "Path", e.Path, "Cause", e.Err)
	case band.FormatError:
		return newFault("calibration.other_format", "Found", int(e), "Known", band.Version)
	case *output.Error:
		return newFault("cannot_save", "Path", e.Path, "Cause", e.Cause)
	case *models.Error:
		return brokenModel(e)
	case *models.VisualCError:
		if e.Version == "" {
			return newFault("visual_c.missing", "Library", e.Library)
		}
		return newFault("visual_c.old", "Library", e.Library, "Version", e.Version)
	case *fs.PathError:
		return systemFault(e)
	case interface{ Unwrap() error }:
		return recognise(e.Unwrap())
	case interface{ Unwrap() []error }:
		for _, joined := range e.Unwrap() {
			f := recognise(joined)
			if f != nil {
				return f
			}
		}
	}
	return nil
}

func brokenFile(e *file.BrokenError) *fault {
	cause := newFault("file."+string(e.Cause), "Format", e.Format)
	if e.Err != nil {
		cause = newFault("with_detail", "Detail", e.Err, "Cause", cause)
	}
	return newFault("cannot_read", "Path", e.Path, "Cause", cause)
}

func brokenModel(e *models.Error) *fault {
	f := newFault("models.damaged", "Path", e.Path, "Detail", e.Err)
	switch {
	case errors.Is(e.Err, fs.ErrNotExist):
		f = newFault("models.missing", "Path", e.Path)
	case errors.Is(e.Err, fs.ErrPermission):
		f = newFault("models.denied", "Path", e.Path)
	}
	if os.Getenv(models.Env) != "" {
		f = newFault("models.named", "Variable", models.Env, "Cause", f)
	}
	return newFault("models.mend", "Cause", f)
}

func systemFault(e *fs.PathError) *fault {
	switch {
	case errors.Is(e, fs.ErrNotExist):
		return newFault("system.missing", "Path", e.Path)
	case errors.Is(e, fs.ErrPermission):
		return newFault("system.denied", "Path", e.Path)
	case output.DiskFull(e):
		return newFault("cannot_save", "Path", e.Path, "Cause", output.ErrDiskFull)
	}
	return newFault("system.failed", "Path", e.Path, "Detail", e.Err)
}
