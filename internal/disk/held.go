//go:build !js

package disk

import (
	"errors"
	"io/fs"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// mayPass reports whether an error may be gone in a moment. Tests put Windows's answer in its place.
var mayPass = robustio.IsEphemeralError

// outwait tries again while Windows refuses because another program, such as a virus scanner, has the file open.
// Package robustio's own calls would not do: they read with no limit, remove whole folders, and wait for a missing file.
func outwait(try func() error) error {
	deadline := time.Now().Add(Patience)
	for {
		err := try()
		if !mayPass(err) || errors.Is(err, fs.ErrNotExist) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}
