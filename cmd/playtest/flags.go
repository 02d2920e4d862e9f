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
	return f.in(files, store.Pack{}, l)
}

// in is [valueFlags.tuning] for a level of a pack, whose preset stands in for a missing --preset.
func (f valueFlags) in(files *store.Store, p store.Pack, l *level.Level) (*tuning.Tuning, error) {
	file, err := files.PresetFor(f.Preset, p)
	if err != nil {
		return nil, err
	}
	preset, err := tuning.ReadPreset(file.Ref(), file.Data)
	if err != nil {
		return nil, err
	}
	return l.Tune(preset.Tuning).With(f.Set...)
}

// level reads the level that ref names, or none for an empty ref, and the values in force on it.
func (f valueFlags) level(files *store.Store, ref string) (l *level.Level, t *tuning.Tuning, err error) {
	var file store.File
	if ref != "" {
		file, err = files.Find(store.Levels, ref)
		if err == nil {
			l, err = games.Levels.Read(file.Ref(), file.Data)
		}
	}
	if err == nil {
		t, err = f.in(files, file.Pack, l)
	}
	return l, t, err
}

// presetName is what to call the preset that a pack, or with a zero one anything else, is played with.
func (f valueFlags) presetName(p store.Pack) string {
	if p.Pack == nil {
		return cmp.Or(f.Preset, tuning.DefaultName)
	}
	return cmp.Or(f.Preset, p.Preset, tuning.DefaultName)
}

// runFlags choose what is played, and by whom.
type runFlags struct {
	Game       string     `placeholder:"G" help:"One of ${games}. With --level it may be left out."`
	Values     valueFlags `embed:""`
	Level      string     `placeholder:"L" help:"A built-in level, a saved one, a path, or PACK:FILE for one in a pack."`
	Bot        string     `default:"${bot=average}" help:"idle, novice, average, expert, perfect (for the runner) or the path of a profile."`
	Seed       uint64     `default:"1" help:"The seed of the first run; run i has this plus i."`
	Start      float64    `placeholder:"N" help:"Start this many seconds in or, in a game with levels, at this level."`
	MaxSeconds float64    `default:"${cutoff=600}" help:"Cut each run off after this many seconds."`
}

// presetName is what to call the preset that is played, which may be that of the level's pack.
func (f runFlags) presetName(files *store.Store) string {
	var file store.File
	if f.Level != "" {
		file, _ = files.Find(store.Levels, f.Level) // oneRun gives any error
	}
	return f.Values.presetName(file.Pack)
}

// oneRun checks the flags, and returns a batch of one run.
func (f runFlags) oneRun(files *store.Store) (b playtest.Batch, err error) {
	b = playtest.Batch{Spec: games.Spec{Seed: f.Seed, Start: f.Start}, Bot: f.Bot, Runs: 1, MaxSeconds: f.MaxSeconds}
	if err := within("--max-seconds", f.MaxSeconds, 0.1, sim.Seconds(replay.MaxTicks)); err != nil {
		return b, err
	}
	b.Spec.Level, b.Spec.Tuning, err = f.Values.level(files, f.Level)
	if err != nil {
		return b, err
	}
	if b.Spec.Level != nil {
		f.Game = cmp.Or(f.Game, b.Spec.Level.Game)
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
		warnIfCrowded(f.presetName(files), b.Spec)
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
	return showParts(&b.Workers, b.Runs, label)
}

// showParts is [showProgress] for any job of so many parts.
func showParts(w *playtest.Workers, parts int, label string) (clean func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(parts, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/10), progressbar.OptionSetRenderBlankState(true))
	// A bar that cannot be drawn is no reason to stop.
	w.Progress = func() { _ = bar.Add(1) }
	return func() { _ = bar.Clear() }
}
