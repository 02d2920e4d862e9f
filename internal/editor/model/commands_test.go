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
	"tunecade/systems/runner"
)

func TestAPlatformIsCopiedDuplicatedAndDeletedWithItsHazards(t *testing.T) {
	ws := open(t, course)
	ws.Select(0)
	copied := ws.Copy()
	must(t, ws.Paste(copied, num.V(3510, 100)))
	wantSelection(t, ws, 4, 5)
	wantThing(t, ws, 5, spikesAt(4200, 140, level.Floor))
	must(t, ws.Duplicate())
	wantThing(t, ws, 6, level.Thing{Kind: "platform", X: 4935, Width: 1400, Height: 140})
	ws.Select(6)
	if must(t, ws.Delete()); len(ws.Level().Things) != 6 {
		t.Errorf("%d things are left", len(ws.Level().Things))
	}
	if other := open(t, dish); other.Paste(copied, num.Vec{}) == nil || other.File.Dirty() {
		t.Error("a platform was pasted into a dish")
	}
}

func TestAnUndoThatMovesIndicesEmptiesTheSelection(t *testing.T) {
	ws := open(t, course)
	ws.SelectAll()
	must(t, ws.Duplicate())
	ws.File.History().Undo()
	wantSelection(t, ws)
}

func TestMirroringGivesEachThingOneTwin(t *testing.T) {
	ws := open(t, dish)
	must(t, ws.Mirror())
	wantThing(t, ws, 0, level.Thing{Kind: "player", X: 320, Y: 360})
	wantThing(t, ws, 3, level.Thing{Kind: "player", X: 960, Y: 360})
	wantThing(t, ws, 5, level.Thing{Kind: "cell", X: 880, Y: 520, Radius: 10, VX: -30})
	if _, err := games.Levels.Read("mirrored", ws.File.Document().Text()); err != nil || ws.Game().Players != 2 {
		t.Fatalf("it is for %s: %v", ws.Game().ID, err)
	}
	once := ws.File.Document()
	if must(t, ws.Mirror()); ws.File.Document() != once {
		t.Error("mirroring again changed it")
	}
}

func TestBlankAndFilledLevelsPassTheCheck(t *testing.T) {
	for _, sort := range games.Sorts() {
		ws := open(t, string(games.Levels.TOML(Blank(sort))))
		for seed := range uint64(4) {
			if seed > 0 {
				must(t, ws.Fill(seed))
			}
			found, err := check.Level(t.Context(), ws.Level(), ws.Tuning, nil)
			if err != nil || found.Verdict != check.Beatable || seed > 0 && len(ws.Level().Things) < 20 {
				t.Errorf("seed %d: %d things, %v, %+v, %v", seed, len(ws.Level().Things), found.Verdict, found.Findings, err)
			}
		}
	}
}

func TestPlayBeginsAtTheCursorAtThePaceOfAWholeRun(t *testing.T) {
	ws := open(t, course)
	whole, err := ws.Spec(nil)
	must(t, err)
	whole.Level = &level.Level{Things: ws.Level().Things[:1]}
	w := whole.NewWorld()
	for runner := archetypes.Runners.In(w)[0]; runner.Position.X < 1200; {
		w.Step(w.Inputs)
	}
	for y, side := range map[float64]level.Side{500: level.Floor, 150: level.Ceiling} {
		late, err := ws.Spec(&num.Vec{X: 1200, Y: y})
		must(t, err)
		r := archetypes.Runners.In(late.NewWorld())[0]
		if r.Side != side || !num.V(r.Position.X-1200, r.Velocity.X-archetypes.Runners.In(w)[0].Velocity.X).Within(0.1) {
			t.Errorf("it began on the %v at %v, at %v px/s", r.Side, r.Position.X, r.Velocity.X)
		}
	}
}

func TestTheSceneHoldsWhatIsInView(t *testing.T) {
	ws, s := open(t, course), Scene{}
	count := func(left, right float64) int {
		return len(things.In(s.Show(ws, num.Box{Min: num.V(left, 0), Max: num.V(right, 720)})))
	}
	if all, some := count(0, 3000), count(2000, 3000); all != 4 || some != 1 {
		t.Errorf("%d things, and then %d", all, some)
	}
	ws.Select(2)
	if must(t, ws.Delete()); count(2000, 3000) != 0 {
		t.Error("a deleted thing is still there")
	}
}

func TestTheCheckerNeverCallsAnOldVerdictFresh(t *testing.T) {
	ws := open(t, course)
	synctest.Test(t, func(t *testing.T) {
		var c Checker
		settled := func() Status {
			if c.Poll(ws.Level(), ws.Tuning).Fresh {
				t.Error("a verdict came before any check")
			}
			time.Sleep(time.Second)
			return c.Poll(ws.Level(), ws.Tuning)
		}
		if s := settled(); !s.Fresh || s.Verdict != check.Beatable {
			t.Errorf("got %+v", s.Findings)
		}
		ws.SelectAll()
		must(t, ws.Delete())
		if s := settled(); !s.Fresh || s.Verdict != check.Unbeatable {
			t.Errorf("with nothing left, got %v", s.Verdict)
		}
	})
}

func TestFillingKeepsAllThatTheGeneratorLays(t *testing.T) {
	for text, start := range map[string]float64{course: 0, dish: 9} {
		for seed := range uint64(6) {
			ws := open(t, text)
			must(t, ws.FillAt(seed, start))
			w := games.Spec{Game: ws.Game(), Seed: seed, Tuning: ws.Tuning, Start: start}.NewWorld()
			runner.LayAhead(w, 50)
			missing := map[string]int{}
			for _, id := range w.IDs() {
				if kind := ws.Sort().Kind(w.Kind(id)); kind != nil {
					missing[kind.Name]++
				}
			}
			for _, thing := range ws.Level().Things {
				missing[thing.Kind]--
			}
			for kind, n := range missing {
				if n != 0 {
					t.Errorf("seed %d lacks %d of %s", seed, n, kind)
				}
			}
		}
	}
}
