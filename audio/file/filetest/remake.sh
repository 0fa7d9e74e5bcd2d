#!/usr/bin/env bash
# Encodes recordings/clean.wav, which the American voice spoke, in the formats that the tests read.
# Needs ffmpeg and flac.
set -euo pipefail
cd "$(dirname "$0")/recordings"

stereo='pan=stereo|c0=c0|c1=c0'

encode() {
	mkdir -p "$(dirname "$1")"
	ffmpeg -v error -y -i clean.wav -bitexact "${@:2}" "$1"
}

encode read/16k.flac
encode read/16k-piped.flac -seekable 0
encode read/16k-rf64.wav -c:a pcm_alaw -rf64 always
encode read/16k-adpcm.wav -c:a adpcm_ima_wav
encode read/44k-stereo.mp3 -ar 44100 -af "$stereo" -b:a 128k -metadata title=Take
encode read/8k.mp3 -ar 8000 -b:a 24k
encode read/22k-bare.mp3 -ar 22050 -b:a 48k -write_xing 0 -id3v2_version 0
encode read/22k-mp3.wav -ar 22050 -c:a libmp3lame -b:a 48k
encode read/44k-phone.m4a -ar 44100 -b:a 96k
encode read/48k-stereo-index-first.m4a -ar 48000 -af "$stereo" -b:a 128k -movflags faststart
encode read/16k-fragments.m4a -b:a 48k -movflags empty_moov+default_base_moof -frag_duration 500000
encode read/16k.aac -b:a 48k
encode read/48k-voice-note.opus -ar 48000 -c:a libopus -b:a 24k -application voip -frame_duration 60
encode read/48k-stereo.opus -ar 48000 -af "$stereo" -c:a libopus -b:a 64k -page_duration 200000
ffmpeg -v error -y -f lavfi -i color=s=16x16:r=4:d=2.5 -i clean.wav -bitexact -c:v mpeg4 -b:a 48k read/16k-video.mov

# What browsers record: WebM with no sizes or duration, and MP4 in fragments.
encode read/48k-opus-browser.webm -ar 48000 -c:a libopus -b:a 32k -frame_duration 60 -live 1 -cluster_time_limit 1000
encode read/16k-opus.webm -c:a libopus -b:a 24k
encode read/16k-opus.mp4 -c:a libopus -b:a 24k -movflags faststart
encode read/16k-opus-fragments.mp4 -c:a libopus -b:a 24k -movflags empty_moov+default_base_moof -frag_duration 500000
encode read/16k-bare.mkv -b:a 48k -c:a aac
encode read/16k-ms-adpcm.wav -c:a adpcm_ms
encode read/24k.flac -af aresample=24000:cutoff=1:filter_size=256 -sample_fmt s16
flac -s -f --lax --no-padding -b 512 -l 0 -r 9,9 clean.wav -o read/16k-fine-partitions.flac
for ending in mp4 mkv; do
	ffmpeg -v error -y -i clean.wav -bitexact -map 0 -map 0 -filter:a:0 areverse -c:a libopus -b:a 24k -movflags faststart \
		-disposition:a:0 0 -disposition:a:1 default "read/16k-opus-second-track.$ending"
done

# A twentieth of a second, from the first word, in each way of writing plain samples.
part=atrim=0.5:0.55,asetpts=PTS-STARTPTS
for codec in s16le s16be s24le s24be s32be f32le f32be f64be u8 s8 alaw mulaw; do
	encode "plain/$codec.mov" -af "$part" -c:a "pcm_$codec"
done
for codec in s16le s16be s24be f32be s8 alaw; do
	encode "plain/$codec.aiff" -af "$part" -c:a "pcm_$codec"
done
encode plain/s24le-96k.mov -af "$part" -c:a pcm_s24le -ar 96000
encode plain/s16be-44k-stereo.aiff -af "$part,$stereo" -ar 44100
encode plain/s16be-piped.aiff -af "$part" -seekable 0
encode plain/s16le-fragments.mov -af "$part" -c:a pcm_s16le -movflags empty_moov
encode plain/f32le.mkv -af "$part" -c:a pcm_f32le
encode plain/s16le.w64 -af "$part"

# What libopus itself makes of the voice note.
ffmpeg -v error -y -c:a libopus -i read/48k-voice-note.opus -bitexact -t 1 -sample_fmt s16 libopus.flac
ffmpeg -v error -y -f lavfi -i anullsrc=r=8000:cl=mono -t 3660 -bitexact -frame_size 65535 61-minutes.flac

encode unread/Vorbis.ogg -t 0.1 -c:a libvorbis
encode unread/WebM.webm -t 0.1 -c:a libvorbis
encode unread/WMA.wma -t 0.1 -b:a 32k
encode unread/ALAC.m4a -t 0.1 -c:a alac
encode unread/AIFF-C.aiff -t 0.1 -c:a adpcm_ima_qt
ffmpeg -v error -i clean.wav -t 0.1 -f s32le - | flac -s -f --no-padding --force-raw-format --endian little --sign signed \
	--channels 1 --bps 32 --sample-rate 16000 - -o unread/32-bit.flac
encode unread/CAF.caf -t 0.1
encode unread/GSM.wav -t 0.1 -ar 8000 -c:a libgsm_ms
