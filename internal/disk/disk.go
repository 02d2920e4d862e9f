// Package disk reads and replaces files with care for other programs, full disks and kills.
// In a browser the files are in localStorage, where a path is just a key.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// Patience is the longest wait for another program: a game must not hang on a stuck neighbour.
const Patience = 2 * time.Second

// pause is the time between two tries in such a wait.
const pause = 10 * time.Millisecond

// ReadFile reads a file. It stops one byte past limit, so the caller can refuse a huge file without having
// held it. It waits for a program that is writing the file, but not for one that merely keeps it open.
func ReadFile(path string, limit int) ([]byte, error) {
	data, err := ReadFinished(path, limit, Patience)
	if errors.Is(err, ErrBeingWritten) && stillFor(path, Patience) {
		return data, nil
	}
	return data, err
}

// ReadFinished is [ReadFile] for a file that may be saved over. If some program still has it open for
// writing at the end of the wait, the error is [ErrBeingWritten].
func ReadFinished(path string, limit int, wait time.Duration) ([]byte, error) {
	deadline := time.Now().Add(wait)
	for {
		data, err := read(path, limit+1)
		if !errors.Is(err, ErrBeingWritten) || !time.Now().Before(deadline) {
			return data, Failure("read", path, err)
		}
		time.Sleep(pause)
	}
}

// WriteFile replaces a file in one step, so that a full disk or a kill leaves the old one whole. It writes through
// symbolic links, keeps the file's mode and owner, and refuses one that is read-only or is being written.
func WriteFile(path string, data []byte) error {
	return Failure("write", path, write(path, data))
}

// ReplaceFile is [WriteFile] for an edit of old. Unless that is nil, it refuses a file that now holds anything else.
func ReplaceFile(path string, old, data []byte) error {
	return Failure("write", path, replace(path, old, data))
}

// Failure names the file once, in place of the system call that failed and any spare file.
func Failure(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, Shown(path), err)
}

// ErrBeingWritten is why a file that may be only half there is neither used nor replaced.
var ErrBeingWritten = errors.New("another program is still writing it")

// ErrBrowser is why a browser cannot read or write a file.
var ErrBrowser = errors.New("the browser's storage is blocked or full")
