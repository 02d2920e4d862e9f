//go:build !js

// Editor makes, tunes and plays Tunecade's levels. See docs/editor.md.
package main

import (
	"errors"

	"github.com/alecthomas/kong"

	"tunecade/assets"
	"tunecade/internal/editor"
	"tunecade/internal/files/store"
	"tunecade/internal/launch"
	"tunecade/internal/ui"
)

type flags struct {
	File    string           `arg:"" optional:"" help:"A level, a preset or a pack: a built-in's name, a saved one's name, a path or its title. Or a backup to import."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	launch.Main(run, kong.Description("Make Tunecade's levels, and tune its presets."))
}

func run(f flags) error {
	e, err := editor.New(store.Open(), f.File)
	if err != nil {
		return err
	}
	err = ui.Run(ui.Window{Title: "Tunecade editor", Icon: assets.Icon}, e.Frame)
	return errors.Join(err, e.Close())
}
