package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// circle writes a thing of a dish.
func circle(kind string, x, y, radius float64, more ...string) string {
	return fmt.Sprintf("[[%s]]\nx = %v\ny = %v\nradius = %v\n%s\n", kind, x, y, radius, strings.Join(more, "\n"))
}

// row writes overlapping circles from one point to another.
func row(kind string, x0, y0, x1, y1, radius float64) (text string) {
	from, to := num.V(x0, y0), num.V(x1, y1)
	steps := int(to.Sub(from).Len()/radius/1.2) + 1
	for i := range steps + 1 {
		at := from.Lerp(to, float64(i)/float64(steps))
		text += circle(kind, at.X, at.Y, radius)
	}
	return text
}

func river(x, y, width, height, ax, ay float64) string {
	return fmt.Sprintf("[[current]]\nx = %v\ny = %v\nwidth = %v\nheight = %v\nax = %v\nay = %v\n", x, y, width, height, ax, ay)
}

// maze writes a random maze with one way between any two rooms, and no way across the seam.
func maze(seed uint64, columns, rows int, room float64) string {
	random, text := num.NewRandom(seed, 0), ""
	group := make([]int, columns*rows)
	for i := range group {
		group[i] = i
	}
	walls := make([]int, 2*len(group)) // to the left of each room, and above it
	for i := range walls {
		j := random.IntBetween(0, i)
		walls[i], walls[j] = walls[j], i
	}
	for _, wall := range walls {
		here, above := wall/2, wall%2
		column, line := here%columns, here/columns
		if column >= 1-above && line >= above {
			if mine, other := group[here], group[here-1+above-above*columns]; mine != other {
				for slices.Contains(group, other) {
					group[slices.Index(group, other)] = mine
				}
				continue
			}
		}
		x, y := float64(column)*room, float64(line)*room
		text += row("rock", x, y, x+float64(above)*room, y+float64(1-above)*room, 22)
	}
	return text
}

// A tally is what happened in some runs.
type tally struct {
	wins    int
	seconds float64 // the mean of the wins
	own     map[sim.EventKind]int
}

