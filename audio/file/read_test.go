package file_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"gonum.org/v1/gonum/blas/gonum"

	"clearsay/audio"
	"clearsay/audio/file"
	"clearsay/audio/file/filetest"
)

func decode(data []byte) (audio.Samples, error) {
	return file.Decode("take", bytes.NewReader(data), int64(len(data)))
}

func load(data []byte) (audio.Recording, error) {
	return file.LoadFrom("take", bytes.NewReader(data), int64(len(data)))
}

func mustLoad(t *testing.T, data []byte) audio.Recording {
	t.Helper()
	recording, err := load(data)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func mustDecode(t *testing.T, data []byte) audio.Samples {
	t.Helper()
	return mustLoad(t, data).Samples
}

// snr is the power of want over that of got's difference from it, in decibels, as far as both go.
func snr(got, want audio.Samples) float64 {
	var signal, noise float64
	for i := range min(len(got), len(want)) {
		signal += float64(want[i] * want[i])
		noise += float64((got[i] - want[i]) * (got[i] - want[i]))
	}
	return 10 * math.Log10(signal/noise)
}

// delay is how late got is. A bare stream does not record its encoder's delay.
func delay(got, want audio.Samples) (best int) {
	var blas gonum.Implementation
	var most float32
	for lag := range 1500 {
		if match := blas.Sdot(min(len(want), len(got)-lag), got[lag:], 1, want, 1); match > most {
			best, most = lag, match
		}
	}
	return best
}

func TestEveryFormGivesTheCleanSound(t *testing.T) {
	clean := filetest.Clean(t)
	for _, form := range filetest.Forms(t) {
		t.Run(form.Name, func(t *testing.T) {
			recording := mustLoad(t, form.Data)
			if len(recording.Lost) > 0 {
				t.Errorf("got %v lost, want nothing", recording.Lost)
			}
			got, want := recording.Samples, 90.0
			lag := delay(got, clean)
			switch {
			case strings.Contains(form.Name, "opus"):
				// Opus keeps the spectrum, and not the waveform.
				want = 5
			case form.Narrow:
				// A tenth of the voice's power is above 4 kHz.
				want = 8
			case form.Lossy:
				want = 12
			case unicode.IsDigit(rune(form.Name[0])) && !strings.HasPrefix(form.Name, "16k"):
				// Resampling fades the top 500 Hz.
				want = 33
			}
			if db := snr(got[lag:], clean); db < want {
				t.Errorf("got %.1f dB against the clean file, want %.0f", db, want)
			}
			bare := slices.ContainsFunc([]string{"bare", "mp3.wav", ".aac", "fragments"}, func(s string) bool { return strings.Contains(form.Name, s) })
			if lag > 1 && !bare {
				t.Errorf("got the sound %d samples late, want it on time", lag)
			}
			if extra := len(got) - lag - len(clean); extra < -1 || extra > 2048 {
				t.Errorf("got %d samples, want about %d", len(got)-lag, len(clean))
			}
			if cap(got) > len(got)+2500 {
				t.Errorf("got room for %d samples, want the %d there are", cap(got), len(got))
			}
		})
	}
}

func TestPlainSamplesAreReadInEveryEncoding(t *testing.T) {
	want := filetest.Clean(t).Between(0.5, 0.55)
	for _, name := range filetest.Names("plain") {
		got, least := mustLoad(t, filetest.Bytes(t, name)), 120.0
		if strings.Contains(name, "8.") || strings.Contains(name, "law") || strings.Contains(name, "k-") ||
			strings.Contains(name, "k.") {
			// These have few bits, or were resampled.
			least = 15
		}
		db := snr(got.Samples, want)
		if !(db >= least) || len(got.Samples) != len(want) || len(got.Lost) > 0 {
			t.Errorf("%s: got %d samples at %.0f dB and %v lost, want %d at %.0f",
				name, len(got.Samples), db, got.Lost, len(want), least)
		}
	}
}

func TestAnMP3NeedNotGiveItsBitRate(t *testing.T) {
	data := filetest.Bytes(t, "read/22k-bare.mp3")
	want := mustDecode(t, data)
	const frameBytes, padded = 156, 2
	for at := 0; at < len(data); at += frameBytes + int(data[at+2]&padded/padded) {
		data[at+2] &= 0x0F
	}
	got := mustLoad(t, data)
	if !slices.Equal(got.Samples, want) || len(got.Lost) > 0 {
		t.Errorf("got %d samples and %v lost, want the same %d", len(got.Samples), got.Lost, len(want))
	}
}

func TestOpusIsDecodedAsLibopusDoes(t *testing.T) {
	got, want := mustDecode(t, filetest.Bytes(t, "read/48k-voice-note.opus")), mustDecode(t, filetest.Bytes(t, "libopus.flac"))
	if db := snr(got, want[:len(want)-100]); db < 60 {
		t.Errorf("got %.1f dB against libopus, want 60", db)
	}
}

func TestTheNameDoesNotMatter(t *testing.T) {
	data := filetest.Bytes(t, "read/44k-phone.m4a")
	want := mustDecode(t, data)
	for _, name := range []string{"take.WAV", "take.mp3", "take", "Урок 1 课.txt"} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := file.Read(path); !slices.Equal(got, want) {
			t.Errorf("%s: got %d samples and %v, want %d", name, len(got), err, len(want))
		}
	}
}

