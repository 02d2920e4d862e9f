//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }

// keepOwner gives file the group and the owner of old, as far as the user may: only root gives a file away.
func keepOwner(file *os.File, old fs.FileInfo) {
	const unchanged = -1
	owner := old.Sys().(*syscall.Stat_t)
	_ = file.Chown(unchanged, int(owner.Gid))
	_ = file.Chown(int(owner.Uid), unchanged)
}
