// Playtest checks presets and levels, and has bots play them, with no window. See docs/playtest.md.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"runtime"

	"github.com/alecthomas/kong"

	"tunecade/internal/files/store"
)

type commands struct {
	Check       checkCommand       `cmd:"" help:"List every problem in presets, levels and packs."`
	Show        showCommand        `cmd:"" help:"Print every value in force."`
	Set         setCommand         `cmd:"" help:"Change a preset in place."`
	Schema      schemaCommand      `cmd:"" help:"Print the JSON Schema of presets, levels or packs, for a text editor."`
	Run         runCommand         `cmd:"" help:"Have a bot play many runs, and say how it fared."`
	Compare     compareCommand     `cmd:"" help:"Play two presets on the same seeds, and say whether they differ by more than noise."`
	Sensitivity sensitivityCommand `cmd:"" help:"Move every value down and up, and rank them by how much they matter."`
	Sweep       sweepCommand       `cmd:"" help:"Play a grid over one or more values."`
	Fit         fitCommand         `cmd:"" help:"Find the least change to some values that gives a wanted median or finish rate."`
	Study       studyCommand       `cmd:"" help:"Say what people's replays tell of them, and make a bot that errs as they do."`
	Trace       traceCommand       `cmd:"" set:"bot=idle" help:"Print the entities of one run as JSON lines."`
	Verify      verifyCommand      `cmd:"" help:"Play replays again, and name the first tick that differs."`

	Version kong.VersionFlag `help:"Print the version."`
}

// ballast is how many bytes are set aside, and never touched, so that the collector waits for as much garbage.
// A batch keeps so little alive that it would otherwise collect every few runs. Raising GOGC instead would multiply a large heap too.
const ballast = 16 << 20

func main() {
	defer runtime.KeepAlive(make([]byte, ballast))

	// The first Ctrl-C lets a command print what it has; the second ends it at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)

	command := kong.Parse(&commands{},
		kong.Description("Check Tunecade's presets and levels, and have bots play them."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), helpWords(),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(store.Open()))
	switch err := command.Run(); {
	case err == nil:
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "interrupted")
		os.Exit(130)
	default:
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func printJSON[T any](value T) error { return json.NewEncoder(os.Stdout).Encode(value) }
