package session_test

import (
	"math"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
)

// diedAfterACheckpoint runs past one at x = 300 and into the gap. spoil is called on the way.
func diedAfterACheckpoint(t *testing.T, start float64, spoil func(*session.Session)) *session.Session {
	course := must(games.Levels.Read("gap", []byte(gapCourse+"[[checkpoint]]\nx = 300\nelevation = 140\n")))
	s := session.New(defaults(t), games.Spec{Game: games.InfinityRun, Seed: 1, Level: course, Start: start}, games.Seats{})
	frames(s, 10)
	spoil(s)
	if s.HasCheckpoint() {
		t.Error("a checkpoint is offered to the living")
	}
	frames(s, 400)
	if !s.HasCheckpoint() {
		t.Fatalf("no checkpoint is offered after the run %v", s.Run().Result())
	}
	return s
}

func wantAtTheCheckpoint(t *testing.T, s *session.Session) {
	t.Helper()
	if x := archetypes.Players.In(s.World())[0].X; math.Abs(x-300) > 0.01 || !s.FromCheckpoint() {
		t.Errorf("the run goes on from x = %v", x)
	}
}

func TestARunFromACheckpointCanFinishButIsNoWholeRun(t *testing.T) {
	s := diedAfterACheckpoint(t, 0, func(*session.Session) {})
	for range 2 {
		s.RestartAtCheckpoint()
		wantAtTheCheckpoint(t, s)
		frames(s, 400)
		if s.Flaw() != "" || s.Unranked() != "from a checkpoint" || s.Comparable() || s.Spec().Start != 0 {
			t.Errorf("flaw %q, unranked %q, comparable %v, shared from %v", s.Flaw(), s.Unranked(), s.Comparable(), s.Spec().Start)
		}
	}
	rec := must(replay.Decode(must(s.Run().Recording().Encode())))
	watcher := session.Open(defaults(t), rec)
	frames(watcher, 400)
	if !watcher.FromCheckpoint() || rec.Standard() || replay.ResultOf(watcher.World()) != s.Run().Result() || watcher.HasCheckpoint() {
		t.Errorf("its replay %v; from a checkpoint: %v", replay.ResultOf(watcher.World()), watcher.FromCheckpoint())
	}
	s.Restart(s.Spec())
	if s.Unranked() != "" || s.FromCheckpoint() {
		t.Errorf("starting over is unranked: %q", s.Unranked())
	}
}

func TestACheckpointDoesNotWashARunClean(t *testing.T) {
	for why, spoil := range map[string]func(*session.Session){
		"a late start":             func(*session.Session) {},
		"taken over from a replay": func(s *session.Session) { s.Watch(s.Run().Recording()); s.Seek(5); s.TakeOver() },
		"tuned":                    func(s *session.Session) { edit(s, "jump.velocity=900"); frames(s, 1); s.Values().ResetAll() },
		"rewound":                  func(s *session.Session) { s.Seek(5); s.Resume() },
		"slow motion":              func(s *session.Session) { s.Step(); frames(s, 1); s.Resume() },
	} {
		start := map[string]float64{"a late start": 0.2}[why]
		s := diedAfterACheckpoint(t, start, spoil)
		for range 2 {
			s.RestartAtCheckpoint()
			frames(s, 400)
		}
		if s.Flaw() != why || s.Spec().Start != start {
			t.Errorf("%s: the flaw is %q, and a retry starts at %v", why, s.Flaw(), s.Spec().Start)
		}
	}
}

func TestACheckpointStaysPutWhenThePaceIsEdited(t *testing.T) {
	s := diedAfterACheckpoint(t, 0, func(*session.Session) {})
	edit(s, "pace.minimum=[[0, 700]]")
	s.RestartAtCheckpoint()
	wantAtTheCheckpoint(t, s)
	if s.Flaw() != "tuned" {
		t.Errorf("the flaw is %q", s.Flaw())
	}
}
