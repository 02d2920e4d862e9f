package session

import (
	"time"

	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// surveyBudget is how much of each frame goes to playing ahead in a replay.
const surveyBudget = 3 * time.Millisecond

// A Frame is what a window gives its session each time it is drawn.
type Frame struct {
	Elapsed float64        // seconds
	Assist  float64        // the player's own setting of the game's speed, as a share of full speed
	People  sim.Controller // steers every seat that has no bot
	Ticked  func()         // is called after each tick
}

// Advance runs the ticks that a frame is owed, and returns how far the picture is into the next.
func (s *Session) Advance(f Frame) (fraction float64) {
	elapsed := min(f.Elapsed, longestFrame)
	s.overFor = s.OverFor() + elapsed
	if !s.paused {
		s.countdown = max(0, s.countdown-elapsed)
	}
	if s.seeking {
		s.Seek(s.goal)
	} else if s.watching {
		s.run.Survey(surveyBudget)
	}
	if s.stepDue {
		s.stepDue, s.slowed = false, true
		s.tick(f)
	}
	if !s.Moving() {
		s.clock = clock{}
		return 1
	}
	if s.People() == 0 {
		f.Assist = 1
	}
	for range s.clock.ticks(elapsed, s.speed*f.Assist) {
		if !s.World().Over() {
			s.slowed = s.slowed || s.speed != 1
			s.assisted = s.assisted || f.Assist != 1
		}
		s.tick(f)
	}
	if s.paused { // a replay has run out
		return 1
	}
	return s.clock.owed
}

func (s *Session) tick(f Frame) {
	switch {
	case s.World().Over():
		s.run.Step(sim.Inputs{}) // only clears the events, while the last effects play out
	case s.watching:
		s.paused = !s.run.Advance()
	default:
		if s.slowed || s.assisted {
			s.run.MarkSlowed()
		}
		s.followTrail()
		s.run.Step(s.poll(f.People))
	}
	f.Ticked()
}

func (s *Session) poll(people sim.Controller) sim.Inputs {
	for _, name := range s.seats[len(s.controllers):s.Game().Players] {
		controller := people
		if bot, err := s.Game().Bot(name); err == nil {
			controller = bot.New(s.run.Spec().Seed)
		}
		s.controllers = append(s.controllers, controller)
	}
	return s.World().Poll(s.controllers...)
}

// Paused reports whether the run waits to be resumed.
func (s *Session) Paused() bool { return s.paused }

// Moving reports whether time passes: the run is not paused, and nobody is getting ready.
func (s *Session) Moving() bool { return !s.paused && s.countdown == 0 }

// Seeking reports whether the playhead is still on its way to where [Session.Seek] sent it.
func (s *Session) Seeking() bool { return s.seeking }

// Pause stops a run that is still going.
func (s *Session) Pause() { s.paused = s.paused || !s.World().Over() }

// Resume plays on from the playhead: after a death too, if [Session.CanPlayOn].
func (s *Session) Resume() {
	if s.CanPlayOn() {
		s.TakeOver()
	}
	s.paused, s.seeking = false, false
}

// TogglePause pauses a run that is going, and resumes any other.
func (s *Session) TogglePause() {
	if s.paused || s.World().Over() {
		s.Resume()
	} else {
		s.Pause()
	}
}

// Speed is the share of full speed at which the run goes, on top of the player's own setting.
func (s *Session) Speed() float64 { return s.speed }

// SetSpeed changes [Session.Speed]. It holds over a restart.
func (s *Session) SetSpeed(speed float64) { s.speed = speed }

// Seek pauses at a recorded tick. In a replay that has just been opened, getting to a far one takes several frames.
func (s *Session) Seek(tick int) {
	arrived := s.run.Approach(tick)
	s.paused, s.goal, s.seeking = true, tick, !arrived
	s.jumped()
}

// Step pauses one tick on. It goes along what is recorded while there is any, so that stepping to and fro
// loses nothing. After that, the next frame plays a new tick.
func (s *Session) Step() {
	if tick := s.World().Tick; tick < s.run.Length() || s.watching {
		s.Seek(tick + 1)
	} else {
		s.paused, s.stepDue = true, true
	}
}

// ShowTrail returns the trail, if the run stands still, and promises that playing on will follow it.
func (s *Session) ShowTrail() (trail replay.Trail, ok bool) {
	if !s.paused && !s.World().Over() || s.run.Length() == 0 {
		return trail, false
	}
	s.run.Retune(s.Spec().Tuning)
	return s.run.Trail(), true
}

// HideTrail takes that promise back, so that an edit takes hold at the playhead.
func (s *Session) HideTrail() { s.run.HideTrail() }

// Shown is the world to draw: the one that playing on would start from. Only read it.
func (s *Session) Shown() *sim.World {
	s.run.Retune(s.Spec().Tuning)
	return s.run.Shown()
}

func (s *Session) followTrail() {
	if s.Shown() != s.World() {
		s.jumped()
	}
	s.run.FollowTrail()
}

// CanPlayOn reports whether the player's run is over, but goes on along the trail that is shown.
func (s *Session) CanPlayOn() bool { return !s.watching && s.World().Over() && !s.Shown().Over() }

// Ended reports whether the run is over, with no way to play on.
func (s *Session) Ended() bool { return s.World().Over() && !s.CanPlayOn() }
