package games

import (
	"fmt"
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/runner"
)

// maxStart is the latest start, in seconds or levels.
const maxStart = 100_000

// Check says what is wrong with a spec that came from a user or a file. The
// tuning may be yet to be chosen.
func (s Spec) Check() error {
	if !(s.Start >= 0 && s.Start <= maxStart) {
		return fmt.Errorf("the start must be from 0 to %d, not %v", maxStart, s.Start)
	}
	if s.Game.Progress == ByLevel && s.Start != math.Trunc(s.Start) {
		return fmt.Errorf("the start is a level in %s, so it must be a whole number, not %v", s.Game.ID, s.Start)
	}
	if s.Level != nil && s.Level.Game != s.Game.ID {
		return fmt.Errorf("the level is for %s, not %s", s.Level.Game, s.Game.ID)
	}
	if l := s.Level; s.Start > 0 && s.Tuning != nil && l != nil && l.Finish != 0 && l.Start() >= 0 {
		model := reach.Model{Tuning: l.Tune(s.Tuning), X: l.Things[l.Start()].X}
		if length := model.When(l.Finish); s.Start >= length {
			return fmt.Errorf("a start at %v s is past the finish, which comes at %.1f s", s.Start, length)
		}
	}
	return nil
}

// AtBusiest returns the spec with the start that shows most of what its level is about: on a course, just
// before the stretch that has the most kinds of thing. Any other level shows that from the beginning.
func (s Spec) AtBusiest() Spec {
	const lead, stretch, mostSearched = 150, 800, 200 // px before it, px long, things
	l := s.Level
	if s.Game.Levels != things.Course || l.Start() < 0 {
		return s
	}
	met := runner.InOrderMet(l)
	met = met[:min(len(met), mostSearched)]
	model := reach.Model{Tuning: l.Tune(s.Tuning), X: l.Things[l.Start()].X}
	most := 0
	for i, first := range met {
		kinds, count := map[level.Thing]bool{}, 0
		for _, t := range met[i:] {
			if t.X < first.X+stretch {
				kinds[level.Thing{Kind: t.Kind, Side: t.Side, Crumbles: t.Crumbles}] = true
				count++
			}
		}
		busy := len(kinds)*mostSearched + count
		if busy > most && first.X-lead > model.X {
			most, s.Start = busy, model.When(first.X-lead)
		}
	}
	return s
}

// FitKeys returns those of the game's [FitKeys] that suit the run.
func (s Spec) FitKeys() []string {
	if s.Level != nil {
		return s.Game.FitKeys.Authored
	}
	return s.Game.FitKeys.Generated
}

// Sections lists the sections of the tuning that can make a difference to the run.
func (s Spec) Sections() []string {
	if s.Level == nil || s.Game.Unread == nil {
		return s.Game.Sections
	}
	unread := s.Game.Unread(s.Level)
	return slices.DeleteFunc(slices.Clone(s.Game.Sections), func(section string) bool { return slices.Contains(unread, section) })
}

// Custom stands in [Seats] for a bot that was made from a profile. A replay holds neither its name nor its traits.
const Custom = "custom"

// Bots returns a bot of the given name for each seat, seeded from the run.
func (s Spec) Bots(name string) ([]sim.Controller, error) {
	bot, err := s.Game.Bot(name)
	if err != nil {
		return nil, err
	}
	return s.Seat(bot), nil
}

// Seat is [Spec.Bots] for any bot.
func (s Spec) Seat(bot sim.Bot) []sim.Controller {
	seats := make([]sim.Controller, s.Game.Players)
	for seat := range seats {
		seats[seat] = bot.New(s.Seed)
	}
	return seats
}
