package session_test

import (
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/livetune"
	"tunecade/tuning"
)

// gapCourse has a gap that the usual jump is too short for.
const gapCourse = "game = 'infinity-run'\nfinish = 90000\n[[platform]]\nx = 0\nwidth = 700\nheight = 140\n" +
	"[[platform]]\nx = 1060\nwidth = 100000\nheight = 140\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// jumper is a person who jumps at the edge of that gap.
type jumper struct{}

func (jumper) Buttons(w *sim.World, _ int) components.Buttons {
	if x := archetypes.Players.In(w)[0].X; x >= 690 {
		return components.Jump
	}
	return 0
}

func defaults(t *testing.T) *session.Values {
	values := must(session.OpenValues(store.At(t.TempDir()), &livetune.History{}, ""))
	t.Cleanup(func() { _ = values.Discard() })
	return values
}

func onTheGap(t *testing.T) *session.Session {
	spec := games.Spec{Game: games.InfinityRun, Seed: 1, Level: must(games.Levels.Read("gap", []byte(gapCourse)))}
	return session.New(defaults(t), spec, games.Seats{})
}

func edit(s *session.Session, assignment string) {
	must(s, s.Values().Set(assignment))
}

func frames(s *session.Session, n int) {
	for range n {
		s.Advance(session.Frame{Elapsed: sim.Dt, Assist: 1, People: jumper{}, Ticked: func() {}})
	}
}

func TestARestartIsRankedWhateverCameBefore(t *testing.T) {
	for why, spoil := range map[string]func(*session.Session){
		"taken over from a replay": func(s *session.Session) { s.Watch(s.Run().Recording()); s.TakeOver() },
		"tuned":                    func(s *session.Session) { edit(s, "jump.velocity=900"); frames(s, 1); s.Values().ResetAll() },
		"a late start":             func(s *session.Session) { spec := s.Spec(); spec.Start = 1; s.Restart(spec) },
		"rewound":                  func(s *session.Session) { s.Seek(5); s.Resume() },
		"slow motion":              func(s *session.Session) { s.Step() },
	} {
		s := onTheGap(t)
		start := s.Spec()
		frames(s, 20)
		spoil(s)
		frames(s, 1)
		if s.Unranked() != why {
			t.Errorf("the run is unranked as %q, want %q", s.Unranked(), why)
		}
		s.Restart(start)
		frames(s, 20)
		if s.Unranked() != "" || s.CanReturn() || s.World().Tick != 20 {
			t.Errorf("after %q, a restart is at tick %d and unranked as %q", why, s.World().Tick, s.Unranked())
		}
	}
}

func TestARunThatWasSetAsideComesBackAsItWas(t *testing.T) {
	s, left := onTheGap(t), 0
	s.BeforeLeaving(func() { left++ })
	frames(s, 30)
	world, hash, rec := s.World(), s.World().Hash(), s.Run().Recording()
	s.Watch(rec)
	s.Watch(rec) // takes the place of the first
	s.SetSpeed(2)
	frames(s, 5)
	s.Return()
	frames(s, 5)
	if s.World() != world || world.Hash() != hash || !s.Paused() || s.Speed() != 1 || s.CanReturn() || s.Unranked() != "" {
		t.Errorf("it came back at tick %d, paused = %v, at speed %v and unranked as %q", world.Tick, s.Paused(), s.Speed(), s.Unranked())
	}
	if left != 4 {
		t.Errorf("four changes of run gave %d chances to store one", left)
	}
}

