package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// destination returns the path of the preset that --write names, which need not exist yet.
func (c fitCommand) destination(files *store.Store) (string, error) {
	file, err := files.Find(store.Presets, c.Write)
	entry := file.Entry
	byTitle := entry.Path != c.Write && !strings.EqualFold(entry.Name, c.Write) // no reason to change a file of another name
	if errors.Is(err, fs.ErrNotExist) || byTitle {
		entry, err = files.Place(store.Presets, c.Write) // it may still exist, since v1.2 is saved as v1-2
	}
	if err != nil {
		return "", err
	}
	if entry.Builtin() {
		return "", fmt.Errorf("%q is built in and cannot be changed; give the path of a copy", c.Write)
	}
	here := c.Write + ".toml"
	if disk.Exists(here) && !disk.SameFile(here, entry.Path) && entry.Path != c.Write {
		return "", fmt.Errorf("--write %s could mean %s or %s; give the path of one", c.Write, here, entry.Path)
	}
	return entry.Path, disk.CheckWritable(entry.Path)
}

// checkPreset says why the preset at path could not take the result, and warns if it would then have another median.
func checkPreset(files *store.Store, path string, fit playtest.Fit) error {
	preset, err := files.Preset(path)
	if err != nil {
		return err
	}
	var keys []string
	for _, f := range tuning.Diff(fit.Batch.Spec.Level.Tune(preset.Tuning), fit.Batch.Spec.Tuning) {
		fitted := slices.ContainsFunc(fit.Fields, func(other tuning.Field) bool { return other.Key == f.Key })
		if !fitted && fit.Batch.Spec.Game.Reads(f) {
			keys = append(keys, f.Key)
		}
	}
	if keys != nil {
		fmt.Fprintf(os.Stderr, "%s: warning: its median may be another, since the fit plays other values of %s\n", path, strings.Join(keys, ", "))
	}
	return nil
}

// checkLevelLeaves refuses a key that the level sets for itself: in a preset, the result would never be in force.
func checkLevelLeaves(fit playtest.Fit) error {
	for _, field := range fit.Fields {
		if l := fit.Batch.Spec.Level; l != nil && l.Tuning.Sets(field) {
			return fmt.Errorf("the level sets %s itself, so a preset cannot change it; leave out --write, and put the result in the level's [tuning]", field.Key)
		}
	}
	return nil
}

// write sets the keys in the preset, all in one write. A new preset gets every value that was played, other than the level's own.
func (c fitCommand) write(files *store.Store, found playtest.Fitted) error {
	var assignments []string
	for _, setting := range found.Values {
		assignments = append(assignments, setting.Field.Key+"="+setting.Value.String())
	}
	if disk.Exists(c.Write) {
		return files.SetValues(c.Write, assignments...)
	}
	values := c.Batch.Each.Values
	values.Set = slices.Concat(values.Set, assignments)
	fitted, err := values.tuning(files, nil)
	if err != nil {
		return err
	}
	return create(c.Write, schemafile.Link(c.Write, "preset", fitted.TOML()))
}
