package main

import (
	"errors"
	"fmt"
	"os"

	"tunecade/internal/level"
	"tunecade/internal/store"
	"tunecade/tuning"
)

type checkCommand struct {
	Files  []string   `arg:"" name:"file" help:"Presets and levels."`
	Values valueFlags `embed:""`
}

func (c checkCommand) Run(files *store.Store) error {
	if _, err := c.Values.tuning(files); err != nil {
		return err
	}
	var problems []error
	for _, ref := range c.Files {
		if err := check(files, ref); err != nil {
			problems = append(problems, err)
		} else {
			fmt.Printf("%s: ok\n", ref)
		}
	}
	return errors.Join(problems...)
}

func check(files *store.Store, ref string) error {
	file, shelf, err := files.FindAny(ref)
	if err != nil {
		return err
	}
	if shelf == store.Presets {
		_, err = tuning.ReadPreset(file.Ref(), file.Data)
		return err
	}
	_, err = level.Read(file.Ref(), file.Data)
	return err
}

type showCommand struct {
	Values valueFlags `embed:""`
	JSON   bool       `help:"Print nested JSON instead of TOML."`
}

func (c showCommand) Run(files *store.Store) error {
	t, err := c.Values.tuning(files)
	if err != nil {
		return err
	}
	text := t.TOML
	if c.JSON {
		text = t.JSON
	}
	_, err = os.Stdout.Write(text())
	return err
}

type setCommand struct {
	File   string   `arg:"" help:"A saved preset or a path."`
	Values []string `arg:"" name:"key=value" sep:"none" help:"Values, written as in TOML."`
}

func (c setCommand) Run(files *store.Store) error {
	_, err := files.SetValues(c.File, c.Values...)
	return err
}
