package replay

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A header is all of a replay file but its ticks. The tuning is stored by key, and in full, so that it outlives
// changes to the defaults and to the list of keys.
type header struct {
	Rules   int          `json:"rules"`
	Game    string       `json:"game"`
	Seed    uint64       `json:"seed"`
	Start   float64      `json:"start,omitempty"`
	Tuning  []string     `json:"tuning"`
	Level   string       `json:"level,omitempty"`
	Edits   []Edit       `json:"edits,omitempty"`
	Rewound bool         `json:"rewound,omitempty"`
	Slowed  bool         `json:"slowed,omitempty"`
	Resumed bool         `json:"from_checkpoint,omitempty"`
	Preset  string       `json:"preset,omitempty"`
	Bots    *games.Seats `json:"bots,omitempty"`
	Result  Result       `json:"result"`
}

func (rec *Recording) header() header {
	s := rec.Spec
	h := header{
		Rules: rec.Rules, Game: s.Game.ID, Seed: s.Seed, Start: s.Start, Resumed: rec.FromCheckpoint, Preset: rec.Preset,
		Edits: rec.Edits, Rewound: rec.Rewound, Slowed: rec.Slowed, Bots: rec.Seats, Result: rec.Result,
	}
	for _, f := range tuning.Fields() {
		h.Tuning = append(h.Tuning, f.Key+"="+f.Format(s.Tuning))
	}
	if s.Level != nil {
		h.Level = string(games.Levels.TOML(s.Level))
	}
	return h
}

func (h header) checkLimits() error {
	changes := 0
	for _, e := range h.Edits {
		changes += max(1, len(e.Set))
	}
	switch {
	case h.Result.Ticks > MaxTicks:
		return fmt.Errorf("the replay is over the limit of %.0f hours", sim.Seconds(MaxTicks)/3600)
	case changes > maxChanges:
		return fmt.Errorf("the replay is over the limit of %d edited values", maxChanges)
	}
	return nil
}

func (h header) recording() (*Recording, error) {
	game, err := games.Find(h.Game)
	if err != nil {
		return nil, fmt.Errorf("the replay cannot be played: %w", err)
	}
	rec := &Recording{
		Spec:  games.Spec{Game: game, Seed: h.Seed, Start: h.Start},
		Rules: h.Rules, Edits: h.Edits, Rewound: h.Rewound, Slowed: h.Slowed, Preset: h.Preset, Result: h.Result,
		FromCheckpoint: h.Resumed,
	}
	unknown := func(bot string) bool {
		_, err := game.Bot(bot)
		return bot != "" && bot != games.Custom && err != nil
	}
	if h.Bots != nil && !slices.ContainsFunc(h.Bots[:], unknown) { // the inputs play back without them
		rec.Seats = h.Bots
	}
	if h.Level != "" {
		rec.Spec.Level, err = games.Levels.ReadUpTo(MaxBytes, "its level", []byte(h.Level))
		if err != nil {
			return nil, fmt.Errorf("the replay cannot be played: %w", err)
		}
	}
	// The stored values are those that were in force, so they go over the level's.
	rec.Spec.Tuning, err = rec.accept(rec.Spec.Level.Tune(tuning.Default()), slices.Concat(tuning.Off(), h.Tuning))
	if err != nil {
		return nil, err
	}
	if err := rec.Spec.Check(); err != nil {
		return nil, damaged("%w", err)
	}
	earliest := 0
	for _, e := range h.Edits {
		if e.Tick < earliest || e.Tick >= h.Result.Ticks {
			return nil, damaged("an edit is out of place at tick %d", e.Tick)
		}
		earliest = e.Tick + 1
		if _, err := rec.accept(rec.Spec.Tuning, e.Set); err != nil {
			return nil, err
		}
	}
	return rec, nil
}

// accept makes assignments, noting in Ignored those that these rules refuse.
func (rec *Recording) accept(t *tuning.Tuning, assignments []string) (*tuning.Tuning, error) {
	const mostKeys = 1000 // far more than any release has
	if max(len(assignments), len(rec.Ignored)) > mostKeys {
		return nil, damaged("it sets more than %d keys", mostKeys)
	}
	t, refused := assign(t, assignments)
	for _, a := range refused {
		if key, _, _ := strings.Cut(a, "="); !slices.Contains(rec.Ignored, key) {
			rec.Ignored = append(rec.Ignored, key)
		}
	}
	return t, nil
}
