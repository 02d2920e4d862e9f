//go:build !linux && !js

package disk

import "os"

// holdOffWriters has no way to: only Linux says whether a file is open for writing.
func holdOffWriters(*os.File) error { return nil }

func createSpare(path string) (file *os.File, giveName func() error, err error) {
	return createNamed(path)
}
