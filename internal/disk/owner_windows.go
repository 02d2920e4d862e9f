package disk

import (
	"io/fs"
	"os"
)

// mayWrite leaves the question to the rename, which Windows checks against the old file's rights.
func mayWrite(string) error { return nil }

// keepOwner has nothing to do: a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
