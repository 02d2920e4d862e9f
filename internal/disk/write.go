//go:build !js

package disk

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// NewFolderMode is the mode of a new folder, less the umask.
const NewFolderMode = 0o777

const (
	newFileMode = 0o666 // less the umask
	sparePrefix = ".tunecade-saving-"
)

var errChanged = errors.New("another program has just changed it; try again")

// CheckWritable finds the usual reasons why [WriteFile] would fail, before any time is spent on the data.
func CheckWritable(path string) error {
	_, err := replaceable(path)
	return Failure("write", path, err)
}

func write(path string, data []byte) error { return replace(path, nil, data) }

// replace fills a spare file and renames it to path. Unless expected is nil, path must still hold that.
func replace(path string, expected, data []byte) error {
	path = Target(path)
	folder := filepath.Dir(path)
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, NewFolderMode); err != nil {
		return err
	}
	sweep(folder)

	spare := filepath.Join(folder, sparePrefix+rand.Text())
	file, giveName, err := createSpare(spare)
	if err != nil {
		return err
	}
	err = fill(file, old, data)
	if err == nil && old != nil { // last of all, since filling takes time
		err = undisturbed(path, expected)
	}
	if err == nil {
		err = giveName()
	}
	err = cmp.Or(err, file.Close())
	if err == nil {
		err = Rename(spare, path)
	}
	if err != nil {
		_ = Remove(spare) // it may never have had its name
	}
	return err
}

// replaceable describes the file at path, if there is one. A rename would replace any file, so
// it refuses one that the user may not write to.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Mode().Perm()&0o222 == 0:
		return nil, errors.New("it is read-only")
	}
	return info, mayWrite(path)
}

// fill gives a spare file its data, and the owner and mode of the old file, if there is one.
func fill(file *os.File, old fs.FileInfo, data []byte) error {
	if old != nil {
		keepOwner(file, old)
		if err := file.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

// undisturbed fails if replacing the file would lose another program's write.
func undisturbed(path string, expected []byte) error {
	now, err := read(path, len(expected)+1)
	switch {
	case errors.Is(err, ErrBeingWritten):
		return err
	case err == nil && expected != nil && !bytes.Equal(now, expected):
		return errChanged
	}
	return nil
}

// createNamed makes a spare file that has its name from the start.
func createNamed(path string) (file *os.File, giveName func() error, err error) {
	file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	return file, func() error { return nil }, err
}

// swept holds the folders that this program has swept, so that a batch of saves lists each once.
var swept sync.Map

// sweep deletes the spare files that killed programs have left in a folder.
func sweep(folder string) {
	const abandoned = time.Minute // far longer than any save takes
	if _, done := swept.LoadOrStore(folder, true); done {
		return
	}
	for _, name := range List(folder) {
		path := filepath.Join(folder, name)
		if strings.HasPrefix(name, sparePrefix) && stillFor(path, abandoned) {
			_ = os.Remove(path) // one that stays does no harm
		}
	}
}
