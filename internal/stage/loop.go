package stage

import (
	"fmt"
	"time"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// surveyBudget is how much of each frame goes to playing ahead in a replay.
const surveyBudget = 3 * time.Millisecond

// advance runs the ticks that this frame is owed, and returns how far the picture is into the next.
func (s *Stage) advance(u *ui.UI) (fraction float64) {
	if s.seeking = s.seeking && s.Paused; s.seeking {
		s.Seek(s.goal)
	} else if s.watching {
		s.run.Survey(surveyBudget)
	}
	if s.Paused || !s.Scenery && u.DialogOpen() {
		s.clock, s.halted = clock{}, true
		return 1
	}
	s.countdown = max(0, s.countdown-min(u.Elapsed(), longestFrame))
	if s.halted || s.countdown > 0 {
		s.halted = false
		s.rig.Devices.DropTaps()
	}
	if s.countdown > 0 {
		return 1
	}

	assist := 1.0
	if s.people() > 0 {
		assist = max(SlowestAssist, min(1, s.rig.Settings.Speed))
	}
	for range s.clock.ticks(u.Elapsed(), s.Speed*assist) {
		if !s.World().Over() {
			s.slowed, s.assisted = s.slowed || s.Speed != 1, s.assisted || assist != 1
		}
		s.tick()
	}
	s.rig.speaker.SetMusic(s.Game().Music, s.Game().Intensity(s.World()))
	s.rig.heard = true
	if s.Paused {
		return 1
	}
	return s.clock.owed
}

func (s *Stage) tick() {
	w := s.World()
	switch {
	case !s.watching && w.Over():
		s.run.Step(sim.Inputs{}) // only clears the events, while the last effects play out
	case !s.watching:
		s.run.Step(w.Poll(s.controllers()...))
	case !s.run.Advance() && !w.Over():
		s.Paused = true
	}
	s.claimRenderer()
	s.rig.Renderer.Observe(w)
	if !s.Scenery {
		s.rig.speaker.Hear(w)
	}
}

// people is how many of the seats read the devices.
func (s *Stage) people() (n int) {
	for _, bot := range s.Bots[:s.Game().Players] {
		if bot == "" && !s.watching {
			n++
		}
	}
	return n
}

func (s *Stage) usedButtons() (used components.Buttons) {
	for _, control := range s.Game().Controls {
		used |= control.Buttons
	}
	return used
}

func (s *Stage) controllers() []sim.Controller {
	if s.seats != nil && s.seated == s.Bots {
		return s.seats
	}
	s.seats, s.seated = nil, s.Bots
	for _, name := range s.Bots[:s.Game().Players] {
		var controller sim.Controller = &s.rig.Devices
		if name != "" {
			if bot, err := s.Game().Bot(name); err != nil {
				s.rig.Report(err)
			} else {
				controller = bot.New(s.run.Spec().Seed)
			}
		}
		s.seats = append(s.seats, controller)
	}
	return s.seats
}

// expose tells window tests how the run stands.
func (s *Stage) expose(u *ui.UI, ghost bool) {
	w := s.World()
	u.Expose("ghost", map[bool]float64{true: 1}[ghost])
	u.Expose("tick", float64(w.Tick))
	u.Expose("score", w.Run.Score)
	u.Expose("seed", float64(s.run.Spec().Seed))
	for _, p := range archetypes.Players.In(w) {
		u.Expose(fmt.Sprint("x", p.Seat+1), p.X)
		u.Expose(fmt.Sprint("y", p.Seat+1), p.Y)
		u.Expose(fmt.Sprint("buttons", p.Seat+1), float64(w.Inputs[p.Seat]))
	}
}
