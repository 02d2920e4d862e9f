package games

import (
	"fmt"

	"tunecade/internal/sim"
)

// maxStart is the latest start, in seconds or levels.
const maxStart = 100_000

// Check says what is wrong with a spec that came from a user or a file.
func (s Spec) Check() error {
	if !(s.Start >= 0 && s.Start <= maxStart) {
		return fmt.Errorf("the start must be from 0 to %d, not %v", maxStart, s.Start)
	}
	if s.Level != nil && s.Level.Game != s.Game.ID {
		return fmt.Errorf("the level is for %s, not %s", s.Level.Game, s.Game.ID)
	}
	return nil
}

// Bots returns a bot of the given name for each seat, seeded from the run.
func (s Spec) Bots(name string) ([]sim.Controller, error) {
	bot, err := s.Game.Bot(name)
	if err != nil {
		return nil, err
	}
	seats := make([]sim.Controller, s.Game.Players)
	for seat := range seats {
		seats[seat] = bot.New(s.Seed)
	}
	return seats, nil
}
