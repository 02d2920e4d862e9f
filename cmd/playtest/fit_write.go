package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"tunecade/internal/playtest"
	"tunecade/internal/store"
	"tunecade/tuning"
)

// creates reports whether --write names a preset that does not exist yet.
func (c fitCommand) creates(files *store.Store) bool {
	_, err := files.Find(store.Presets, c.Write)
	return errors.Is(err, fs.ErrNotExist)
}

// checkWrite says why the result could not be written, and warns if the file would then have another median.
func (c fitCommand) checkWrite(files *store.Store, fit playtest.Fit) error {
	if c.creates(files) {
		_, err := files.Place(store.Presets, c.Write)
		return err
	}
	if err := files.SetValues(c.Write); err != nil { // changes nothing
		return err
	}
	preset, err := files.Preset(c.Write)
	if err != nil {
		return err
	}
	var keys []string
	for _, f := range tuning.Diff(preset.Tuning, fit.Batch.Spec.Tuning) {
		if f.Key != fit.Field.Key && slices.Contains(fit.Batch.Spec.Game.Sections, f.Section) {
			keys = append(keys, f.Key)
		}
	}
	if keys != nil {
		fmt.Fprintf(os.Stderr, "%s: warning: its median may be another, since the fit plays other values of %s\n", c.Write, strings.Join(keys, ", "))
	}
	return nil
}

// write sets the key in the preset. A new preset gets every value that was played.
func (c fitCommand) write(files *store.Store, fit playtest.Fit, value tuning.Curve) error {
	if !c.creates(files) {
		return files.SetValues(c.Write, fit.Field.Key+"="+tuning.Format(value))
	}
	entry, err := files.Place(store.Presets, c.Write)
	if err != nil {
		return err
	}
	fitted, err := fit.Field.Set(fit.Batch.Spec.Tuning, value)
	if err != nil {
		return err
	}
	return store.WriteFile(entry.Path, fitted.TOML())
}
