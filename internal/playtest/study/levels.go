package study

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/things"
)

// ByLevel is a study of each level that some replays are of.
type ByLevel struct {
	Levels []Findings // in the order of the sources, which in a pack's replays is the pack's
	// Overall has only the counts of runs, the skipped replays and the trait, which rests on all the levels of one sort.
	Overall Findings
}

// HasSet reports whether any of the sources came in a file of a pack's replays.
func (s Study) HasSet() bool {
	return slices.ContainsFunc(s.Sources, func(source Source) bool { return source.Try != "" })
}

// RunByLevel is [Study.Run] for each level in turn. If it is cancelled, the later levels are missing.
func (s Study) RunByLevel(ctx context.Context) (ByLevel, error) {
	groups, skipped, err := s.byPlace(ctx)
	b := ByLevel{Overall: Findings{Skipped: skipped}}
	for _, group := range groups {
		if err != nil {
			break
		}
		var f Findings
		s.Sources = group
		f, err = s.Run(ctx)
		if errors.Is(err, ErrNoRuns) {
			err = nil
		}
		b.Overall.Runs += f.Runs
		b.Overall.Left += f.Left
		b.Overall.ByBots += f.ByBots
		b.Overall.Partial = b.Overall.Partial || f.Partial
		b.Overall.Skipped = append(b.Overall.Skipped, f.Skipped...)
		if f.Runs > 0 {
			b.Levels = append(b.Levels, f)
		}
	}
	if len(b.Levels) == 0 {
		return b, errors.Join(err, ErrNoRuns)
	}
	b.pool()
	return b, err
}

// byPlace sorts the sources by their level.
func (s Study) byPlace(ctx context.Context) (groups [][]Source, skipped []Skip, err error) {
	places, unfit := make([]place, len(s.Sources)), make([]error, len(s.Sources))
	work := playtest.Workers{Jobs: s.Work.Jobs}
	done, err := work.Each(ctx, len(places), func(i int, rest func() error) error {
		rec, err := open(s.Sources[i])
		unfit[i] = err
		if err == nil {
			places[i] = placeOf(rec.Spec.Game, rec.Spec.Level)
		}
		return rest()
	})
	index, skipped := map[place]int{}, []Skip{}
	for i, source := range s.Sources[:done] {
		if unfit[i] != nil {
			skipped = append(skipped, Skip{source.Name, unfit[i].Error()})
			continue
		}
		if _, known := index[places[i]]; !known {
			index[places[i]], groups = len(groups), append(groups, nil)
		}
		groups[index[places[i]]] = append(groups[index[places[i]]], source)
	}
	return groups, skipped, err
}

// pool estimates the trait from all the courses or, if there are none, from all the dishes.
func (b *ByLevel) pool() {
	const apart = 1e8 // px between courses, so that each place keeps an aim of its own
	firstCourse := slices.IndexFunc(b.Levels, func(f Findings) bool { return f.Spec.Game.Levels == things.Course })
	all := Findings{Spec: b.Levels[max(0, firstCourse)].Spec}
	for i, f := range b.Levels {
		if f.Spec.Game.Levels != all.Spec.Game.Levels {
			continue
		}
		end := f.authored()
		for _, r := range f.Results {
			takeOffs := r.takeOffs
			r.takeOffs = nil
			for _, t := range takeOffs {
				if t.X <= end {
					t.X -= float64(i+1) * apart
				}
				r.takeOffs = append(r.takeOffs, t)
			}
			all.Results = append(all.Results, r)
		}
	}
	all.Runs = len(all.Results)
	all.estimateTrait(-apart / 2) // what was generated has stayed beyond this
	b.Overall.Spec, b.Overall.Timing, b.Overall.Lag, b.Overall.Unknown = all.Spec, all.Timing, all.Lag, all.Unknown
}

// MarshalJSON gives what is known overall, and then each level as a study of its own.
func (b ByLevel) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Runs    int  `json:"runs"`
		Left    int  `json:"censored"`
		ByBots  int  `json:"by_bots"`
		Partial bool `json:"partial"`
		traits
		Unknown string     `json:"unknown,omitempty"`
		Levels  []Findings `json:"levels"`
		Skipped []Skip     `json:"skipped"`
	}{b.Overall.Runs, b.Overall.Left, b.Overall.ByBots, b.Overall.Partial, b.Overall.traits(), b.Overall.Unknown, b.Levels, b.Overall.Skipped})
}
