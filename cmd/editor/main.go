//go:build !js

// Editor makes, tunes and plays Tunecade's levels. See docs/editor.md.
package main

import (
	"errors"

	"github.com/alecthomas/kong"

	"tunecade/assets"
	"tunecade/internal/editor"
	"tunecade/internal/files/store"
	"tunecade/internal/ui"
	"tunecade/internal/version"
)

type flags struct {
	File    string           `arg:"" optional:"" help:"A level, a preset or a pack: a built-in's name, a saved one's name, a path or its title."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	var f flags
	command := kong.Parse(&f, kong.Name("editor"), kong.Description("Make Tunecade's levels, and tune its presets."),
		kong.Vars{"version": version.Of("editor")})
	command.FatalIfErrorf(run(f))
}

func run(f flags) error {
	e, err := editor.New(store.Open(), f.File)
	if err != nil {
		return err
	}
	err = ui.Run(ui.Window{Title: "Tunecade editor", Icon: assets.Icon}, e.Frame)
	return errors.Join(err, e.Close())
}