func TestAnyFormatMayFollowATag(t *testing.T) {
	for _, name := range []string{"clean.wav", "read/16k.flac", "read/16k.aac", "read/44k-stereo.mp3"} {
		data := filetest.Bytes(t, name)
		tagged := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x01\x00"), make([]byte, 128), data)
		if got, want := mustDecode(t, tagged), mustDecode(t, data); !slices.Equal(got, want) {
			t.Errorf("%s: got %d samples after a tag, want the same %d", name, len(got), len(want))
		}
	}
}

func TestValuesThatAreNotNumbersBecomeSilence(t *testing.T) {
	in := []float64{0.5, math.NaN(), math.Inf(1), math.Inf(-1), 1e30, -0.25}
	got := mustDecode(t, filetest.WAV{Bits: 32, Tag: filetest.Float}.Encode(in))
	if want := (audio.Samples{0.5, 0, 0, 0, 0, -0.25}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFormatWithNoDecoderIsNamed(t *testing.T) {
	files := map[string][]byte{"AMR": []byte("#!AMR\n<\x00\x00\x00")}
	for _, name := range filetest.Names("unread") {
		files[strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))] = filetest.Bytes(t, name)
	}
	for format, data := range files {
		_, err := decode(data)
		if !errors.As(err, new(*file.UnsupportedError)) || !strings.Contains(err.Error(), format) ||
			!strings.Contains(err.Error(), "Convert") {
			t.Errorf("got %v, want an UnsupportedError that names %s and how to convert it", err, format)
		}
	}
}

func TestWhatIsNoRecordingIsBroken(t *testing.T) {
	noise := make([]byte, 5000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "empty"},
		{[]byte("audio,text\n"), "not a recording"},
		{[]byte("\xFF\xFEa\x00u\x00d\x00"), "not a recording"},
		{[]byte("\xFF\xD8\xFF\xE0\x00\x10JFIF"), "not a recording"},
		{noise, "not a recording"},
		{make([]byte, 5000), "not a recording"},
		{filetest.WAV{}.Encode(nil), "before any sound"},
		{filetest.WAV{}.Encode(nil)[:30], "cut-off WAV"},
		{filetest.WAV{Rate: 1}.Encode([]float64{1}), "1 Hz"},
		{[]byte("fLaC"), "cut-off FLAC"},
		{[]byte("OggS"), "cut-off Ogg"},
	} {
		if _, err := decode(c.data); !errors.As(err, new(*file.BrokenError)) ||
			!strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "take ") {
			t.Errorf("got %v, want a BrokenError with the file's name and %q", err, c.want)
		}
	}
	if _, err := file.Read(t.TempDir()); !errors.As(err, new(*file.BrokenError)) {
		t.Errorf("got %v for a folder, want a BrokenError", err)
	}
	if _, err := file.Read(filepath.Join(t.TempDir(), "gone.wav")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want ErrNotExist", err)
	}
}

// allocated returns the bytes that a function allocates.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// silence is a header followed by endless zeros.
type silence []byte

func (s silence) ReadAt(out []byte, at int64) (int, error) {
	clear(out)
	copy(out, s[min(at, int64(len(s))):])
	return len(out), nil
}

func TestPastALimitIsRefusedWithoutDecoding(t *testing.T) {
	header := silence(filetest.WAV{Length: new(uint32(0xFFFFFFFF))}.Encode(nil))
	files := map[string]func() (audio.Samples, error){
		"one hour: WAV": func() (audio.Samples, error) { return file.Decode("take", header, 44+2*audio.Rate*3601) },
		"4 GB: WAV":     func() (audio.Samples, error) { return file.Decode("take", header, 5e9) },
	}
	for name, times := range map[string]int{"61-minutes.flac": 1, "read/22k-bare.mp3": 1420, "read/16k.aac": 1420, "read/48k-voice-note.opus": 1420} {
		data := bytes.Repeat(filetest.Bytes(t, name), times)
		files["one hour: "+name] = func() (audio.Samples, error) { return decode(data) }
	}
	for name, read := range files {
		var err error
		used := allocated(func() { _, err = read() })
		limit, _, _ := strings.Cut(name, ":")
		if !errors.As(err, new(*file.LimitError)) || !strings.Contains(err.Error(), limit) {
			t.Errorf("%s: got %v, want a LimitError", name, err)
		}
		if samples := uint64(4 * audio.MaxSeconds * audio.Rate); used > samples/4 {
			t.Errorf("%s: got %d MB allocated, want far less than the samples' %d MB", name, used>>20, samples>>20)
		}
	}
}

