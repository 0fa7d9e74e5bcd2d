package file_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/at-wat/ebml-go"
	"github.com/at-wat/ebml-go/webm"

	"clearsay/audio"
	"clearsay/audio/file/filetest"
)

func TestFilesJoinedEndToEndLoseNothing(t *testing.T) {
	files := map[string][]byte{
		"piped.wav": filetest.WAV{Length: new(uint32(0xFFFFFFFF))}.Encode(slices.Repeat([]float64{0.1, 0.2, -0.3}, 999)),
		"odd.wav":   filetest.WAV{Bits: 8, Rate: 8000}.Encode(slices.Repeat([]float64{0.1, 0.2, -0.3}, 999)),
		"plain.aif": filetest.Bytes(t, "plain/s16be.aiff"),
	}
	for _, name := range []string{
		"44k-stereo.mp3", "22k-bare.mp3", "8k.mp3", "16k.aac", "48k-voice-note.opus", "16k.flac", "16k-fragments.m4a",
		"48k-opus-browser.webm",
	} {
		files[name] = filetest.Bytes(t, "read/"+name)
	}
	alone := map[string]audio.Samples{}
	for name, data := range files {
		alone[name] = mustDecode(t, data)
	}
	for a, first := range files {
		for b, second := range files {
			// A WAV file that gives no length runs on until another WAV file.
			if a == "piped.wav" && b != "piped.wav" && b != "odd.wav" {
				continue
			}
			got, want := mustLoad(t, slices.Concat(first, second)), slices.Concat(alone[a], alone[b])
			at := unexplained(got, want)
			if math.Abs(got.Samples.Seconds()-want.Seconds()) > 0.001 || len(got.Lost) > 0 || at >= 0 {
				t.Errorf("%s, %s: got %.3f s, other sound at %.2f s and %v lost, want %.3f s",
					a, b, got.Samples.Seconds(), at, got.Lost, want.Seconds())
			}
		}
	}
}

// withEdits gives a file whose index is at its end another edit list. Each edit is a start and a length in seconds.
func withEdits(t *testing.T, edits ...[2]float64) []byte {
	t.Helper()
	const rate, movieRate, delay, fullSpeed = 44100, 1000, 1024, 1 << 16
	data, order := filetest.Bytes(t, "read/44k-phone.m4a"), binary.BigEndian
	list := order.AppendUint32(nil, uint32(len(edits)))
	for _, edit := range edits {
		start := int32(-1)
		if edit[0] >= 0 {
			start = int32(edit[0]*rate) + delay
		}
		for _, field := range []uint32{uint32(edit[1] * movieRate), uint32(start), fullSpeed} {
			list = order.AppendUint32(list, field)
		}
	}
	const oldList = 16
	for _, name := range []string{"moov", "trak", "edts", "elst"} {
		size := data[bytes.LastIndex(data, []byte(name))-4:]
		order.PutUint32(size, order.Uint32(size)+uint32(len(list)-oldList))
	}
	at := bytes.LastIndex(data, []byte("elst")) + 8
	return slices.Concat(data[:at], list, data[at+oldList:])
}

func TestAnEditListSaysWhatIsPlayed(t *testing.T) {
	whole := mustDecode(t, filetest.Bytes(t, "read/44k-phone.m4a"))
	for name, c := range map[string]struct {
		edits [][2]float64
		want  audio.Samples
	}{
		"the end trimmed":    {[][2]float64{{0, 1.5}}, whole.Between(0, 1.5)},
		"both ends trimmed":  {[][2]float64{{1, 0.75}}, whole.Between(1, 1.75)},
		"a late start":       {[][2]float64{{-1, 2}, {0, 1}}, whole.Between(0, 1)},
		"the middle cut out": {[][2]float64{{0, 0.5}, {1.5, 0.5}}, slices.Concat(whole.Between(0, 0.5), whole.Between(1.5, 2))},
		"reordered with a gap": {
			[][2]float64{{1.5, 0.5}, {-1, 0.25}, {0.5, 0.5}},
			slices.Concat(whole.Between(1.5, 2), make(audio.Samples, audio.Rate/4), whole.Between(0.5, 1)),
		},
	} {
		got := mustLoad(t, withEdits(t, c.edits...))
		db := snr(got.Samples, c.want)
		if len(got.Samples) != len(c.want) || db < 25 || len(got.Lost) > 0 {
			t.Errorf("%s: got %d samples at %.0f dB and %v lost, want %d",
				name, len(got.Samples), db, got.Lost, len(c.want))
		}
	}
}

// rewriteWebM changes the blocks of a browser's file.
func rewriteWebM(t *testing.T, change func(blocks []ebml.Block) []ebml.Block) []byte {
	t.Helper()
	var document struct {
		Header  webm.EBMLHeader `ebml:"EBML"`
		Segment struct {
			Tracks  webm.Tracks
			Cluster []webm.Cluster `ebml:",size=unknown"`
		} `ebml:",size=unknown"`
	}
	err := ebml.Unmarshal(bytes.NewReader(filetest.Bytes(t, "read/48k-opus-browser.webm")), &document)
	if err != nil {
		t.Fatal(err)
	}
	var blocks []ebml.Block
	for _, cluster := range document.Segment.Cluster {
		for _, block := range cluster.SimpleBlock {
			block.Timecode += int16(cluster.Timecode)
			blocks = append(blocks, block)
		}
	}
	document.Segment.Cluster = []webm.Cluster{{SimpleBlock: change(blocks)}}
	var out bytes.Buffer
	err = ebml.Marshal(&document, &out)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestWebMBlocksMayBeLacedOrStampedLate(t *testing.T) {
	want := mustDecode(t, rewriteWebM(t, func(blocks []ebml.Block) []ebml.Block { return blocks }))
	for name, change := range map[string]func([]ebml.Block) []ebml.Block{
		"laced": func(blocks []ebml.Block) (laced []ebml.Block) {
			for group := range slices.Chunk(blocks, 3) {
				for _, block := range group[1:] {
					group[0].Data, group[0].Lacing = append(group[0].Data, block.Data...), ebml.LacingXiph
				}
				laced = append(laced, group[0])
			}
			return laced
		},
		"late": func(blocks []ebml.Block) []ebml.Block {
			for i := 10; i < 20; i++ {
				blocks[i].Timecode = blocks[20].Timecode
			}
			return blocks
		},
	} {
		got := mustLoad(t, rewriteWebM(t, change))
		if len(got.Samples) != len(want) || len(want) < 2*audio.Rate || len(got.Lost) > 0 {
			t.Errorf("%s: got %d samples and %v lost, want %d", name, len(got.Samples), got.Lost, len(want))
		}
	}
}

func TestBlocksThatWereNeverWrittenAreALoss(t *testing.T) {
	got := mustLoad(t, rewriteWebM(t, func(blocks []ebml.Block) []ebml.Block { return slices.Delete(blocks, 10, 20) }))
	if len(got.Lost) != 1 || math.Abs(got.Lost[0].Start-0.6) > 0.02 || math.Abs(got.Lost[0].End-1.2) > 0.02 {
		t.Errorf("got %v lost, want 0.6 s to 1.2 s", got.Lost)
	}
}
