package check

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/bots"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var full = flag.Bool("full", false, "check every built-in level, and try the proofs on many more random dishes")

func circleAt(kind string, x, y, radius float64) level.Thing {
	return level.Thing{Kind: kind, X: x, Y: y, Radius: radius}
}

func markedAt(x, y, radius float64) level.Thing {
	return level.Thing{Kind: "cell", X: x, Y: y, Radius: radius, Marked: true}
}

// pen is a ring of rocks with a door of some width on its left. It may reach across the seam.
func pen(x, y, radius, rock, door float64) (rocks []level.Thing) {
	open := math.Asin((door/2+rock)/radius) / math.Pi // turns between the middles of the doorposts
	steps := math.Ceil(2 * math.Pi * radius / rock)
	for i := 0.0; i <= steps; i++ {
		at := num.Torus{X: level.ViewWidth, Y: level.ViewHeight}.Wrap(num.V(x, y).Add(num.Heading(0.5 + open/2 + (1-open)*i/steps).Scale(radius)))
		rocks = append(rocks, circleAt("rock", at.X, at.Y, rock))
	}
	return rocks
}

func dishFor(goal level.Level, things ...[]level.Thing) *level.Level {
	l := dishOf("cellular", slices.Concat(things...)...)
	goal.Game, goal.Things = l.Game, l.Things
	return &goal
}

type some = []level.Thing

func TestADishIsUnbeatableOnlyJustPastWhatCanBeBeaten(t *testing.T) {
	toExit, eat := level.Level{Goal: level.ReachExit}, level.Level{Goal: level.EatMarked}
	exit, meals := some{circleAt("exit", 1200, 60, 20)}, some{cellAt(400, 360, 10), cellAt(300, 360, 16), cellAt(200, 360, 30)} // they make 20.2
	for reason, pair := range map[string][2]*level.Level{
		"shut off every exit": {dishFor(toExit, exit, pen(1200, 60, 130, 30, 22)), dishFor(toExit, exit, pen(1200, 60, 130, 30, 12))},
		"shut this marked cell off": {
			dishFor(eat, some{markedAt(1000, 360, 8)}, pen(1000, 360, 130, 30, 40)),
			dishFor(eat, some{markedAt(1000, 360, 8)}, pen(1000, 360, 130, 30, -30)),
		},
		"two will always be left": {
			dishFor(level.Level{}, some{cellAt(1000, 360, 8), cellAt(200, 360, 8)}, pen(1000, 360, 130, 30, -30)),
			dishFor(level.Level{}, some{cellAt(1000, 360, 8), cellAt(200, 360, 8)}, pen(1000, 360, 130, 30, -30), pen(200, 360, 130, 30, -30)),
		},
		"makes it 20.2":  {dishFor(level.Level{Goal: level.Grow, GoalRadius: 20.1}, meals), dishFor(level.Level{Goal: level.Grow, GoalRadius: 20.3}, meals)},
		"cannot outgrow": {dishFor(eat, meals, some{markedAt(900, 360, 19.5)}), dishFor(eat, meals, some{markedAt(900, 360, 20.3)})},
		"of what rocks do not shut off": {
			dishFor(level.Level{Goal: level.Grow, GoalRadius: 18}, meals, some{cellAt(1000, 360, 14)}, pen(1000, 360, 130, 30, -30)),
			dishFor(level.Level{Goal: level.Grow, GoalRadius: 22}, meals, some{cellAt(1000, 360, 14)}, pen(1000, 360, 130, 30, -30)),
		},
		"time limit of 1 s is too short": {
			dishFor(level.Level{Goal: level.ReachExit, TimeLimit: 1.7}, exit), dishFor(level.Level{Goal: level.ReachExit, TimeLimit: 1}, exit),
		},
		"too short to reach this marked cell": {
			dishFor(level.Level{Goal: level.EatMarked, TimeLimit: 2}, some{markedAt(10, 10, 5)}), dishFor(level.Level{Goal: level.EatMarked, TimeLimit: 0.3}, some{markedAt(10, 10, 5)}),
		},
	} {
		if found := checked(t, pair[0]); found.Verdict != Beatable {
			t.Errorf("%s: the easier dish %v: %+v", reason, found.Verdict, found.Findings)
		}
		if found := checked(t, pair[1]); found.Verdict != Unbeatable || !strings.Contains(found.Findings[0].Text, reason) {
			t.Errorf("%s: the harder dish %v: %+v", reason, found.Verdict, found.Findings)
		}
	}
}

