package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/internal/replay"
)

// A backup is a zip of all that a store holds. Its index comes first, and the other files have their paths in the store.
const (
	backupIndex = "tunecade-backup.json"
	// backupFormat covers the shapes of scores, drafts and the log of runs too, so it rises with any of theirs.
	backupFormat = 1

	// MaxBackupBytes is the limit on a backup, zipped and unpacked.
	MaxBackupBytes = 128 << 20
)

var errBackupTooLarge = fmt.Errorf("a backup may hold at most %d MB and %d files", MaxBackupBytes>>20, pack.MaxFiles)

var allShelves = []Shelf{Presets, Levels, Packs}

// index is the contents of [backupIndex]. It gives files by [Store.key].
type index struct {
	Files  []backedUp `json:"files"`
	Preset string     `json:"preset,omitempty"` // as in the ledger
	Pack   string     `json:"pack,omitempty"`
	Scores Scores     `json:"scores,omitempty"`
	Played Played     `json:"played,omitempty"`
	Drafts []Draft    `json:"drafts,omitempty"`
}

type backedUp struct {
	Key       string `json:"file"`
	FirstName string `json:"first_name,omitempty"` // of a file on a shelf; see [Store.FirstName]

	data []byte
}

// Backup returns all that the store holds as one zip. If there is a zip, an error only says what was left out of it.
func (s *Store) Backup() (zipped []byte, err error) {
	if s.err != nil {
		return nil, s.err
	}
	l, ledgerErr := s.ledger()
	scores, scoresErr := s.Scores()
	played, playedErr := s.Played()
	drafts, draftsErr := s.allDrafts()
	files, filesErr := s.allFiles()
	zipped, err = zipBackup(index{files, l.Preset, l.Pack, scores, played, drafts})
	return zipped, cmp.Or(err, errors.Join(ledgerErr, scoresErr, playedErr, draftsErr, filesErr))
}

// own lists the user's files on a shelf, and then the deleted ones.
func (s *Store) own(shelf Shelf) []Entry {
	return append(slices.DeleteFunc(s.List(shelf), Entry.Builtin), s.Deleted(shelf)...)
}

func (s *Store) allFiles() (files []backedUp, err error) {
	add := func(e Entry, firstName string) {
		data, problem := disk.ReadFile(e.Path, MaxBackupBytes)
		err = errors.Join(err, problem)
		if problem == nil {
			files = append(files, backedUp{s.key(e), firstName, data})
		}
	}
	for _, shelf := range allShelves {
		for _, e := range s.own(shelf) {
			add(e, s.FirstName(e))
		}
	}
	for _, name := range s.names(replayFolder) {
		if isReplayName(name) {
			add(Entry{Path: filepath.Join(s.dir, replayFolder, name)}, "")
		}
	}
	_, notice := s.Settings() // which sets aside any that an import would refuse
	if path := filepath.Join(s.dir, settingsFile); notice == nil && disk.Exists(path) {
		add(Entry{Path: path}, "")
	}
	return files, errors.Join(err, notice)
}

func isReplayName(name string) bool {
	return strings.EqualFold(path.Ext(name), replay.Suffix) && !strings.HasPrefix(name, ".")
}

// allDrafts reads the drafts, whoever holds them. The path of each one's file is given as a key.
func (s *Store) allDrafts() (drafts []Draft, err error) {
	for _, name := range s.names(draftFolder) {
		if !strings.HasSuffix(name, draftSuffix) {
			continue
		}
		file, problem := loadRecord[Draft](filepath.Join(s.dir, draftFolder, name), draftFormat)
		err = errors.Join(err, problem)
		d := file.Data
		if !d.Saved.Builtin() {
			d.Saved.Path = s.key(s.Follow(d.Saved.Entry, d.Time))
		}
		if len(d.Edited) > 0 {
			drafts = append(drafts, d)
		}
	}
	return drafts, err
}

func zipBackup(contents index) ([]byte, error) {
	text, err := json.MarshalIndent(record[index]{backupFormat, contents}, "", "  ")
	if err != nil {
		return nil, err
	}
	var zipped bytes.Buffer
	archive, size := zip.NewWriter(&zipped), 0
	for _, file := range append([]backedUp{{Key: backupIndex, data: text}}, contents.Files...) {
		header := &zip.FileHeader{Name: path.Clean(file.Key), Method: zip.Deflate, Modified: time.Now()}
		if isReplayName(path.Base(file.Key)) { // it is packed already
			header.Method = zip.Store
		}
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		_, _ = w.Write(file.data) // a buffer takes every write
		size += len(file.data)
	}
	err = archive.Close()
	if max(size, zipped.Len()) > MaxBackupBytes || len(contents.Files) > pack.MaxFiles {
		return nil, errBackupTooLarge
	}
	return zipped.Bytes(), err
}
