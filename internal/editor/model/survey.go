package model

import (
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/check"
	"tunecade/tuning"
)

// A Survey checks the levels of a pack in the background, one at a time, and keeps what it finds. Its zero value is ready.
type Survey struct {
	checker *Checker
	preset  *tuning.Tuning
	marks   map[*level.Level]Mark
	level   *level.Level   // the one being checked
	tuned   *tuning.Tuning // the preset under that level's own values
}

// A Mark is what is known of a level so far.
type Mark struct {
	Judged   bool
	Verdict  check.Verdict
	Findings []check.Finding

	Tried bool      // the bots have played
	Wins  []float64 // each model player's share, the weakest first; none where a lone player cannot win
}

// Difficulty is the share of the model players' runs that do not finish.
func (m Mark) Difficulty() (share float64, known bool) {
	for _, won := range m.Wins {
		share += (1 - won) / float64(len(m.Wins))
	}
	return share, len(m.Wins) > 0
}

// Of returns a level's mark.
func (s *Survey) Of(m *pack.Member) Mark { return s.marks[m.Level] }

// Poll takes in what has been found and keeps the work going. The levels in view come first, and
// verdicts come before the bots' runs, which take far longer. With no preset nothing can be checked.
func (s *Survey) Poll(all, inView []*pack.Member, preset *tuning.Tuning) {
	if preset != s.preset {
		s.Stop()
		s.preset, s.marks, s.level = preset, map[*level.Level]Mark{}, nil
		s.checker = &Checker{Eager: true}
	}
	if preset == nil {
		return
	}
	if s.level != nil {
		s.note(s.checker.Poll(s.level, s.tuned))
	}
	switch next := s.next(inView, all); next {
	case s.level:
	case nil:
		s.level = nil
		s.Stop()
	default:
		s.level, s.tuned = next, next.Tune(preset)
		s.checker.Poll(s.level, s.tuned)
	}
}

// Stop ends the work until the next [Survey.Poll].
func (s *Survey) Stop() {
	if s.checker != nil {
		s.checker.Stop()
	}
}

func (s *Survey) next(groups ...[]*pack.Member) *level.Level {
	unjudged := func(m *pack.Member) bool { return m.Level != nil && !s.Of(m).Judged }
	untried := func(m *pack.Member) bool { return m.Level != nil && !s.Of(m).Tried }
	for _, group := range groups {
		for _, wanted := range []func(*pack.Member) bool{unjudged, untried} {
			if i := slices.IndexFunc(group, wanted); i >= 0 {
				return group[i].Level
			}
		}
	}
	return nil
}

func (s *Survey) note(status Status) {
	if !status.Fresh {
		return
	}
	mark := Mark{Judged: true, Verdict: status.Verdict, Findings: status.Findings, Tried: status.Tried}
	game, _ := games.Find(s.level.Game) // a level is read only if its game exists
	if status.Tried && playtest.Winnable(games.Spec{Game: game, Level: s.level}) {
		for _, bot := range status.Trial.Models() {
			mark.Wins = append(mark.Wins, bot.Wins[0].Rate)
		}
	}
	s.marks[s.level] = mark
}
