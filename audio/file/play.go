package file

import (
	"errors"
	"math"

	"clearsay/audio"
)

// A player decodes clips, one after another, into one recording.
type player struct {
	audio.Recording
	// converter is for sound of this rate and these channels.
	converter      *audio.Converter
	rate, channels int
	seconds        float64
	// Of the packets that were tried, some were decoded, and some were refused for a part of the format that we lack.
	tried, decoded, refused int
	refusal                 error
	// format names the codec of the last packet that was tried.
	format string
}

func play(clips []clip) (audio.Recording, error) {
	length := 0
	for _, c := range clips {
		length += audio.Length(c.length(), c.rate)
		if c.full() || length > audio.MaxSeconds*audio.Rate {
			return audio.Recording{}, overLimit(TooLong)
		}
	}
	p := player{Recording: audio.Recording{Samples: make(audio.Samples, 0, length)}}
	for _, c := range clips {
		p.play(c)
	}
	p.flush()
	switch {
	// Damage can pass for an unusual packet, but not in most of a file.
	case p.refused > p.tried/2:
		return audio.Recording{}, p.refusal
	case p.decoded == 0 && p.tried > 0:
		return audio.Recording{}, damaged(p.format)
	case p.decoded == 0 || len(p.Samples) == 0:
		return audio.Recording{}, broken(NoSound)
	}
	return p.Recording, nil
}

func (p *player) play(c clip) {
	if c.length() > 0 && (c.rate != p.rate || c.channels != p.channels) {
		p.flush()
		p.converter, p.rate, p.channels = audio.NewConverter(c.channels, c.rate), c.rate, c.channels
	}
	if c.noStart {
		p.lose(audio.NoStart, 0)
	}
	// A decoder needs a little of the sound before a cut, to get into its stride.
	runUp := c.from - int64(c.rate/4)
	var end int64
	var pieces []byte
	for _, packet := range c.packets {
		start := end
		end += int64(packet.frames)
		if start >= c.to {
			break
		}
		if end < runUp {
			continue
		}
		data := c.file.view(int64(packet.at), int(packet.size))
		if packet.kind == piece || len(pieces) > 0 {
			pieces = append(pieces, data...)
			data = pieces
		}
		if packet.kind == piece {
			continue
		}
		pieces = pieces[:0]
		sound := p.decode(c.codec, packet, data)
		first, last := max(start, c.from)-start, min(end, c.to)-start
		switch {
		case first >= last:
		case sound != nil:
			p.write(sound[int(first)*c.channels : int(last)*c.channels])
		case packet.kind == pause:
			p.rest(last - first)
		default:
			p.lose(audio.Damaged, float64(last-first)/float64(c.rate))
			p.rest(last - first)
		}
	}
	if c.cutOff && c.to > c.frames {
		p.lose(audio.CutOff, 0)
	}
}

// decode returns a packet's sound, or nil if it has none.
func (p *player) decode(c codec, packet packet, data []byte) []float32 {
	if packet.kind != whole {
		if c.forget != nil {
			c.forget()
		}
		return nil
	}
	sound, err := c.decode(data)
	p.tried, p.format = p.tried+1, c.name
	if err == nil && len(sound) == int(packet.frames)*c.channels {
		p.decoded++
		return sound
	}
	if errors.As(err, new(*UnsupportedError)) {
		p.refused, p.refusal = p.refused+1, err
	}
	return nil
}

func (p *player) write(sound []float32) {
	p.Samples = p.converter.Append(p.Samples, sound)
	p.seconds += float64(len(sound)/p.channels) / float64(p.rate)
}

// silence is never written to.
var silence [1 << 12]float32

func (p *player) rest(frames int64) {
	for frames > 0 {
		n := min(frames, int64(len(silence)/p.channels))
		p.write(silence[:int(n)*p.channels])
		frames -= n
	}
}

func (p *player) flush() {
	if p.converter != nil {
		p.Samples = p.converter.Flush(p.Samples)
	}
}

// lose notes a loss that starts now. Losses with less than a syllable between them are one.
func (p *player) lose(cause audio.LossCause, seconds float64) {
	const syllable = 0.2
	toMillisecond := func(t float64) float64 { return math.Round(t*1000) / 1000 }
	loss := audio.Loss{Cause: cause, Start: toMillisecond(p.seconds), End: toMillisecond(p.seconds + seconds)}
	last := len(p.Lost) - 1
	if last >= 0 && p.Lost[last].Cause == cause && loss.Start-p.Lost[last].End < syllable {
		p.Lost[last].End = loss.End
		return
	}
	p.Lost = append(p.Lost, loss)
}
