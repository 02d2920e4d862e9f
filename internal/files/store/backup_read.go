package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/internal/tomlfile"
)

// ErrNoBackup says that a file is something else, and not that it is a bad backup.
var ErrNoBackup = errors.New("this is not a backup of Tunecade's files")

// A Backup is what [Store.Backup] wrote, read whole and checked, so that a bad one changes nothing.
type Backup struct {
	index
	settings Settings
}

// OpenBackup is [ReadBackup] for the path of a zip or a folder.
func OpenBackup(name string) (*Backup, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return ReadBackup(os.DirFS(name))
	}
	data, err := disk.ReadFile(name, MaxBackupBytes)
	if err != nil {
		return nil, err
	}
	return UnzipBackup(data)
}

// UnzipBackup is [ReadBackup] for the bytes of a zip.
func UnzipBackup(data []byte) (*Backup, error) {
	const firstName = 30 // where a zip's first file is named, which shows what it is even if the rest is gone
	ours := pack.IsZip(data) && bytes.HasPrefix(data[min(len(data), firstName):], []byte(backupIndex))
	archive, err := pack.Unzip(data)
	switch {
	case ours && len(data) > MaxBackupBytes:
		return nil, errBackupTooLarge
	case err != nil && ours:
		return nil, err
	case err != nil:
		return nil, ErrNoBackup
	}
	return ReadBackup(archive)
}

// ReadBackup reads a backup that has been unzipped, as Safari does to a download. It reads only what the index lists.
func ReadBackup(files fs.FS) (*Backup, error) {
	tree, found := pack.TreeWith(files, backupIndex)
	if !found {
		return nil, ErrNoBackup
	}
	room := MaxBackupBytes
	read := func(file string) ([]byte, error) {
		data, err := tree.Read(file, room)
		room -= len(data)
		switch {
		case err != nil:
			return nil, fmt.Errorf("it is damaged: %.200q %w", path.Clean(file), err)
		case room < 0:
			return nil, errBackupTooLarge
		}
		return data, nil
	}
	text, err := read(backupIndex)
	if err != nil {
		return nil, err
	}
	b, err := parseIndex(text)
	if err != nil {
		return nil, err
	}
	for i := range b.Files {
		file := &b.Files[i]
		file.data, err = read(file.Key)
		if err == nil && file.noun() == SettingsNoun {
			_, b.settings, err = parseSettings(settingsFile, file.data)
		}
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

func parseIndex(text []byte) (*Backup, error) {
	var r record[index]
	err := json.Unmarshal(text, &r) // fills in the format even if the data has another shape
	switch {
	case r.Format > backupFormat:
		return nil, fmt.Errorf("it was %w of Tunecade; update this one first", tomlfile.ErrNewer)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %s: %w", backupIndex, err)
	case r.Format < 1:
		return nil, fmt.Errorf("it is damaged: %s has no format number", backupIndex)
	case len(r.Data.Files)+len(r.Data.Drafts) > pack.MaxFiles:
		return nil, errBackupTooLarge
	}
	for _, file := range r.Data.Files {
		if file.noun() == "" {
			return nil, fmt.Errorf("it is damaged: %.200q is no file that Tunecade keeps", file.Key)
		}
	}
	if slices.ContainsFunc(r.Data.Drafts, func(d Draft) bool { return !slices.Contains(allShelves, d.Shelf) || len(d.Edited) == 0 }) {
		return nil, errors.New("it is damaged: a draft is of no preset, level or pack")
	}
	return &Backup{r.Data, DefaultSettings()}, nil
}

// name is the file's own, as it was before any deletion.
func (f backedUp) name() (name string, deleted bool) {
	name = path.Base(f.Key)
	if parts := deletedName.FindStringSubmatch(name); parts != nil {
		return parts[1], true
	}
	return name, false
}

// noun says what a file is, going by its place. It is empty for any that the store would not list.
func (f backedUp) noun() string {
	folder, _ := path.Split(f.Key)
	name, deleted := f.name()
	for _, shelf := range allShelves {
		if folder == "./"+shelf.folder()+"/" && shelf.holds(name) && !strings.HasPrefix(name, ".") {
			return string(shelf)
		}
	}
	switch {
	case folder == "./"+replayFolder+"/" && isReplayName(name) && !deleted:
		return replayNoun
	case f.Key == "./"+settingsFile:
		return SettingsNoun
	}
	return ""
}

// Holds counts what is in the backup.
func (b *Backup) Holds() Tally {
	holds := Tally{recordNoun: len(b.Scores), DraftNoun: len(b.Drafts)}
	for _, file := range b.Files {
		holds[file.noun()]++
	}
	return holds
}
