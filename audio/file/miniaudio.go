package file

/*
#include <stddef.h>
#include <stdint.h>

typedef uint64_t ma_uint64;
// Only a null pointer to this is ever passed.
typedef struct ma_allocation_callbacks ma_allocation_callbacks;

#include "miniaudio_excerpt.h"
*/
import "C"

import (
	"unsafe"

	_ "github.com/gen2brain/malgo" // compiles miniaudio
)

// maxMP3Frames is the length of the longest frame of MPEG audio.
const maxMP3Frames = 1152

// mp3Decoder is miniaudio's decoder of single frames. The zero value is ready for use.
type mp3Decoder struct {
	state C.ma_dr_mp3dec
	pcm   [2 * maxMP3Frames]int16
}

// decode returns the samples of one whole frame, which last until the next call. There are none if the frame is spoilt,
// or needs bits from a frame that the decoder has not seen. freeBytes is the size of a frame whose header gives none.
func (d *mp3Decoder) decode(frame []byte, freeBytes int) []int16 {
	// With the header already known, the decoder takes the frame as it is and does not search for one.
	if d.state.header[0] == 0 {
		d.state = C.ma_dr_mp3dec{}
	}
	for i := range d.state.header {
		d.state.header[i] = C.ma_uint8(frame[i])
	}
	d.state.free_format_bytes = C.int(freeBytes)
	var info C.ma_dr_mp3dec_frame_info
	//nolint:gocritic // it takes cgo's check of the pointers for a mistake
	n := C.ma_dr_mp3dec_decode_frame(&d.state, (*C.ma_uint8)(&frame[0]), C.int(len(frame)), unsafe.Pointer(&d.pcm), &info)
	return d.pcm[:n*info.channels]
}

// appendWAV appends the samples of a whole WAV file to out, or none if it is spoilt.
func appendWAV(out []float32, wav []byte) []float32 {
	var channels, rate C.uint
	var frames C.ma_uint64
	pcm := C.ma_dr_wav_open_memory_and_read_pcm_frames_s16(
		unsafe.Pointer(&wav[0]), C.size_t(len(wav)), &channels, &rate, &frames, nil)
	if pcm == nil {
		return out
	}
	defer C.ma_dr_wav_free(unsafe.Pointer(pcm), nil)
	return appendInt16(out, unsafe.Slice((*int16)(pcm), int(frames)*int(channels)))
}
