package check

import (
	"slices"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func hazardAt(kind string, x, elevation float64) level.Thing {
	return level.Thing{Kind: kind, X: x, Elevation: elevation}
}

func TestCoursesThatNeedAStompOrTheRightBeatCanBeBeaten(t *testing.T) {
	t.Parallel()
	saw, spikes := hazardAt("saw", 630, 140), hazardAt("spikes", 1270, 210)
	saw.Travel, saw.Radius, spikes.Width = 220, 70, 70
	for name, l := range map[string]*level.Level{
		"a stomp": courseTo(1890, floorAt(0, 760, 140), floorAt(1050, 330, 70), hazardAt("walker", 1320, 70), floorAt(1590, 500, 210)),
		"a saw and a walker": courseTo(1830,
			floorAt(0, 880, 140), saw, hazardAt("walker", 830, 140), floorAt(1150, 180, 210), spikes, floorAt(1530, 500, 280)),
	} {
		if found := checked(t, l); found.Verdict != Beatable || len(found.Presses) == 0 {
			t.Errorf("%s: %v with %+v", name, found.Verdict, found.Findings)
		}
		w := games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: l}.NewWorld()
		perfect, _ := games.InfinityRun.Bot("perfect")
		for seat := perfect.New(0); !w.Over(); {
			w.Step(w.Poll(seat))
		}
		if w.Run.Outcome != components.Won {
			t.Errorf("%s: the perfect bot %v", name, w.Run.Outcome)
		}
	}
}

// winningTicks counts the ticks at which a full jump out of a slide wins.
func winningTicks(spec games.Spec) (n int) {
	for takeOff := range 400 {
		w := spec.NewWorld()
		for !w.Over() {
			held := components.Duck * components.Buttons(min(1, w.Tick/180)) // begun late, since it runs out
			if w.Tick >= takeOff {
				held = components.Jump
			}
			w.Step(sim.Inputs{held})
		}
		if w.Run.Outcome == components.Won {
			n++
		}
	}
	return n
}

func TestTheWindowAfterABeamIsWhatTryingEachTickFinds(t *testing.T) {
	t.Parallel()
	const unhurried = "pace.sprint=1" // so that the jump is the only way
	values, _ := tuning.Default().With(unhurried)
	var windows []int
	for x := 1310.0; x <= 1370; x += 6 {
		l := courseTo(2400, floorAt(0, 1400, 140), hazardAt("beam", x, 140), floorAt(1640, 900, 140))
		want, found := winningTicks(games.Spec{Game: games.InfinityRun, Tuning: values, Level: l}), checked(t, l, unhurried)
		windows = append(windows, want)
		if want == 0 {
			if found.Verdict != Unbeatable || found.Findings[0].Thing != 1 {
				t.Errorf("with the beam at %v no jump works, but got %v with %+v", x, found.Verdict, found.Findings)
			}
			continue
		}
		warned := len(found.Findings) == 1 && strings.Contains(found.Findings[0].Text, "has a window of only")
		if len(found.Presses) != 1 || found.Presses[0].Ticks != want || warned != (want < 6) {
			t.Errorf("with the beam at %v, %d ticks work, but got %+v with %+v", x, want, found.Presses, found.Findings)
		}
	}
	if !slices.Contains(windows, 1) || !slices.Contains(windows, 0) {
		t.Errorf("the windows %v do not close", windows)
	}
}

// Either gap alone leaves a long window. A late jump at the first lands too late for the second.
func TestAWindowAllowsForWhatComesNext(t *testing.T) {
	alone := checked(t, courseTo(1600, floorAt(0, 1000, 140), floorAt(1120, 900, 140)), "pace.minimum=360")
	both := checked(t, courseTo(1600, floorAt(0, 1000, 140), floorAt(1120, 50, 140), floorAt(1290, 900, 140)), "pace.minimum=360")
	if len(both.Presses) != 2 || both.Presses[0].Ticks > alone.Presses[0].Ticks/2 {
		t.Errorf("alone %+v, and before another gap %+v", alone.Presses, both.Presses)
	}
}

func TestTheMarkerStandsWhereTheGroundEnds(t *testing.T) {
	found := checked(t, courseTo(19200, floorAt(0, 1400, 140), floorAt(1540, 560, 140)))
	if f := found.Findings[0]; found.Verdict != Unbeatable || f.At.X != 2100 || !strings.Contains(f.Text, "the ground ends at x = 2100") {
		t.Errorf("got %v with %+v", found.Verdict, f)
	}
}

func TestACourseOfSeveralLegsIsFollowedToItsFault(t *testing.T) {
	t.Parallel()
	l := courseTo(201_000)
	for x := 0.0; x < 200_000; x += 1000 {
		l.Things = append(l.Things, floorAt(x, 850, 140))
	}
	l.Things = append(l.Things, floorAt(202_000, 500, 140))
	found := checked(t, l)
	if found.Verdict != Unbeatable || found.Findings[0].Thing != 200 || len(found.Presses) < 198 {
		t.Errorf("got %v with %d presses and %+v", found.Verdict, len(found.Presses), found.Findings)
	}
}

// A cell rushes at the player, and each of the eight directions ends in another. A nudge and a stop get out of the way.
func TestAStartIsFatalOnlyIfEveryWayOutFails(t *testing.T) {
	var ring []level.Thing
	for _, at := range [][2]float64{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
		away := num.V(at[0], at[1]).WithLen(120)
		ring = append(ring, cellAt(640+away.X, 360+away.Y, 16))
	}
	rushing := cellAt(640-370, 360-153, 16)
	rushing.VX, rushing.VY = 925, 383
	found := checked(t, dishOf("cellular", append(ring, rushing)...))
	if found.Verdict == Unbeatable || !slices.ContainsFunc(found.Findings, func(f Finding) bool { return strings.Contains(f.Text, "whichever direction they hold") }) {
		t.Errorf("got %v with %+v", found.Verdict, found.Findings)
	}
}

func TestAnUndecidedCourseNamesWhatIsInTheWayAndNotTheGroundBeyond(t *testing.T) {
	wall := level.Thing{Kind: "spikes", X: 1000, Elevation: 140, Width: 900, Height: 200}
	c := checker{ctx: t.Context(), Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: courseTo(2000, floorAt(0, 2200, 140), wall)}}
	w := c.NewWorld()
	for !w.Over() {
		w.Step(sim.Inputs{components.Flip * components.Buttons(w.Tick/120)})
	}
	if found := c.guess(w, 920); w.Run.Fates[0] != components.Fell || found.Thing != 1 {
		t.Errorf("after it %v, got %+v", w.Run.Fates[0], found)
	}
}
