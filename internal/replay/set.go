package replay

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
)

// A set is many replays in one file: a line that gives the format, and then a zip of them.
const (
	// SetSuffix ends the name of a set's file.
	SetSuffix = ".replays"
	// MaxSetBytes and MaxInSet are the limits on a set.
	MaxSetBytes = 64 << 20
	MaxInSet    = 10_000

	setSignature = "tunecade replays "
	setFormat    = 1
)

var errSetTooLarge = fmt.Errorf("a file of replays may hold at most %d MB and %d replays", MaxSetBytes>>20, MaxInSet)

// A File is one replay of a set, as [Recording.Encode] wrote it.
type File struct {
	Name string
	Data []byte
}

// SetFolder names the folder of the level at some index in a pack.
func SetFolder(index int, level string) string { return fmt.Sprintf("%03d-%s", index+1, level) }

// Level is the name that the replay's level has in its pack, going by its [SetFolder].
func (f File) Level() string {
	_, name, _ := strings.Cut(path.Dir(f.Name), "-")
	return name
}

// Dropped counts the tries that a player made before these and no longer has. The game names a try
// try_TIME_CATEGORY_GAME_SIZE_N, for the Nth in its category. A category with none left goes uncounted.
func Dropped(tries []File) (count int) {
	first := map[string]int{}
	for _, f := range tries {
		parts := strings.Split(strings.TrimSuffix(path.Base(f.Name), Suffix), "_")
		if len(parts) != 6 {
			continue
		}
		category := parts[2]
		n, err := strconv.Atoi(parts[5])
		if err == nil && n > 0 && (first[category] == 0 || n < first[category]) {
			first[category] = n
		}
	}
	for _, n := range first {
		count += n - 1
	}
	return count
}

// IsSet reports whether data begins as a set does.
func IsSet(data []byte) bool { return bytes.HasPrefix(data, []byte(setSignature)) }

// EncodeSet writes a set, in the given order.
func EncodeSet(files []File) ([]byte, error) {
	set := bytes.NewBufferString(setSignature + strconv.Itoa(setFormat) + "\n")
	archive := zip.NewWriter(set)
	archive.SetOffset(int64(set.Len()))
	for _, file := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Store}) // each is packed already
		if err != nil {
			return nil, err
		}
		_, _ = w.Write(file.Data) // a buffer takes every write
	}
	err := archive.Close()
	if set.Len() > MaxSetBytes || len(files) > MaxInSet {
		return nil, errSetTooLarge
	}
	return set.Bytes(), err
}

// DecodeSet reads a set. It leaves each replay for [Decode], so a damaged one spoils no other.
func DecodeSet(data []byte) ([]File, error) {
	first, _, _ := bytes.Cut(data, []byte("\n"))
	version, err := strconv.Atoi(string(bytes.TrimPrefix(first, []byte(setSignature))))
	switch {
	case len(data) > MaxSetBytes:
		return nil, errSetTooLarge
	case !IsSet(data) || err != nil || version < 1:
		return nil, errors.New("this is not a file of Tunecade replays")
	case version > setFormat:
		return nil, fmt.Errorf("these replays are in format %d, which is newer than this version of Tunecade reads; update Tunecade", version)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("the file of replays is cut short or damaged; ask for it again")
	}
	var size uint64
	for _, f := range archive.File {
		size += min(f.UncompressedSize64, MaxSetBytes+1) // reading fails past the size that is stated
	}
	if size > MaxSetBytes || len(archive.File) > MaxInSet {
		return nil, errSetTooLarge
	}
	files := make([]File, len(archive.File))
	for i, f := range archive.File {
		files[i].Name = f.Name
		if r, err := f.Open(); err == nil {
			files[i].Data, _ = io.ReadAll(r) // Decode says what is wrong with it
		}
	}
	return files, nil
}
