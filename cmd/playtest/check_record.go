package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/replay"
)

// recordMedals writes the proof of each of a level's medals, if that was asked for, and notes where.
func (c checkCommand) recordMedals(l checkedLevel, found *checked) error {
	if c.Record == "" {
		return nil
	}
	stem := store.EntryAt(l.Name).Name
	if slices.ContainsFunc(found.Levels, func(other checkedLevel) bool { return other.Name != l.Name && store.EntryAt(other.Name).Name == stem }) {
		return fmt.Errorf("%s: another level is called %s too, so --record needs another folder for this one", l.Name, stem)
	}
	for i, m := range l.Medals {
		if m.proof == nil {
			continue
		}
		path := filepath.Join(c.Record, fmt.Sprintf("%s-medal-%d%s", stem, i+1, replay.Suffix))
		if err := writeProof(path, m.proof); err != nil {
			return err
		}
		l.Medals[i].Replay = path
	}
	return nil
}

// writeProof replaces only a bot's win on a level, such as the proof that an edit has outdated.
func writeProof(path string, proof *replay.Recording) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err != nil {
		return err
	}
	err = checkReplaceable("--record", path, "the replay of a medal", replay.MaxBytes, func(data []byte) bool {
		old, err := replay.Decode(data)
		return err == nil && old.Seats != nil && old.Seats[0] != "" && old.Spec.Level != nil && old.Result.Won()
	})
	if err != nil {
		return err
	}
	data, err := proof.Encode()
	if err != nil {
		return err
	}
	return disk.WriteFile(path, data)
}
