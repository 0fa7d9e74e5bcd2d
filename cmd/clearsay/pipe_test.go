//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"clearsay/audio/file/filetest"
)

// silentPipe makes a named pipe that gives nothing until the test ends. It calls opened once the pipe is being read.
func silentPipe(t *testing.T, opened func()) string {
	t.Helper()
	name := t.TempDir() + "/pipe"
	err := syscall.Mkfifo(name, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		writer, _ := os.OpenFile(name, os.O_WRONLY, 0)
		opened()
		<-t.Context().Done()
		_ = writer.Close()
	}()
	return name
}

func TestCtrlCStopsAWaitOnAPipe(t *testing.T) {
	setUp(t)
	for _, args := range [][]string{{"score"}, {"score", "--manifest"}} {
		ctx, interrupt := context.WithCancel(t.Context())
		var out strings.Builder
		status := run(ctx, append(args, silentPipe(t, interrupt)), &out, io.Discard)
		if status != exitInterrupted || out.Len() > 0 {
			t.Errorf("%q: got exit status %d and %q, want %d and no row", args, status, &out, exitInterrupted)
		}
	}
}

// stuckWriter is a pipe that nobody reads. It interrupts the program that writes to it.
type stuckWriter struct {
	interrupt context.CancelFunc
	until     <-chan struct{}
}

func (w stuckWriter) Write([]byte) (int, error) {
	w.interrupt()
	<-w.until
	return 0, io.ErrClosedPipe
}

func TestCtrlCStopsAWaitForItsOutputToBeRead(t *testing.T) {
	setUp(t)
	ctx, interrupt := context.WithCancel(t.Context())
	args := []string{"score", "--text", filetest.Text, write(t, "empty.wav", "")}
	status := run(ctx, args, stuckWriter{interrupt, t.Context().Done()}, io.Discard)
	if status != exitInterrupted {
		t.Errorf("got exit status %d, want %d", status, exitInterrupted)
	}
}