// randomDish has its goal in or near a pen whose door is about as wide as the smallest player.
func randomDish(seed uint64) *level.Level {
	r := num.NewRandom(seed, 7)
	l := level.Level{Goal: []level.Goal{level.ReachExit, level.EatMarked, level.Grow, level.BeLast}[seed%4]}
	x, y := r.Between(0, 300), r.Between(0, 720)
	things := pen(x, y, r.Between(90, 150), r.Between(10, 40), r.Between(-30, 36))
	switch l.Goal {
	case level.ReachExit:
		things = append(things, circleAt("exit", x, y, r.Between(10, 70)))
	case level.Grow:
		l.GoalRadius = r.Between(16, 24)
	case level.BeLast:
		things = append(append(things, pen(1000, y, 100, 30, r.Between(-60, 10))...), cellAt(1000, y, 9))
	}
	things = append(things, cellAt(x, y, r.Between(3, 20)))
	things[len(things)-1].Marked = l.Goal == level.EatMarked
	for range r.IntBetween(0, 4) {
		cell := cellAt(r.Between(0, 1280), r.Between(0, 720), r.Between(3, 19))
		cell.VX, cell.VY = r.Between(-80, 80), r.Between(-80, 80)
		things = append(things, cell)
	}
	if r.Chance(0.2) {
		things = append(things, circleAt("thorn", r.Between(400, 900), 200, r.Between(6, 20)))
	}
	if r.Chance(0.2) {
		things = append(things, level.Thing{Kind: "current", Y: r.Between(0, 720), Width: 1280, Height: 200, AX: r.Between(-1500, 1500)})
	}
	if r.Chance(0.3) {
		l.TimeLimit = r.Between(0.3, 2)
	}
	return dishFor(l, things)
}

