package app

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// company knows whether two people could play: they need a keyboard or a gamepad each, since the touch controls are for one.
type company struct {
	typed    bool // ever, so there is a keyboard
	possible bool
}

func (c *company) frame(u *ui.UI) {
	c.typed = c.typed || len(inpututil.AppendJustPressedKeys(nil)) > 0
	c.possible = c.typed || len(u.Pads()) > 1 || !u.Touched() && !ui.Handheld()
}

// opponents lists who can take a game's second seat: bots by name, and "" for a person.
// It also returns the place of the wanted one, or of whoever stands in.
func (c *company) opponents(game *games.Game, wanted string) (list []string, at int) {
	for _, bot := range game.Bots {
		if bot.Name != sim.Idle.Name {
			list = append(list, bot.Name)
		} else if c.possible { // a person takes the place of the bot that does nothing
			list = append(list, "")
		}
	}
	if wanted == "" && !c.possible {
		wanted = session.Opponent
	}
	return list, max(0, slices.Index(list, wanted))
}

// fillSeat has a bot stand in for a friend who could not steer, as when a link or a replay has brought the match.
func (c *company) fillSeat(u *ui.UI, s *session.Session) {
	if s.People() > 1 && !s.Paused() && !c.possible {
		s.SeatOpponent()
		u.Notify("The " + session.Opponent + " bot plays, since a friend needs a keyboard or two gamepads")
	}
}

func opponentName(bot string) string {
	if bot == "" {
		return "A friend"
	}
	return ui.Capital(bot) + " bot"
}
