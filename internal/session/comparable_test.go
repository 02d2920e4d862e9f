package session_test

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/session"
	"tunecade/internal/sim"
)

func TestOnlyAPersonsStraightRunIsComparable(t *testing.T) {
	for why, spoil := range map[string]func(*session.Session){
		"taken over":  func(s *session.Session) { s.Watch(s.Run().Recording()); s.TakeOver() },
		"edited":      func(s *session.Session) { edit(s, "jump.velocity=900") },
		"rewound":     func(s *session.Session) { s.Seek(5); s.Resume() },
		"slow motion": func(s *session.Session) { s.Step() },
		"assisted": func(s *session.Session) {
			s.Advance(session.Frame{Elapsed: 4 * sim.Dt, Assist: 0.5, People: jumper{}, Ticked: func() {}})
		},
	} {
		s := onTheGap(t)
		frames(s, 20)
		spoil(s)
		frames(s, 1)
		if s.Comparable() {
			t.Errorf("a run that was %s is comparable", why)
		}
		if slowed := s.Run().Recording().Slowed; slowed != (why == "slow motion" || why == "assisted") {
			t.Errorf("the replay of a run that was %s has slowed = %v", why, slowed)
		}
		s.Restart(s.Spec()) // after the edit, with values that are not saved
		frames(s, 1)
		if !s.Comparable() {
			t.Errorf("the run after one that was %s is not", why)
		}
	}
	byBot := session.New(defaults(t), games.Spec{Game: games.InfinityRun}, games.Seats{"expert"})
	duel := session.New(defaults(t), games.Spec{Game: games.Duel}, games.Seats{"", "novice"})
	if byBot.Comparable() || duel.Comparable() {
		t.Errorf("a bot's run is comparable: %v; a duel: %v", byBot.Comparable(), duel.Comparable())
	}
}
