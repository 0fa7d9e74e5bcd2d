package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"

	"clearsay/practice/history"
	"clearsay/ui/kit"
)

const (
	crashLog = "crash.log"
	// settingCrashSeen is the size of the crash log when the user was last told of it.
	settingCrashSeen = history.LocalPrefix + "crash_seen"
)

// LogCrashes has the runtime write any crash of this process to a file in the user-data folder.
func LogCrashes(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(dir, crashLog), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}

// reportCrash tells the user of a crash since the last start, and of the take that was rescued from it.
func (sh *Shell) reportCrash() {
	path := filepath.Join(sh.Store.Dir(), crashLog)
	kit.Go(sh.Services, func(context.Context) (os.FileInfo, error) { return os.Stat(path) }, func(log os.FileInfo, err error) {
		var size int64
		if err == nil {
			size = log.Size()
		}
		seen, _ := strconv.ParseInt(sh.Setting(settingCrashSeen), 10, 64)
		if size != seen {
			sh.Set(settingCrashSeen, strconv.FormatInt(size, 10))
		}
		body, buttons := kit.Column(10), kit.Row(8, kit.NewButton("OK", kit.NoIcon, kit.Secondary, sh.CloseDialog))
		if rescued := sh.Store.Recovered(); len(rescued) > 0 {
			body.Add(kit.NewText("The take that you were recording is safe. It is in your history, ready to be scored.", kit.Body))
			buttons.Add(kit.NewButton("Open the take", kit.NoIcon, kit.Primary, func() { sh.CloseDialog(); sh.ShowTake(rescued[0].ID) }))
		}
		if size > seen {
			body.Add(kit.NewText(fmt.Sprintf("If you report the fault, send this file with it: %s", path), kit.Note))
		}
		if len(body.Objects) > 0 {
			sh.Dialog("Clearsay did not close properly last time", 520, body, buttons)
		}
	})
}