func TestTakingOverADuelLeavesTheOpponentTheirSeat(t *testing.T) {
	for _, c := range []struct {
		recorded *games.Seats
		name     string
		want     games.Seats
	}{
		{&games.Seats{"", "expert"}, "The expert bot", games.Seats{"", "expert"}},
		{&games.Seats{"novice", "novice"}, "The novice bot", games.Seats{"", "novice"}},
		{&games.Seats{}, "Player 2", games.Seats{}},
		{nil, "Player 2", games.Seats{"", session.Opponent}},
		{&games.Seats{"", "of another release"}, "Player 2", games.Seats{"", session.Opponent}},
		{&games.Seats{games.Custom, games.Custom}, "The custom bot", games.Seats{"", session.Opponent}},
	} {
		played := session.New(defaults(t), games.Spec{Game: games.Duel, Seed: 1}, games.Seats{})
		frames(played, 10)
		rec := played.Run().Recording()
		rec.Seats = c.recorded
		s := session.Open(defaults(t), must(replay.Decode(must(rec.Encode()))))
		if name := s.Seats().Name(1); name != c.name || s.People() != 0 {
			t.Errorf("%v is watched as %q, with %d people", c.recorded, name, s.People())
		}
		s.TakeOver()
		frames(s, 130)
		steered := false
		for _, in := range s.Run().Recording().Inputs {
			steered = steered || in[1] != 0
		}
		if stored := *s.Run().Recording().Seats; s.Seats() != c.want || stored != c.want || steered != (c.want[1] != "") {
			t.Errorf("%v is taken over as %v and stored as %v; steered = %v", c.recorded, s.Seats(), stored, steered)
		}
		s.Restart(s.Spec())
		if s.Seats() != c.want {
			t.Errorf("%v restarts as %v", c.recorded, s.Seats())
		}
	}
}

func TestComparingPutsTheSavedValuesInForceUntilAnEdit(t *testing.T) {
	s := onTheGap(t)
	wantVelocity := func(want float64) {
		t.Helper()
		frames(s, 1)
		if played, shared := s.World().Tuning.Jump.Velocity, s.Spec().Tuning.Jump.Velocity; played != want || shared != want {
			t.Errorf("%v is played and %v shared, want %v", played, shared, want)
		}
	}
	edit(s, "jump.velocity=900")
	wantVelocity(900)
	s.Values().Compare(true)
	wantVelocity(tuning.Default().Jump.Velocity)
	edit(s, "jump.cut=0.2")
	wantVelocity(900)
}

func TestWhatIsShownAfterADeathIsWhatPlayingOnDoes(t *testing.T) {
	for name, watched := range map[string]bool{"played": false, "watched": true} {
		s := onTheGap(t)
		frames(s, 300)
		if watched {
			s.Watch(s.Run().Recording())
			frames(s, 300)
		}
		edit(s, "jump.velocity=1700")
		if !s.Ended() {
			t.Fatalf("%s: with no trail shown, the run has not ended", name)
		}
		s.ShowTrail()
		frames(s, 2)
		if s.Shown().Over() || s.CanPlayOn() == watched {
			t.Fatalf("%s: the shown world is over = %v, and CanPlayOn = %v", name, s.Shown().Over(), s.CanPlayOn())
		}
		promised := s.Shown().Hash()
		if watched {
			s.TakeOver()
		} else {
			s.Resume()
		}
		frames(s, 2) // while the player gets ready
		if s.World().Hash() != promised || s.OverFor() != 0 {
			t.Errorf("%s: play goes on from another world than was shown", name)
		}
	}
}

func TestAReplaysValuesAreThoseThatItEndedWith(t *testing.T) {
	s := onTheGap(t)
	frames(s, 2)
	rec := s.Run().Recording()
	rec.Edits = []replay.Edit{{Tick: 1, Set: []string{"gone.key=1", "jump.velocity=900"}}}
	values := must(session.ValuesOf(store.At(t.TempDir()), rec))
	if got := values.InForce().Jump.Velocity; got != 900 || !values.FromReplay() {
		t.Errorf("the velocity is %v, and FromReplay = %v", got, values.FromReplay())
	}
	if err := values.SwitchTo("hard"); err != nil || values.FromReplay() {
		t.Errorf("another preset passes for the replay's: %v", err)
	}
}
