package study

import (
	"errors"
	"fmt"
	"strings"
	"unique"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

// A setting is what runs must share to be summed up together. Seeds may differ.
type setting struct {
	place
	start  float64
	values unique.Handle[string] // of those that the game reads
}

type place struct {
	game  *games.Game
	level unique.Handle[string] // its text, held once however many replays have it; zero for generated play
}

func placeOf(game *games.Game, l *level.Level) place {
	if l == nil {
		return place{game: game}
	}
	return place{game, unique.Make(string(games.Levels.TOML(l.AsPlayed())))}
}

func settingOf(spec games.Spec) setting {
	values := strings.Join(changes(spec, tuning.Default()), "\n")
	return setting{placeOf(spec.Game, spec.Level), spec.Start, unique.Make(values)}
}

// changes lists the values that a run plays under and that differ from some others, as assignments.
func changes(spec games.Spec, from *tuning.Tuning) (assignments []string) {
	t := spec.Level.Tune(spec.Tuning)
	for _, f := range tuning.Diff(t, spec.Level.Tune(from)) {
		if spec.Game.Reads(f) {
			assignments = append(assignments, f.Key+"="+f.Format(t))
		}
	}
	return assignments
}

// PlayedUnder reports whether the runs had some values, as far as their game reads them.
func (f Findings) PlayedUnder(t *tuning.Tuning) bool { return changes(f.Spec, t) == nil }

// open reads a replay, and refuses one that says little of how its player fares unaided.
func open(source Source) (*replay.Recording, error) {
	data, err := source.Read()
	if err != nil {
		return nil, err
	}
	rec, err := replay.Decode(data)
	switch {
	case err != nil:
		return nil, err
	case len(rec.Edits) > 0:
		return nil, errors.New("its values were changed during the run")
	case rec.Rewound:
		return nil, errors.New("it was rewound and played on")
	case rec.FromCheckpoint:
		return nil, errors.New("it went on from a checkpoint")
	case rec.Slowed:
		return nil, errors.New("it was not played at full speed")
	}
	return rec, nil
}

// wants reports whether a study may be of a spec.
func (s Study) wants(spec games.Spec) bool {
	if s.Tuning != nil && changes(spec, s.Tuning) != nil {
		return false
	}
	return s.Game == nil || placeOf(spec.Game, spec.Level) == placeOf(s.Game, s.Level)
}

// commonest returns the index of a replay in the setting that most have, the latest if several tie, or -1.
// Any that is not wanted has the zero setting.
func commonest(settings []setting) int {
	best, most, counts := -1, 0, map[setting]int{}
	for i, s := range settings {
		counts[s]++
		if s.game != nil && counts[s] >= most {
			best, most = i, counts[s]
		}
	}
	return best
}

// mismatch says why a run cannot be summed up with those of another spec, if it cannot.
func mismatch(run, studied games.Spec) error {
	switch {
	case run.Game != studied.Game:
		return fmt.Errorf("it is of another game, %s", run.Game.ID)
	case placeOf(run.Game, run.Level) == placeOf(studied.Game, studied.Level):
	case run.Level == nil:
		return errors.New("it is of generated play, not of this level")
	case run.Level.Name == "":
		return errors.New("it is of another level")
	case studied.Level != nil && run.Level.Name == studied.Level.Name:
		return errors.New("it is of another version of the level")
	default:
		return fmt.Errorf("it is of another level, %.60q", run.Level.Name)
	}
	if run.Start != studied.Start {
		return fmt.Errorf("it has another start, %g", run.Start)
	}
	other := changes(run, studied.Tuning)
	if other != nil {
		return fmt.Errorf("it was played under other values, such as %.80s", other[0])
	}
	return nil
}
