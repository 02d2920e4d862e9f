// Package study sums up people's replays: how long they last, where and why they die, how they improve, and the
// traits of a model player who errs as they do.
package study

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A Study is of runs that share a game, a level, a start and their values: whichever most of its replays have.
type Study struct {
	Sources []Source // each player's together, in the order of play

	// These narrow the choice, if they are set. With a game, a nil level is generated play.
	Game   *games.Game
	Level  *level.Level
	Tuning *tuning.Tuning

	// Work gives the Jobs, which never change the findings, and Progress, which is called after each replay is played.
	Work playtest.Workers
}

// ErrNoRuns is the error of a study that could use none of its replays.
var ErrNoRuns = errors.New("none of the replays can be studied")

// A Run is what is kept of one replay.
type Run struct {
	File string `json:"file"`
	playtest.Row

	player   string
	try      string
	level    string // as its pack calls it
	partial  bool
	byBot    bool
	buttons  uint32 // a checksum of them all, which tells a copy from a run that only ended alike
	takeOffs []route.TakeOff
	echoes   echoes
	skipped  error
}

// A Skip is a replay that was left out.
type Skip struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// Run plays the replays again. If it is cancelled, its findings are of those up to the first that was not finished.
// They have no runs only if there is an error.
func (s Study) Run(ctx context.Context) (Findings, error) {
	spec, err := s.choose(ctx)
	if err != nil {
		return Findings{}, err
	}
	runs := make([]Run, len(s.Sources))
	done, err := s.Work.Each(ctx, len(runs), func(i int, rest func() error) error {
		source := s.Sources[i]
		runs[i] = Run{File: source.Name, player: source.Player, try: source.Try, level: source.Level, partial: source.Partial}
		runs[i].skipped = runs[i].watch(source, spec, rest)
		return rest()
	})
	f := findingsOf(spec, runs[:done])
	if f.Runs == 0 && err == nil {
		err = ErrNoRuns
	}
	return f, err
}

// choose returns the spec to study. If no replay will do, it is as much as the study was told.
func (s Study) choose(ctx context.Context) (games.Spec, error) {
	settings := make([]setting, len(s.Sources))
	s.Work.Progress = nil // reading is quick beside playing
	_, err := s.Work.Each(ctx, len(settings), func(i int, rest func() error) error {
		rec, unfit := open(s.Sources[i])
		if unfit == nil && s.wants(rec.Spec) {
			settings[i] = settingOf(rec.Spec)
		}
		return rest()
	})
	chosen := commonest(settings)
	if chosen < 0 || err != nil {
		return games.Spec{Game: s.Game, Level: s.Level, Tuning: s.Tuning}, err
	}
	rec, err := open(s.Sources[chosen])
	if err != nil {
		return games.Spec{}, fmt.Errorf("%s changed while it was studied: %w", s.Sources[chosen].Name, err)
	}
	return rec.Spec, nil
}

// watch plays a replay and takes its notes. Its error says why the replay is of no use.
func (r *Run) watch(source Source, studied games.Spec, rest func() error) error {
	rec, err := open(source)
	if err != nil {
		return err
	}
	if studied.Game == nil {
		studied.Game, studied.Level = rec.Spec.Game, rec.Spec.Level
	}
	if studied.Tuning == nil {
		studied.Tuning = rec.Spec.Tuning
	}
	if err := mismatch(rec.Spec, studied); err != nil {
		return err
	}

	r.buttons = checksum(rec.Inputs)
	var stopwatch route.Stopwatch
	step := stopwatch.Step
	if studied.Game.Levels == things.Dish {
		step = r.echoes.listener(rec.Spec, int(r.buttons%12))
	}
	w, err := rec.Retrace(func(w *sim.World, in sim.Inputs) error {
		step(w, in)
		return rest()
	})
	if diverged, ok := errors.AsType[*replay.Divergence](err); ok {
		return fmt.Errorf("it does not play out as it was recorded: it %w", diverged)
	}
	r.Row, r.takeOffs = playtest.RowOf(rec.Spec.Seed, w), stopwatch.TakeOffs
	r.byBot = rec.Seats != nil && rec.Seats[0] != ""
	return err
}

func checksum(inputs []sim.Inputs) uint32 {
	data, _ := binary.Append(nil, binary.LittleEndian, inputs) // it fails only for other types
	return crc32.ChecksumIEEE(data)
}
