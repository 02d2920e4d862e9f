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
	if disk.Exists(here) && disk.Absolute(here) != disk.Absolute(entry.Path) && entry.Path != c.Write {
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
	for _, f := range tuning.Diff(preset.Tuning, fit.Batch.Spec.Tuning) {
		fitted := slices.ContainsFunc(fit.Fields, func(other tuning.Field) bool { return other.Key == f.Key })
		if !fitted && slices.Contains(fit.Batch.Spec.Game.Sections, f.Section) {
			keys = append(keys, f.Key)
		}
	}
	if keys != nil {
		fmt.Fprintf(os.Stderr, "%s: warning: its median may be another, since the fit plays other values of %s\n", path, strings.Join(keys, ", "))
	}
	return nil
}

// writeFit sets the keys in the preset at path, all in one write. A new preset gets every value that was played.
func writeFit(files *store.Store, path string, found playtest.Fitted) error {
	if !disk.Exists(path) {
		return create(path, schemafile.Link(path, "preset", found.Tuning.TOML()))
	}
	var assignments []string
	for _, setting := range found.Values {
		assignments = append(assignments, setting.Field.Key+"="+setting.Value.String())
	}
	return files.SetValues(path, assignments...)
}