func TestAFalseLengthAllocatesNothing(t *testing.T) {
	// falsify overwrites four bytes at an offset from a mark.
	falsify := func(name, mark string, offset int, value uint32) []byte {
		data := filetest.Bytes(t, name)
		binary.BigEndian.PutUint32(data[bytes.Index(data, []byte(mark))+offset:], value)
		return data
	}
	for name, c := range map[string]struct {
		data  []byte
		reads bool
	}{
		"WAV sound":        {falsify("clean.wav", "data", 4, 0x000000F0), true},
		"WAV format":       {falsify("clean.wav", "fmt ", 4, 0x000000F0), false},
		"FLAC, 50 minutes": {falsify("read/16k.flac", "fLaC", 22, 3000*16000), true},
		"FLAC, three days": {falsify("read/16k.flac", "fLaC", 22, 0xFFFFFFFF), true},
		"MP3, 50 minutes":  {falsify("read/44k-stereo.mp3", "Info", 8, 115000), true},
		"MP3, years":       {falsify("read/44k-stereo.mp3", "Info", 8, 0xFFFFFF00), true},
		"M4A times":        {falsify("read/44k-phone.m4a", "stts", 12, 0xFFFFFF00), true},
		"M4A packets":      {falsify("read/44k-phone.m4a", "stsz", 12, 0xFFFFFF00), false},
		"M4A packet":       {falsify("read/44k-phone.m4a", "stsz", 16, 0xFFFFFF00), false},
		"M4A chunks":       {falsify("read/44k-phone.m4a", "stco", 8, 0xFFFFFF00), false},
		"M4A fragment":     {falsify("read/16k-fragments.m4a", "trun", 8, 0xFFFFFF00), true},
	} {
		var (
			got audio.Samples
			err error
		)
		if used := allocated(func() { got, err = decode(c.data) }); used > 4<<20 {
			t.Errorf("%s: got %d MB allocated, want under 4", name, used>>20)
		}
		if c.reads && math.Abs(got.Seconds()-2.56) > 0.1 || !c.reads && !errors.As(err, new(*file.BrokenError)) {
			t.Errorf("%s: got %.2f s and %v, want the true sound: %v", name, got.Seconds(), err, c.reads)
		}
	}
}

func TestALongFileTakesNoMoreMemoryThanItsSamples(t *testing.T) {
	const seconds, rate = 600, 48000
	header := silence(filetest.WAV{Rate: rate, Gains: []float64{1, 1}}.Encode(nil))
	var got audio.Samples
	used := allocated(func() { got, _ = file.Decode("take", header, int64(len(header))+seconds*rate*4) })
	if want := uint64(4*seconds*audio.Rate + 2<<20); got.Seconds() != seconds || used > want {
		t.Errorf("got %.0f s in %d bytes, want %d s in at most %d", got.Seconds(), used, seconds, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range slices.Concat(filetest.Names("read"), filetest.Names("plain"), filetest.Names("unread")) {
		data := filetest.Bytes(f, name)
		if len(data) > 4000 {
			// An MP4 file may have its index at either end.
			if index := bytes.LastIndex(data, []byte("moov")); index > 4000 {
				data = slices.Concat(data[:binary.BigEndian.Uint32(data)], data[index-4:])
			}
			data = data[:min(len(data), 4000)]
		}
		f.Add(data)
	}
	f.Add(filetest.WAV{Bits: 32, Tag: filetest.Float, Gains: []float64{1, -1}, Extensible: true, Rate: 44100}.Encode([]float64{0.5, -1, 0}))
	f.Fuzz(func(t *testing.T, data []byte) {
		var got audio.Samples
		var err error
		// Silence takes almost no bytes, so the samples themselves are not bounded.
		used := allocated(func() { got, err = decode(data) })
		if used > 64<<20+uint64(8*cap(got)) {
			t.Fatalf("got %d MB allocated for %d samples, want little more than they take", used>>20, len(got))
		}
		if (err == nil) == (len(got) == 0) || err != nil && strings.Contains(err.Error(), "broke the decoder") {
			t.Fatalf("got %d samples and %v, want sound or an error", len(got), err)
		}
		if i := slices.IndexFunc(got, func(v float32) bool { return math.IsNaN(float64(v - v)) }); i >= 0 {
			t.Fatalf("got sample %v, want a finite one", got[i])
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	for _, name := range []string{"clean.wav", "read/16k.flac", "read/44k-stereo.mp3", "read/44k-phone.m4a", "read/48k-voice-note.opus"} {
		data := filetest.Bytes(b, name)
		b.Run(filepath.Base(name), func(b *testing.B) {
			for b.Loop() {
				if _, err := decode(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
