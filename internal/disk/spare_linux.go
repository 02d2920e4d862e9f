package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// holdOffWriters takes a lease, which makes any writer wait until the file is closed. The system refuses it
// if a writer is there already. It gives none on another user's file or on some file systems.
func holdOffWriters(file *os.File) error {
	_, err := unix.FcntlInt(file.Fd(), unix.F_SETLEASE, unix.F_RDLCK)
	if errors.Is(err, unix.EAGAIN) {
		return ErrBeingWritten
	}
	return nil
}

// createSpare makes a file that is in no folder until giveName puts it at path, so a kill leaves nothing of it.
func createSpare(path string) (file *os.File, giveName func() error, err error) {
	file, err = os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, newFileMode)
	if err != nil { // FAT and NFS have no such files
		return createNamed(path)
	}
	self := "/proc/self/fd/" + strconv.Itoa(int(file.Fd()))
	return file, func() error { return unix.Linkat(unix.AT_FDCWD, self, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW) }, nil
}
