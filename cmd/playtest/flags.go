package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"tunecade/archetypes"
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/version"
	"tunecade/tuning"
)

// Limits on a batch.
const (
	maxRuns = 1_000_000
	maxJobs = 256
)

func helpWords() kong.Vars {
	return kong.Vars{"games": games.IDs(), "version": version.Of("playtest")}
}

// valueFlags choose a tuning.
type valueFlags struct {
	Preset string   `placeholder:"P" help:"A built-in preset, a saved one or a path."`
	Set    []string `placeholder:"KEY=VALUE" sep:"none" help:"Change one value, written as in TOML. May be repeated."`
}

// tuning returns the values in force on a level, which may be nil: the preset's, then the level's own, then --set.
// Any change that is made to them wins in its turn.
func (f valueFlags) tuning(files *store.Store, l *level.Level) (*tuning.Tuning, error) {
	preset, err := files.Preset(f.Preset)
	if err != nil {
		return nil, err
	}
	return l.Tune(preset.Tuning).With(f.Set...)
}

// runFlags choose what is played, and by whom.
type runFlags struct {
	Game       string     `placeholder:"G" help:"One of ${games}. With --level it may be left out."`
	Values     valueFlags `embed:""`
	Level      string     `placeholder:"L" help:"A built-in level, a saved one or a path."`
	Bot        string     `default:"${bot=average}" help:"idle, novice, average, expert, perfect (for the runner) or the path of a profile."`
	Seed       uint64     `default:"1" help:"The seed of the first run; run i has this plus i."`
	Start      float64    `placeholder:"N" help:"Start this many seconds in or, in a game with levels, at this level."`
	MaxSeconds float64    `default:"${cutoff=600}" help:"Cut each run off after this many seconds."`
}

// oneRun checks the flags, and returns a batch of one run.
func (f runFlags) oneRun(files *store.Store) (b playtest.Batch, err error) {
	b = playtest.Batch{Spec: games.Spec{Seed: f.Seed, Start: f.Start}, Bot: f.Bot, Runs: 1, MaxSeconds: f.MaxSeconds}
	if err := within("--max-seconds", f.MaxSeconds, 0.1, sim.Seconds(replay.MaxTicks)); err != nil {
		return b, err
	}
	if f.Level != "" {
		b.Spec.Level, err = files.Level(f.Level)
		if err != nil {
			return b, err
		}
		f.Game = cmp.Or(f.Game, b.Spec.Level.Game)
	}
	b.Spec.Tuning, err = f.Values.tuning(files, b.Spec.Level)
	if err != nil {
		return b, err
	}
	if f.Game == "" {
		return b, errors.New("say what to play with --level, or with --game and one of " + games.IDs())
	}
	b.Spec.Game, err = games.Find(f.Game)
	if err != nil {
		return b, err
	}
	if err := b.Spec.Check(); err != nil {
		return b, err
	}
	b.Profile, err = profileOf(b.Spec.Game, b.Bot)
	if err == nil {
		warnIfCrowded(cmp.Or(f.Values.Preset, tuning.DefaultName), b.Spec)
	}
	return b, err
}

// profileOf reads the profile that a bot stands for. It is nil for one of the game's own bots.
func profileOf(game *games.Game, bot string) (*profile.Profile, error) {
	_, unknown := game.Bot(bot)
	switch {
	case unknown == nil:
		return nil, nil
	case disk.Exists(bot) || store.IsTOML(bot):
		return profile.Load(bot)
	case disk.Exists(bot + ".toml"):
		return nil, fmt.Errorf("%w; did you mean %s.toml?", unknown, bot)
	}
	return nil, fmt.Errorf("%w, or give the path of a profile", unknown)
}

// warnIfCrowded says so if a run's first dish has no room for all its cells.
func warnIfCrowded(preset string, spec games.Spec) {
	crowding := crowdingOf(spec)
	if crowding != "" {
		fmt.Fprintf(os.Stderr, "%s: warning: %s\n", preset, crowding)
	}
}

func crowdingOf(spec games.Spec) string {
	dish, ok := archetypes.Dishes.First(spec.NewWorld())
	if !ok || dish.Shortfall == 0 {
		return ""
	}
	return fmt.Sprintf("the dish is too crowded: %d cells do not fit in %s on seed %d", dish.Shortfall, spec.Game.ID, spec.Seed)
}

// batchFlags choose many runs.
type batchFlags struct {
	Each runFlags `embed:""`
	Runs int      `default:"200" help:"How many runs to play."`
	Jobs int      `placeholder:"N" help:"How many to play at once (default: one on each core). It never changes the results."`
	JSON bool     `help:"Print one JSON object."`
}

func (f batchFlags) batch(files *store.Store) (playtest.Batch, error) {
	b, err := f.Each.oneRun(files)
	b.Runs, b.Jobs = f.Runs, f.Jobs
	return b, errors.Join(err, within("--runs", f.Runs, 1, maxRuns), within("--jobs", f.Jobs, 0, maxJobs))
}

func within[N int | float64](flag string, value, least, most N) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s must be from %v to %v, not %v", flag, least, most, value)
}

// showProgress gives a batch a progress bar if standard error is a terminal, and returns what takes it away.
func showProgress(b *playtest.Batch, label string) (clean func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(b.Runs, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/10), progressbar.OptionSetRenderBlankState(true))
	// A bar that cannot be drawn is no reason to stop.
	b.Progress = func() { _ = bar.Add(1) }
	return func() { _ = bar.Clear() }
}
