package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

const (
	retryDelay = 200 * time.Millisecond // doubled at each try that brings nothing
	maxTries   = 5                      // in a row that bring nothing
	stallLimit = 5 * time.Minute        // a caching mirror may fetch the whole file before it answers
)

var (
	errRefused = errors.New("the model hub refused")
	errStalled = errors.New("the download stalled")
)

// download completes the partial file from the hub, going on from where any earlier try stopped.
func (c *cache) download(ctx context.Context, p pin, partial string) error {
	f, err := os.OpenFile(partial, os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer f.Close()
	bar := &progress{pin: p, log: c.log}
	if bar.done, err = f.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	defer fmt.Fprintln(c.log)
	for tries, furthest := 0, bar.done; bar.done < p.size; {
		err := c.request(ctx, f, bar)
		if err == nil {
			break
		}
		tries++
		if bar.done > furthest {
			tries, furthest = 0, bar.done
		}
		if tries == maxTries || errors.Is(err, errRefused) || ctx.Err() != nil {
			return err
		}
		time.Sleep(retryDelay << tries)
	}
	return f.Close()
}

func (c *cache) request(ctx context.Context, f *os.File, bar *progress) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	bar.stall = time.AfterFunc(stallLimit, func() { cancel(errStalled) })
	defer bar.stall.Stop()

	req, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSuffix(c.hub, "/")+"/"+bar.hub, nil)
	if err != nil {
		return err
	}
	req.Header.Set("Range", fmt.Sprintf("bytes=%d-", bar.done))
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch code := resp.StatusCode; {
	case code == http.StatusPartialContent:
	case code == http.StatusOK: // the server ignores ranges and sends it all
		bar.done = 0
	case code == http.StatusTooManyRequests || code >= http.StatusInternalServerError:
		return fmt.Errorf("the model hub answered %s", resp.Status)
	default:
		return fmt.Errorf("%w %s: %s", errRefused, req.URL, resp.Status)
	}
	_, err = io.Copy(io.MultiWriter(io.NewOffsetWriter(f, bar.done), bar), io.LimitReader(resp.Body, bar.size-bar.done))
	return err
}

// progress counts the bytes of a download, shows them, and keeps its stall timer from firing.
type progress struct {
	pin
	log   io.Writer
	done  int64
	shown time.Time
	stall *time.Timer
}

func (p *progress) Write(b []byte) (int, error) {
	p.done += int64(len(b))
	p.stall.Reset(stallLimit)
	if time.Since(p.shown) > time.Second || p.done == p.size {
		p.shown = time.Now()
		fmt.Fprintf(p.log, "\rDownloading %s: %d%% of %.1f MB", p.name, 100*p.done/p.size, float64(p.size)/1e6)
	}
	return len(b), nil
}