func tryDish(t *testing.T, text, bot string, runs int, assignments ...string) tally {
	t.Helper()
	dish, err := games.Levels.Read("dish", []byte("game = \"cellular\"\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	spec := games.Spec{Game: games.Cellular, Tuning: dish.Tune(preset(t, "default", assignments...)), Level: dish}
	sum := tally{own: map[sim.EventKind]int{}}
	for range runs {
		spec.Seed++
		w, players := spec.NewWorld(), seats(t, spec, bot)
		for !w.Over() && w.Tick < sim.Ticks(90) {
			w.Step(w.Poll(players...))
			for _, e := range w.Events {
				if e.Player {
					sum.own[e.Kind]++
				}
			}
		}
		if w.Run.Outcome == components.Won {
			sum.wins++
			sum.seconds += (w.Run.Clock - sum.seconds) / float64(sum.wins)
		}
	}
	return sum
}

func TestSwimmersReachEveryGoal(t *testing.T) {
	const toExit = "goal = \"exit\"\n"
	start, exit := circle("player", 200, 360, 15), circle("exit", 900, 360, 25)
	seam := row("rock", 0, 0, 0, 720, 30)
	gate := func(width float64) string {
		return row("rock", 600, 0, 600, 330-width/2, 30) + row("rock", 600, 390+width/2, 600, 720, 30)
	}
	larder := ""
	for i := range 12 {
		larder += circle("cell", float64(80+i*95), float64(100+i%2*500), 11)
	}
	for _, c := range []struct {
		name, text     string
		dashes, bursts bool // the dish calls for them
	}{
		{name: "an exit in a maze", text: toExit + circle("player", 70, 70, 15) + circle("exit", 1210, 640, 20) + maze(1, 9, 5, 143)},
		{name: "a maze larger than the view", text: toExit + "width = 2880\nheight = 1920\n" + circle("player", 80, 80, 15) + circle("exit", 1520, 1040, 20) + maze(2, 18, 12, 160)},
		{name: "food in a maze", text: "goal = \"grow\"\ngoal_radius = 20\n" + circle("player", 70, 70, 15) + maze(3, 9, 5, 143) +
			circle("cell", 1210, 640, 10) + circle("cell", 640, 357, 10) + circle("cell", 1210, 70, 10)},
		{name: "a way across the seam", text: toExit + start + circle("exit", 700, 360, 25) + gate(0)},
		{name: "a wide gap beside a narrow one", text: toExit + start + exit + seam + row("rock", 600, 80, 600, 320, 30) + row("rock", 600, 400, 600, 680, 30)},
		{name: "a gap that needs slimming", text: toExit + circle("player", 200, 360, 24) + exit + seam + gate(36), dashes: true},
		{name: "a meal that would not fit the gap", text: toExit + "[tuning]\ndash.speed = 0\nabsorb.growth = 1\n" + start + exit + seam + gate(44) + circle("cell", 400, 360, 10)},
		{name: "a giant in the nearer gap", text: toExit + start + exit + seam + row("rock", 600, 100, 600, 280, 30) + row("rock", 600, 440, 600, 660, 30) + circle("cell", 600, 360, 45)},
		{name: "a torrent to go round", text: toExit + start + exit + seam + river(400, 150, 400, 570, -4000, 0)},
		{name: "a torrent to dash up", text: toExit + start + exit + seam + river(560, 0, 110, 720, -2600, 0), dashes: true},
		{name: "a river to cross", text: toExit + "time_limit = 6\n" + start + exit + seam + river(300, 0, 800, 720, 0, 1000)},
		{name: "a hedge to go round", text: toExit + circle("player", 200, 360, 22) + exit + seam + row("thorn", 600, 150, 600, 570, 14)},
		{name: "a hedge to burst through", text: toExit + circle("player", 200, 360, 22) + exit + seam + row("thorn", 600, 0, 600, 720, 14), bursts: true},
		{name: "a thorn to shrink on", text: toExit + "[tuning]\ndash.speed = 0\n" + circle("player", 200, 360, 30) + exit + seam + gate(44) + circle("thorn", 300, 100, 15), bursts: true},
		{name: "a race", text: toExit + "width = 4000\ntime_limit = 4.6\n" + start + circle("exit", 2100, 360, 40), dashes: true},
		{name: "a marked cell to outgrow", text: "goal = \"eat\"\n" + start + larder + circle("cell", 900, 360, 28, "marked = true")},
		{name: "a marked cell out of sight", text: "goal = \"eat\"\nwidth = 6000\nheight = 4000\ntime_limit = 20\n" + start + larder + circle("cell", 3000, 2000, 8, "marked = true")},
		{name: "a giant to lure on to a thorn", text: "goal = \"eat\"\n" + circle("player", 200, 360, 20) + circle("thorn", 500, 200, 16) +
			circle("cell", 900, 500, 60, "marked = true", `behaviour = "hunt"`)},
		{name: "hunters to outlast", text: "goal = \"survive\"\ngoal_seconds = 20\n[tuning]\nhunt.sight = 1000\n" + start + circle("rock", 640, 360, 120) +
			circle("cell", 900, 100, 40, `behaviour = "hunt"`) + circle("cell", 900, 600, 40, `behaviour = "hunt"`)},
	} {
		t.Run(c.name, func(t *testing.T) {
			const runs = 6
			for _, bot := range []string{"novice", "average", "expert"} {
				got := tryDish(t, c.text, bot, runs)
				t.Logf("%s: %d wins in %.1f s, with %d dashes and %d bursts", bot, got.wins, got.seconds, got.own[events.Dashed], got.own[events.Burst])
				if got.wins < runs-1 {
					t.Errorf("%s wins %d of %d", bot, got.wins, runs)
				}
				if bot == "expert" && (c.bursts != (got.own[events.Burst] > 0) || c.dashes && got.own[events.Dashed] == 0) {
					t.Errorf("the expert dashes %d times and bursts %d times", got.own[events.Dashed], got.own[events.Burst])
				}
			}
		})
	}
}
