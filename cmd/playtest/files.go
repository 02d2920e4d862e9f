package main

import (
	"os"

	"tunecade/internal/files/store"
)

type showCommand struct {
	Values valueFlags `embed:""`
	Level  string     `placeholder:"L" help:"Take in a level's own values too."`
	JSON   bool       `help:"Print nested JSON instead of TOML."`
}

func (c showCommand) Run(files *store.Store) error {
	_, t, err := c.Values.level(files, c.Level)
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
	return files.SetValues(c.File, c.Values...)
}
