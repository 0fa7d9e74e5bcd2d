/* Declarations from miniaudio.h, whose code malgo compiles and does not wrap. Go cannot include a header from another
   module, so they are copied, and a test checks that each paragraph is in malgo's header to the letter. */

typedef unsigned char           ma_uint8;

typedef   signed short          ma_int16;

typedef struct
{
    int frame_bytes, channels, sample_rate, layer, bitrate_kbps;
} ma_dr_mp3dec_frame_info;
typedef struct
{
    float mdct_overlap[2][9*32], qmf_state[15*2*32];
    int reserv, free_format_bytes;
    ma_uint8 header[4], reserv_buf[511];
} ma_dr_mp3dec;

int ma_dr_mp3dec_decode_frame(ma_dr_mp3dec *dec, const ma_uint8 *mp3, int mp3_bytes, void *pcm, ma_dr_mp3dec_frame_info *info);

ma_int16* ma_dr_wav_open_memory_and_read_pcm_frames_s16(const void* data, size_t dataSize, unsigned int* channelsOut, unsigned int* sampleRateOut, ma_uint64* totalFrameCountOut, const ma_allocation_callbacks* pAllocationCallbacks);

void ma_dr_wav_free(void* p, const ma_allocation_callbacks* pAllocationCallbacks);
