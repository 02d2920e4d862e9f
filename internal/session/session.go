// Package session owns the run being played or watched: its values, seats, pause, speed and playhead,
// the runs that were set aside for it, and whether it can set a record. It needs no display.
//
// Screens, the tuning panel and the editor read a [Session] and ask it to change. Nobody retunes it:
// it takes what is in force from its [Values] whenever it needs them.
package session

import (
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Opponent is the bot that takes a second seat when nobody has been chosen for it.
const Opponent = "average"

// A Session is one run after another, from choosing a game to leaving it.
type Session struct {
	attempt
	values  *Values
	chosen  games.Seats // who plays after a restart
	jumps   int
	leaving func()
}

// An attempt is all that belongs to one run, and so all that is set aside with it.
type attempt struct {
	run         *replay.Run
	seats       games.Seats
	controllers []sim.Controller // made for the first tick after a jump
	aside       *attempt         // the run that [Session.Watch] put this one in place of

	watching bool
	replayed bool // it began as a replay
	unnamed  bool // that replay does not say who played
	unsaved  bool // it began with values that are in no file
	slowed   bool
	assisted bool

	began       float64 // the start of the run that led to its checkpoint
	earlierFlaw string  // of that run

	paused    bool
	speed     float64
	clock     clock
	stepDue   bool
	seeking   bool // the playhead is still on its way to goal
	goal      int
	countdown float64 // seconds left to get ready
	overFor   float64 // seconds
	nearMiss  *string // once it has been worked out
}

// History is what can be read of a [replay.Run] without changing it.
type History interface {
	Spec() games.Spec
	Length() int
	Edits() []replay.Edit
	Result() replay.Result
	Recording() *replay.Recording
	Divergence() *replay.Divergence
}

// New starts a run. It is played under the values in force, whatever the spec's are.
func New(values *Values, spec games.Spec, seats games.Seats) *Session {
	s := &Session{attempt: attempt{speed: 1}, values: values, chosen: seats, leaving: func() {}}
	s.Restart(spec)
	return s
}

// Open starts with a replay. Whoever takes it over, or restarts it, has the first seat.
func Open(values *Values, rec *replay.Recording) *Session {
	s := &Session{attempt: watched(rec), values: values, leaving: func() {}}
	s.chosen = s.seatsOnTakingOver()
	return s
}

func watched(rec *replay.Recording) attempt {
	a := attempt{run: replay.Watch(rec), watching: true, replayed: true, unnamed: rec.Seats == nil, speed: 1}
	if rec.Seats != nil {
		a.seats = *rec.Seats
	}
	return a
}

// BeforeLeaving has a function called just before a run is replaced or set aside, which is the time to store it.
func (s *Session) BeforeLeaving(f func()) { s.leaving = f }

// Restart begins a new run under the values in force, in place of the present one and any that were set aside.
func (s *Session) Restart(spec games.Spec) {
	s.leaving()
	spec.Tuning = s.values.On(spec.Level)
	s.attempt = attempt{run: replay.Record(spec), speed: s.speed, unsaved: tuning.Diff(s.values.Saved(), spec.Tuning) != nil}
	s.seat(s.chosen)
}

// Watch sets the run aside and shows a replay until [Session.Return]. An earlier such replay
// gives way to it, unless it was taken over.
func (s *Session) Watch(rec *replay.Recording) {
	if s.watching {
		s.Return()
	}
	s.leaving()
	aside := s.attempt
	s.attempt = watched(rec)
	s.aside = &aside
	s.jumped()
}

// CanReturn reports whether a run has been set aside.
func (s *Session) CanReturn() bool { return s.aside != nil }

// Return brings back the run that was last set aside, if any, standing still where it was left.
func (s *Session) Return() {
	if s.aside == nil {
		return
	}
	s.leaving()
	s.attempt = *s.aside
	s.Pause()
	s.jumped()
}

// TakeOver gives the player what is shown, from the playhead on, after a moment to get ready.
func (s *Session) TakeOver() {
	const readyTime = 1.2 // seconds
	s.followTrail()
	if s.watching {
		s.seat(s.seatsOnTakingOver())
	}
	s.watching, s.paused, s.seeking, s.countdown = false, false, false, readyTime
}

// seatsOnTakingOver leaves the other seat to whoever had it. If that is not known, a bot is better than an empty seat.
func (s *Session) seatsOnTakingOver() games.Seats {
	if s.unnamed || s.seats[1] == games.Custom {
		return games.Seats{"", Opponent}
	}
	return games.Seats{"", s.seats[1]}
}

func (s *Session) seat(seats games.Seats) {
	clear(seats[s.Game().Players:])
	s.seats = seats
	s.run.SetSeats(seats)
	s.jumped()
}

// jumped forgets all that assumed one tick would follow another.
func (s *Session) jumped() {
	s.jumps++
	s.controllers, s.nearMiss = nil, nil
}

// Jumps counts the times that the world has changed other than by a tick.
func (s *Session) Jumps() int { return s.jumps }

// Values is the preset that the session plays under.
func (s *Session) Values() *Values { return s.values }

// Spec is the start of the run, with the values now in force: what playing it again would begin from.
func (s *Session) Spec() games.Spec {
	spec := s.run.Spec()
	spec.Tuning = s.values.On(spec.Level)
	if s.FromCheckpoint() {
		spec.Start = s.began
	}
	return spec
}

// Run is what has been recorded of the present run.
func (s *Session) Run() History { return s.run }

// World is the world at the playhead, the same one for the life of a run. Only read it.
func (s *Session) World() *sim.World { return s.run.World() }

// Game is the game being played.
func (s *Session) Game() *games.Game { return s.run.Spec().Game }

// Seats is who plays or, in a replay, who played.
func (s *Session) Seats() games.Seats { return s.seats }

// People is how many of the seats are steered by a person now.
func (s *Session) People() (n int) {
	for _, bot := range s.seats[:s.Game().Players] {
		if bot == "" && !s.watching {
			n++
		}
	}
	return n
}

// Watching reports whether a replay is being played back.
func (s *Session) Watching() bool { return s.watching }

// Replayed reports whether the run is a replay, or was taken over from one.
func (s *Session) Replayed() bool { return s.replayed }
