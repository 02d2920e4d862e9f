package model

import (
	"testing"
	"time"

	"tunecade/internal/level"
	"tunecade/internal/playtest/check"
	"tunecade/tuning"
)

func TestTheBotsFollowTheVerdictAndGoStaleWithIt(t *testing.T) {
	var c Checker
	defer c.Stop()
	values := tuning.Default()
	await := func(l *level.Level, done func(Status) bool) Status {
		for !done(c.Poll(l, values)) {
			time.Sleep(time.Millisecond)
		}
		return c.Poll(l, values)
	}
	flat := &level.Level{Game: "infinity-run", Finish: 600, Things: []level.Thing{{Kind: "platform", Width: 900, Height: 140}}}
	await(flat, func(s Status) bool { return s.Fresh })
	c.Stop() // as a test play does
	s := await(flat, func(s Status) bool { return s.Tried })
	if s.Verdict != check.Beatable || len(s.Findings) != 1 || s.Trial.Cheap.Habit != "doing nothing" {
		t.Errorf("got %v with %+v", s.Verdict, s.Findings)
	}

	empty := &level.Level{Game: "infinity-run"}
	s = c.Poll(empty, values)
	if s.Fresh || s.Tried || len(s.Trial.Models()) != 3 {
		t.Errorf("after an edit, fresh is %v and tried is %v, with %v", s.Fresh, s.Tried, s.Trial.Figures())
	}
	s = await(empty, func(s Status) bool { return s.Tried })
	if s.Verdict != check.Unbeatable || len(s.Trial.Players) != 0 {
		t.Errorf("with no platform got %v with %v", s.Verdict, s.Trial.Figures())
	}
}
