//go:build !js

package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func asWindows(t *testing.T, passes func(error) bool) {
	usual := mayPass
	mayPass = passes
	t.Cleanup(func() { mayPass = usual })
}

func TestAFileThatAScannerHoldsIsWaitedFor(t *testing.T) {
	for name, use := range map[string]func(path string) error{
		"remove": Remove,
		"rename": func(path string) error { return Rename(path, path+".deleted") },
		"read": func(path string) error {
			_, err := ReadFile(path, 10)
			return err
		},
	} {
		// A file that stands where the folder should be refuses every call, until the scanner lets go.
		folder := filepath.Join(t.TempDir(), "folder")
		path, refusals := filepath.Join(folder, "file"), 0
		if err := WriteFile(folder, nil); err != nil {
			t.Fatal(err)
		}
		asWindows(t, func(err error) bool {
			if err != nil {
				refusals++
			}
			if err != nil && refusals == 3 {
				return errors.Join(os.Remove(folder), os.Mkdir(folder, 0o755), os.WriteFile(path, nil, 0o644)) == nil
			}
			return err != nil
		})
		if err := use(path); err != nil || refusals != 3 {
			t.Errorf("%s: %v, after %d refusals", name, err, refusals)
		}
	}
}

func TestTheWaitEndsAndIsNotSpentOnAMissingFile(t *testing.T) {
	asWindows(t, func(err error) bool { return err != nil })
	synctest.Test(t, func(t *testing.T) {
		for refusal, want := range map[error]time.Duration{fs.ErrPermission: Patience, fs.ErrNotExist: 0} {
			began := time.Now() // on a pretended clock
			err := outwait(func() error { return refusal })
			if waited := time.Since(began).Truncate(time.Second); !errors.Is(err, refusal) || waited != want {
				t.Errorf("%v gives %v after %v", refusal, err, waited)
			}
		}
	})
}
