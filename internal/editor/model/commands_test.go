package model

import (
	"testing"
	"testing/synctest"
	"time"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest/check"
	"tunecade/internal/things"
)

func TestAPlatformIsCopiedDuplicatedAndDeletedWithItsHazards(t *testing.T) {
	b := open(t, course)
	b.Select(0)
	copied := b.Copy()
	must(t, b.Paste(copied, num.V(3510, 100)))
	wantSelection(t, b, 4, 5)
	wantThing(t, b, 5, spikesAt(4200, 140, level.Floor))
	must(t, b.Duplicate())
	wantThing(t, b, 6, level.Thing{Kind: "platform", X: 4935, Width: 1400, Height: 140})
	b.Select(6)
	if must(t, b.Delete()); len(b.Level().Things) != 6 {
		t.Errorf("%d things are left", len(b.Level().Things))
	}
	if other := open(t, dish); other.Paste(copied, num.Vec{}) == nil || other.File.Dirty() {
		t.Error("a platform was pasted into a dish")
	}
}

func TestAnUndoThatMovesIndicesEmptiesTheSelection(t *testing.T) {
	b := open(t, course)
	b.SelectAll()
	must(t, b.Duplicate())
	b.File.History().Undo()
	wantSelection(t, b)
}

func TestMirroringGivesEachThingOneTwin(t *testing.T) {
	b := open(t, dish)
	must(t, b.Mirror())
	wantThing(t, b, 0, level.Thing{Kind: "player", X: 320, Y: 360})
	wantThing(t, b, 3, level.Thing{Kind: "player", X: 960, Y: 360})
	wantThing(t, b, 5, level.Thing{Kind: "cell", X: 880, Y: 520, Radius: 10, VX: -30})
	if _, err := games.Levels.Read("mirrored", b.File.Document().Text()); err != nil || b.Game().Players != 2 {
		t.Fatalf("it is for %s: %v", b.Game().ID, err)
	}
	once := b.File.Document()
	if must(t, b.Mirror()); b.File.Document() != once {
		t.Error("mirroring again changed it")
	}
}

func TestBlankAndFilledLevelsPassTheCheck(t *testing.T) {
	for _, sort := range games.Sorts() {
		b := open(t, string(games.Levels.TOML(Blank(sort))))
		for seed := range uint64(4) {
			if seed > 0 {
				must(t, b.Fill(seed))
			}
			found, err := check.Level(t.Context(), b.Level(), b.Tuning, nil)
			if err != nil || found.Verdict != check.Beatable || seed > 0 && len(b.Level().Things) < 20 {
				t.Errorf("seed %d: %d things, %v, %+v, %v", seed, len(b.Level().Things), found.Verdict, found.Findings, err)
			}
		}
	}
}

func TestPlayBeginsAtTheCursorAtThePaceOfAWholeRun(t *testing.T) {
	b := open(t, course)
	whole, err := b.Spec(nil)
	must(t, err)
	whole.Level = &level.Level{Things: b.Level().Things[:1]}
	w := whole.NewWorld()
	for runner := archetypes.Runners.In(w)[0]; runner.Position.X < 1200; {
		w.Step(w.Inputs)
	}
	for y, side := range map[float64]level.Side{500: level.Floor, 150: level.Ceiling} {
		late, err := b.Spec(&num.Vec{X: 1200, Y: y})
		must(t, err)
		r := archetypes.Runners.In(late.NewWorld())[0]
		if r.Side != side || !num.V(r.Position.X-1200, r.Velocity.X-archetypes.Runners.In(w)[0].Velocity.X).Within(0.1) {
			t.Errorf("it began on the %v at %v, at %v px/s", r.Side, r.Position.X, r.Velocity.X)
		}
	}
}

func TestTheSceneHoldsWhatIsInView(t *testing.T) {
	b, s := open(t, course), Scene{}
	count := func(left, right float64) int {
		return len(things.In(s.Show(b, num.Box{Min: num.V(left, 0), Max: num.V(right, 720)})))
	}
	if all, some := count(0, 3000), count(2000, 3000); all != 4 || some != 1 {
		t.Errorf("%d things, and then %d", all, some)
	}
	b.Select(2)
	if must(t, b.Delete()); count(2000, 3000) != 0 {
		t.Error("a deleted thing is still there")
	}
}

func TestTheCheckerNeverCallsAnOldVerdictFresh(t *testing.T) {
	b := open(t, course)
	synctest.Test(t, func(t *testing.T) {
		var c Checker
		settled := func() Status {
			if c.Poll(b.Level(), b.Tuning).Fresh {
				t.Error("a verdict came before any check")
			}
			time.Sleep(time.Second)
			return c.Poll(b.Level(), b.Tuning)
		}
		if s := settled(); !s.Fresh || s.Verdict != check.Beatable {
			t.Errorf("got %+v", s.Findings)
		}
		b.SelectAll()
		must(t, b.Delete())
		if s := settled(); !s.Fresh || s.Verdict != check.Unbeatable {
			t.Errorf("with nothing left, got %v", s.Verdict)
		}
	})
}
