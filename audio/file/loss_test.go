package file_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/audio/file/filetest"
)

// compressed are the forms in which damage can be noticed.
var compressed = []string{
	"16k.flac", "16k-piped.flac", "44k-stereo.mp3", "22k-bare.mp3", "16k.aac", "44k-phone.m4a", "16k-fragments.m4a",
	"48k-stereo.opus", "48k-voice-note.opus", "16k-opus.webm", "48k-opus-browser.webm", "16k-opus.mp4",
	"16k-opus-fragments.mp4", "16k-bare.mkv",
}

// unexplained returns the first time at which got is unlike want and no loss is near, or -1.
func unexplained(got audio.Recording, want audio.Samples) float64 {
	const step, reach = 0.05, 0.2
	for at := 0.0; at+step < want.Seconds(); at += step {
		near := slices.ContainsFunc(got.Lost, func(l audio.Loss) bool {
			return at+step > l.Start-reach && (at < l.End+reach || l.End > got.Samples.Seconds()-reach)
		})
		if !near && math.Abs(level(got.Samples.Between(at, at+step))-level(want.Between(at, at+step))) > 0.05 {
			return at
		}
	}
	return -1
}

func level(samples audio.Samples) float64 {
	var sum float64
	for _, v := range samples {
		sum += float64(v * v)
	}
	return math.Sqrt(sum / float64(max(len(samples), 1)))
}

func TestDamageIsReportedWhereItIsAndTheRestKeepsItsTime(t *testing.T) {
	for _, name := range compressed {
		data := filetest.Bytes(t, "read/"+name)
		whole := mustDecode(t, data)
		clear(data[len(data)/2:][:2000])
		got := mustLoad(t, data)
		if len(got.Lost) != 1 || got.Lost[0].Cause != audio.Damaged || got.Lost[0].End-got.Lost[0].Start > 1.6 {
			t.Errorf("%s: got %v lost, want one short stretch of damage", name, got.Lost)
		}
		// Only FLAC and Ogg number their frames. A bare stream's loss is reckoned from its bytes.
		at := unexplained(got, whole)
		if at >= 0 && name != "16k.aac" && name != "22k-bare.mp3" {
			t.Errorf("%s: got other sound at %.2f s with %v lost, want it only near a loss", name, at, got.Lost)
		}
	}
}

func TestSoundNeverGoesMissingInSilence(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		data := filetest.Bytes(t, "read/"+rapid.SampledFrom(compressed).Draw(r, "name"))
		at := rapid.IntRange(len(data)/4, len(data)*3/4).Draw(r, "at")
		size := rapid.IntRange(1000, len(data)/5).Draw(r, "size")
		filling := bytes.Repeat([]byte{rapid.SampledFrom([]byte{0, 0xFF}).Draw(r, "filling")}, size)
		got, err := load(slices.Concat(data[:at], filling, data[at+size:]))
		if err == nil && len(got.Lost) == 0 {
			r.Errorf("got %.2f s and no loss, want a loss or an error", got.Samples.Seconds())
		}
	})
}

func TestACutOffFileGivesWhatIsThereAndSaysSo(t *testing.T) {
	// These give no length and have no frames, so they are whole wherever they stop.
	endless := []string{"piped.wav", "piped-by-sox.wav", "length-zero.wav", "length-of-last-flush.wav"}
	for _, form := range filetest.Forms(t) {
		whole := mustDecode(t, form.Data)
		got, err := load(form.Data[:len(form.Data)*2/3+1])
		if form.Name == "44k-phone.m4a" || form.Name == "16k-video.mov" {
			broken, _ := errors.AsType[*file.BrokenError](err)
			if broken == nil || broken.Cause != file.NoIndex {
				t.Errorf("%s: got %v, want NoIndex, since the index was at the end", form.Name, err)
			}
			continue
		}
		n := len(got.Samples)
		if n < len(whole)/3 || n >= len(whole) || snr(got.Samples[:n-200], whole) < 60 {
			t.Errorf("%s: got %d samples and %v, want about the first two thirds of %d", form.Name, n, err, len(whole))
		}
		said := len(got.Lost) == 1 && got.Lost[0].Cause == audio.CutOff &&
			math.Abs(got.Lost[0].Start-got.Samples.Seconds()) < 0.01
		if said == slices.Contains(endless, form.Name) {
			t.Errorf("%s: got %v lost of %.2f s, want a cut at the end: %v",
				form.Name, got.Lost, got.Samples.Seconds(), !said)
		}
	}
}

func TestAStreamMayStartInTheMiddleOfAFrame(t *testing.T) {
	for _, name := range []string{"44k-stereo.mp3", "22k-bare.mp3", "16k.aac"} {
		data := filetest.Bytes(t, "read/"+name)
		got, want := mustLoad(t, data[1001:]), []audio.Loss{{Cause: audio.NoStart}}
		if got.Samples.Seconds() < 2.3 || !slices.Equal(got.Lost, want) {
			t.Errorf("%s: got %.2f s and %v lost, want nearly all and %v", name, got.Samples.Seconds(), got.Lost, want)
		}
	}
}

// failing is a disk that cannot read past an offset.
type failing struct {
	data []byte
	at   int64
}

var errDisk = errors.New("the disk is gone")

func (f failing) ReadAt(out []byte, at int64) (int, error) {
	n, err := bytes.NewReader(f.data[:f.at]).ReadAt(out, at)
	if errors.Is(err, io.EOF) {
		err = errDisk
	}
	return n, err
}

func TestAFailingDiskIsNotTheEndOfTheFile(t *testing.T) {
	for _, form := range filetest.Forms(t) {
		_, err := file.LoadFrom("take", failing{form.Data, int64(len(form.Data) * 9 / 10)}, int64(len(form.Data)))
		broken, _ := errors.AsType[*file.BrokenError](err)
		if broken == nil || broken.Cause != file.ReadFailed || !errors.Is(err, errDisk) ||
			!strings.HasPrefix(err.Error(), "take ") {
			t.Errorf("%s: got %v, want ReadFailed", form.Name, err)
		}
	}
}
