package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// progress counts recordings on standard error: on one line in a terminal, and now and then in a log.
type progress struct {
	out         io.Writer
	terminal    bool
	done, total int
	start, last time.Time
	shown       int
}

func newProgress(out io.Writer, total int) *progress {
	p := &progress{out: out, total: total, start: time.Now(), last: time.Now()}
	if f, ok := out.(*os.File); ok {
		info, err := f.Stat()
		p.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return p
}

func (p *progress) step() {
	const logEvery = 10 * time.Second
	p.done++
	if p.total < 2 {
		return
	}
	line := fmt.Sprintf("%d of %d done", p.done, p.total)
	if p.done < p.total {
		left := time.Since(p.start) / time.Duration(p.done) * time.Duration(p.total-p.done)
		line += fmt.Sprintf(", about %s left", max(left.Round(time.Second), time.Second))
	}
	switch {
	case p.terminal:
		p.clear()
		p.shown, _ = fmt.Fprint(p.out, line)
	case time.Since(p.last) >= logEvery || p.done == p.total:
		p.last = time.Now()
		fmt.Fprintln(p.out, line)
	}
}

// clear makes way for other output.
func (p *progress) clear() {
	if p.shown > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.shown)+"\r")
	}
	p.shown = 0
}
