package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"tunecade/internal/disk"
)

const (
	// ledgerFile is apart from the settings, since 0.1.1 sets aside settings that have a key which it does not know.
	ledgerFile   = "shelves.json"
	ledgerFormat = 1
)

// The ledger is what the files on the shelves cannot say about themselves. Its files are given by [Store.key].
type ledger struct {
	Preset string `json:"preset,omitempty"` // the chosen one
	Pack   string `json:"pack,omitempty"`   // the one last shown or played
	Moves  []move `json:"moves,omitempty"`  // the oldest first
}

// A move is a file's renaming, deletion or return.
type move struct {
	From string    `json:"from"`
	To   string    `json:"to"`
	Time time.Time `json:"time"`
}

// key is a built-in's name, a path within the store, or an absolute path outside it. So the store's folder can be moved.
func (s *Store) key(e Entry) string {
	if e.Builtin() {
		return e.Name
	}
	path := disk.Absolute(e.Path)
	if inside, err := filepath.Rel(disk.Absolute(s.dir), path); err == nil && filepath.IsLocal(inside) {
		return "./" + filepath.ToSlash(inside)
	}
	return path
}

// ref turns a key into what [Store.Find] takes.
func (s *Store) ref(key string) string {
	if !isPath(key) || filepath.IsAbs(key) {
		return key
	}
	return filepath.Join(s.dir, key)
}

// ledger reads the ledger. It is empty if there is an error.
func (s *Store) ledger() (ledger, error) {
	path := filepath.Join(s.dir, ledgerFile)
	if s.err != nil || !disk.Exists(path) {
		return ledger{}, nil //nolint:nilerr // the settings give the notice that there is no folder
	}
	file, err := loadRecord[ledger](path, ledgerFormat)
	return file.Data, err
}

// changeLedger saves a change and then, unless it is nil, calls act. If that fails, the change is taken back.
func (s *Store) changeLedger(change func(*ledger), act func() error) error {
	return s.locked(ledgerFile, func(path string) error {
		before, err := s.ledger()
		if err != nil && !startsAfresh(err) {
			return err
		}
		after := before
		change(&after)
		if err := saveRecord(path, ledgerFormat, after); err != nil || act == nil {
			return err
		}
		if err := act(); err != nil {
			return errors.Join(err, saveRecord(path, ledgerFormat, before))
		}
		return nil
	})
}

// ChoosePreset remembers a preset for the next start.
func (s *Store) ChoosePreset(e Entry) error {
	return s.changeLedger(func(l *ledger) { l.Preset = s.key(e) }, nil)
}

// ChosenPreset returns the ref of the remembered preset, or nothing. One that is gone or broken is
// forgotten, so the error, which is only a notice to show, comes once.
func (s *Store) ChosenPreset() (string, error) {
	l, err := s.ledger()
	if l.Preset == "" {
		return "", err
	}
	ref := s.ref(l.Preset)
	if _, err := s.Preset(ref); err != nil {
		_ = s.ChoosePreset(Entry{}) // if this fails, the notice comes again
		return "", fmt.Errorf("the default preset is in use, since %s cannot be opened: %w", EntryAt(ref).Name, err)
	}
	return ref, nil
}

// VisitPack remembers a pack as the one to come back to.
func (s *Store) VisitPack(e Entry) error {
	if s.VisitedLast(e) {
		return nil
	}
	return s.changeLedger(func(l *ledger) { l.Pack = s.key(e) }, nil)
}

// VisitedLast reports whether a pack is the one to come back to.
func (s *Store) VisitedLast(e Entry) bool {
	l, _ := s.ledger() // the chosen preset gives the notice
	return l.Pack == s.key(e)
}

// Follow returns where a file is now, given where it was at some time. A deleted one stays where it was.
func (s *Store) Follow(e Entry, since time.Time) Entry {
	l, _ := s.ledger()
	was := s.key(e)
	key := was
	for _, m := range l.Moves {
		if m.From == key && !m.Time.Before(since) {
			key = m.To
		}
	}
	if key == was || deletedName.MatchString(key) {
		return e
	}
	return EntryAt(s.ref(key))
}

// FirstName is what a file was called before any renaming. Its records and replays go by that name, so they never have to move.
func (s *Store) FirstName(e Entry) string {
	if e.Builtin() {
		return e.Name
	}
	l, _ := s.ledger()
	key := s.key(e)
	for _, m := range slices.Backward(l.Moves) {
		if m.From == key { // an earlier file of the same name
			break
		}
		if m.To == key {
			key = m.From
		}
	}
	return EntryAt(key).Name
}