// fillsToExit floods the whole pixels at which a cell overlaps no rock. It shares no code with the proof.
func fillsToExit(l *level.Level, radius float64) bool {
	const width, height = int(level.ViewWidth), int(level.ViewHeight)
	var shut, exit [width * height]bool
	for _, t := range l.Things {
		marks, reach := map[string]*[width * height]bool{"rock": &shut, "exit": &exit}[t.Kind], t.Radius+radius
		for y := math.Ceil(t.Y - reach); marks != nil && y < t.Y+reach; y++ {
			for x := math.Ceil(t.X - reach); x < t.X+reach; x++ {
				if (x-t.X)*(x-t.X)+(y-t.Y)*(y-t.Y) < reach*reach {
					marks[(int(y)+height)%height*width+(int(x)+width)%width] = true
				}
			}
		}
	}
	for queue := []int{int(l.Things[0].Y)*width + int(l.Things[0].X)}; len(queue) > 0; queue = queue[1:] {
		x, y := queue[0]%width, queue[0]/width
		for _, next := range [...]int{y*width + (x+1)%width, y*width + (x+width-1)%width, (y+1)%height*width + x, (y+height-1)%height*width + x} {
			if !shut[next] && exit[next] {
				return true
			} else if !shut[next] {
				shut[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}

// thrashing is a swimmer that now and then presses anything at all.
type thrashing struct {
	sim.Controller
	random num.Random
	wild   components.Buttons
}

func (p *thrashing) Buttons(w *sim.World, seat int) components.Buttons {
	planned := p.Controller.Buttons(w, seat)
	if w.Tick%20 == 0 {
		p.wild = 0
		if p.random.Chance(0.5) {
			p.wild = dashing[p.random.IntBetween(0, len(dashing)-1)]
		}
	}
	if p.wild != 0 {
		return p.wild &^ (components.Dash * components.Buttons(w.Tick%2))
	}
	return planned
}

func TestNoRunGoesBeyondWhatTheProofsAllow(t *testing.T) {
	dishes, runs := uint64(24), uint64(2)
	if *full {
		dishes, runs = 200, 2
	}
	var proved, won, sealed, sealedAndProved int
	for seed := range dishes {
		c := checker{Spec: specOf(t, randomDish(seed))}
		c.proveUnbeatable()
		bounds, unbeatable, wins := limitsOf(c.NewWorld()), c.Verdict == Unbeatable, 0
		if c.Level.Goal == level.ReachExit && c.Level.TimeLimit == 0 {
			open := fillsToExit(c.Level, bounds.smallest)
			if open && unbeatable {
				t.Errorf("dish %d: a flood reaches the exit, but %s", seed, c.Findings[0].Text)
			}
			sealed, sealedAndProved = sealed+count(!open), sealedAndProved+count(unbeatable)
		}
		for run := range runs {
			player := bots.Styled("", profile.Profile{}, bots.Style{Hurried: true}).New(run)
			if run%2 == 1 {
				player = &thrashing{Controller: player, random: num.NewRandom(seed, run)}
			}
			w := c.NewWorld()
			for ; !w.Over() && w.Tick < sim.Ticks(20); w.Step(w.Poll(player)) {
				if me := archetypes.PlayerCells.In(w)[0]; me.R < bounds.smallest || me.R > bounds.largest {
					t.Fatalf("dish %d: a radius of %v is outside %v to %v", seed, me.R, bounds.smallest, bounds.largest)
				}
			}
			wins += count(w.Run.Outcome == components.Won)
		}
		if wins > 0 && unbeatable {
			t.Errorf("dish %d is won, but %s", seed, c.Findings[0].Text)
		}
		proved, won = proved+count(unbeatable), won+min(1, wins)
	}
	t.Logf("of %d dishes, %d are proved unbeatable and %d are won; of %d exits that a flood misses, %d are proved", dishes, proved, won, sealed, sealedAndProved)
	if proved < int(dishes)/8 || won < int(dishes)/8 {
		t.Error("the dishes do not try both verdicts")
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func TestEachMedalOfADishHasAReplayThatWinsIt(t *testing.T) {
	l := dishFor(level.Level{Goal: level.ReachExit, Par: 1.3, Meals: 3}, some{circleAt("exit", 1200, 360, 20), cellAt(300, 100, 8), cellAt(300, 600, 8), cellAt(500, 100, 8)})
	found, game := checked(t, l), specOf(t, l).Game
	if len(found.Medals) != 3 || len(found.Findings) > 0 {
		t.Fatalf("got %+v and %+v", found.Medals, found.Findings)
	}
	for i, medal := range found.Medals {
		run := replay.Watch(medal.Proof)
		run.Seek(run.Length())
		w := run.World()
		if !game.Awards(l, w.Run.Outcome == components.Won, w.Tick, game.FeatsOf(w))[i].Won {
			t.Errorf("the replay does not win %q", medal.Goal)
		}
	}
	l.Par, l.Meals = 0.5, 4
	if found := checked(t, l); len(found.Findings) != 2 || found.Medals[1].Proof != nil || found.Medals[2].Proof != nil {
		t.Errorf("medals that cannot be won give %+v", found.Findings)
	}
}

func TestWarningsAboutTheTerrainOfADish(t *testing.T) {
	rock, toExit := circleAt("rock", 1270, 300, 60), level.Level{Goal: level.ReachExit}
	exit, survive := circleAt("exit", 300, 360, 20), level.Level{Goal: level.Survive, GoalSeconds: 1}
	for want, l := range map[string]*level.Level{
		"this cell is in a rock, and starts at 58, 300": dishFor(survive, some{rock, cellAt(55, 300, 8)}),
		"this thorn is inside a rock":                   dishFor(survive, some{rock, circleAt("thorn", 10, 300, 20)}),
		"this exit is inside a rock":                    dishFor(toExit, some{rock, exit, circleAt("exit", 10, 300, 20)}),
		"this exit does nothing":                        dishFor(survive, some{exit}),
		"mark does nothing":                             dishFor(survive, some{markedAt(100, 100, 5)}),
		"this current does nothing":                     dishFor(survive, some{{Kind: "current", Width: 50, Height: 50}}),
		"this player starts touching a smaller thorn":   dishFor(survive, some{circleAt("thorn", 650, 360, 10)}),
		"won at once, because the player touches an":    dishFor(toExit, some{circleAt("exit", 650, 360, 10)}),
		"won at once, because the player is large":      dishFor(level.Level{Goal: level.Grow, GoalRadius: 12}),
		"": dishFor(toExit, some{rock, exit, circleAt("thorn", 40, 300, 20), circleAt("thorn", 640, 360, 15)}),
	} {
		l.Meals = 1
		l.Things = append(l.Things, cellAt(670, 360, 4))
		found := slices.DeleteFunc(checked(t, l).Findings, func(f Finding) bool { return strings.HasPrefix(f.Text, notFound) })
		if len(found) != min(1, len(want)) || want != "" && !strings.Contains(found[0].Text, want) {
			t.Errorf("wanted %q, but got %+v", want, found)
		}
	}
}

func TestCheapWaysAreFoundUnderEveryGoal(t *testing.T) {
	for want, l := range map[string]*level.Level{
		"doing nothing": dishFor(level.Level{Goal: level.Survive, GoalSeconds: 2}, some{cellAt(100, 100, 40)}),
		"holding Right": dishFor(level.Level{Goal: level.Grow, GoalRadius: 16, TimeLimit: 3}, some{cellAt(900, 360, 10)}),
		"holding Down":  dishFor(level.Level{Goal: level.EatMarked, TimeLimit: 1}, some{markedAt(640, 500, 10)}),
		"mashing Dash 10 times a second while holding Right": dishFor(level.Level{Goal: level.ReachExit, TimeLimit: 1.2}, some{circleAt("exit", 1200, 360, 20)}),
	} {
		b := BatchFor(specOf(t, l))
		b.Runs = 4
		trial, err := Try(t.Context(), b)
		if err != nil || trial.Cheap.Habit != want || trial.win.Medals[0].Proof == nil {
			t.Errorf("wanted %q, but got %q with %v (%v)", want, trial.Cheap.Habit, trial.Figures(), err)
		}
	}
}

func TestAHiderFindsItsWayToAThornInAPen(t *testing.T) {
	hunter := level.Thing{Kind: "cell", X: 640, Y: 60, Radius: 40, Behaviour: level.Hunt}
	l := dishFor(level.Level{Goal: level.Survive, GoalSeconds: 12}, pen(300, 360, 200, 30, 120), some{hunter, circleAt("thorn", 300, 360, 30)})
	b := BatchFor(specOf(t, l, "hunt.sight=1000", "thorn.keep=0.2"))
	hid := winOf(t.Context(), b, *hiding("", nearestShelter).bot(0, sim.Idle), 1)
	if waited := winOf(t.Context(), b, sim.Idle, 1); hid == nil || waited != nil {
		t.Errorf("hiding wins in %d ticks, and waiting in %d", len(hid), len(waited))
	}
}

func TestADashCanSaveAStart(t *testing.T) {
	l := dishOf("cellular", level.Thing{Kind: "cell", X: 540, Y: 360, Radius: 70, VX: 600}, cellAt(100, 50, 8), cellAt(900, 50, 8))
	if with, without := checked(t, l), checked(t, l, "dash.speed=0"); with.Verdict == Unbeatable || without.Verdict != Unbeatable {
		t.Errorf("with the dash it %v, and without it %v", with.Verdict, without.Verdict)
	}
}

func TestNoHabitDoesAsWellAsTheNoviceInGeneratedDishes(t *testing.T) {
	for _, game := range []*games.Game{games.Cellular, games.Duel} { // survival has a test of its own
		cheap, err := Generated(t.Context(), BatchFor(games.Spec{Game: game, Seed: 1, Tuning: tuning.Default()}))
		if err != nil || cheap.Text != "" {
			t.Errorf("%s: %s (%v)", game.ID, cheap.Text, err)
		}
	}
}
