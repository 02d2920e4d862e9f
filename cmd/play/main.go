//go:build !js

// Play runs the games, with their tuning panel and replay viewer.
package main

import (
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"tunecade/assets"
	"tunecade/internal/app"
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/launch"
	"tunecade/internal/ui"
)

type flags struct {
	File    string           `arg:"" optional:"" help:"A file to open as if it were dropped on the window: a replay, a level, a preset, a pack or a backup."`
	Game    string           `placeholder:"G" help:"Skip the menu and play this game: ${games}."`
	Preset  string           `placeholder:"P" help:"A built-in preset's name, a saved one's name, or a path."`
	Level   string           `placeholder:"L" help:"A built-in level's name, a saved one's name, or a path."`
	Pack    string           `placeholder:"PACK" help:"Open a pack's map: a built-in's name, a saved one's name, a folder or a zip."`
	Seed    *uint64          `placeholder:"N" help:"Play this seed every run."`
	Set     []string         `placeholder:"KEY=VALUE" sep:"none" help:"Change a tuning value; VALUE is written as in TOML."`
	Start   float64          `placeholder:"N" help:"Start this many seconds in or, in a game with levels, at this level."`
	Replay  string           `placeholder:"FILE" help:"Watch a replay."`
	Link    string           `placeholder:"URL" help:"Open a shared link. Put it in quotes."`
	Mute    bool             `help:"Play without sound."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	launch.Main(run, kong.Description("Play Tunecade's games, and press F1 to tune them."), kong.Vars{"games": games.IDs()})
}

func run(f flags) error {
	chosen := f.Game+f.Preset+f.Level+f.Pack != "" || f.Seed != nil || len(f.Set) > 0 || f.Start != 0
	if f.File != "" && f.Link+f.Replay+f.Game+f.Level+f.Pack != "" {
		return errors.New("a file says what to open, so --game, --level, --pack, --replay and --link do not go with it")
	}
	if f.File != "" && !disk.Exists(f.File) {
		return fmt.Errorf("there is no file %s; a name goes after --game, --level, --preset or --pack", f.File)
	}
	if f.Link != "" && (chosen || f.Replay != "") {
		return errors.New("a link holds everything about its game, so only --mute goes with --link")
	}
	if f.Replay != "" && chosen {
		return errors.New("a replay holds everything about its run, so only --mute goes with --replay")
	}
	if f.Pack != "" && f.Level == "" && (f.Game != "" || f.Start != 0) {
		return errors.New("--pack opens a map, so --game and --start go with it only beside --level")
	}
	a, err := app.New(store.Open(), app.Options{
		Game: f.Game, Preset: f.Preset, Level: f.Level, Seed: f.Seed, Set: f.Set, Start: f.Start, Replay: f.Replay, Mute: f.Mute,
		Link: f.Link, Pack: f.Pack,
	})
	if err != nil {
		return err
	}
	frame := a.Frame
	if f.File != "" {
		frame = a.Opening(f.File)
	}
	err = ui.Run(ui.Window{Title: "Tunecade", Icon: assets.Icon, Grow: true}, frame)
	return errors.Join(err, a.Close())
}
