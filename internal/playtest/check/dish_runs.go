package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/bots"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/profile"
	"tunecade/internal/sim"
)

// askBots has the model players try the dish, the best first, until one wins. That none does proves nothing.
func (c *checker) askBots() {
	for _, name := range slices.Backward(playtest.ModelPlayers[:]) {
		bot, _ := c.Game.Bot(name) // every game has them
		c.send(bot, func() bool { return c.Verdict == Beatable })
	}
	for _, traits := range sharpest {
		c.send(bots.Styled("", traits, bots.Style{Hurried: true}), func() bool { return c.Verdict == Beatable || c.Level.TimeLimit == 0 })
	}
	if c.Verdict == Beatable {
		c.chaseDishMedals()
		return
	}
	text := fmt.Sprintf("no model player won within %.4g s, though a person may", min(BatchFor(c.Spec).MaxSeconds, cmp.Or(c.Level.TimeLimit, math.Inf(1))))
	c.conclude(Undecided, Finding{Thing: -1, At: c.placeOf(-1), Text: text})
}

// sharpest are the players that are sent after a medal: one with no faults at all, and the expert, whose faults vary its runs more.
var sharpest = []profile.Profile{{}, profile.Expert}

// chaseDishMedals looks for a run for each medal that the first win has not won.
func (c *checker) chaseDishMedals() {
	meals := games.MealsFor(c.Level)
	inTime := func() bool { return c.Level.Par == 0 || sim.Seconds(c.fastest) < c.Level.Par }
	wellFed := func() bool { return c.mostMeals >= meals }
	for _, traits := range sharpest {
		c.send(bots.Styled("", traits, bots.Style{Hurried: true}), inTime)
		c.send(bots.Styled("", traits, bots.Style{Meals: meals}), wellFed)
		c.send(bots.Model("", traits), func() bool { return inTime() && wellFed() })
	}
	if !inTime() {
		c.warn(-1, c.placeOf(-1), "no run was found that is under the par of %v s: the fastest takes %.2f s", c.Level.Par, sim.Seconds(c.fastest))
	}
	if !wellFed() {
		c.warn(-1, c.placeOf(-1), "no run was found that wins the medal %q: the most eaten in a win is %d", c.Medals[len(c.Medals)-1].Goal, c.mostMeals)
	}
}

// send has a bot play the dish on one seed after another, until it has done enough or had its share of runs.
func (c *checker) send(bot sim.Bot, enough func() bool) {
	b := BatchFor(c.Spec).InBackground()
	for i := 0; i < b.Runs && !enough() && c.ctx.Err() == nil; i++ {
		if buttons := winOf(c.ctx, b, bot, b.Spec.Seed+uint64(i)); buttons != nil {
			c.noteWin(buttons)
		}
	}
}

// winOf plays one run of a batch, and returns its buttons if it is won.
func winOf(ctx context.Context, b playtest.Batch, bot sim.Bot, seed uint64) []components.Buttons {
	player := &taped{Controller: bot.New(seed)}
	b.Spec.Seed, b.Runs, b.Progress = seed, 1, nil
	b.Guest = &sim.Bot{Name: bot.Name, New: func(uint64) sim.Controller { return player }}
	rows, err := b.Run(ctx)
	if err != nil || !rows[0].Won() {
		return nil
	}
	return player.pressed
}

// taped is a player whose buttons are kept.
type taped struct {
	sim.Controller
	pressed []components.Buttons
}

func (t *taped) Buttons(w *sim.World, seat int) components.Buttons {
	t.pressed = append(t.pressed, t.Controller.Buttons(w, seat))
	return t.pressed[len(t.pressed)-1]
}

// noteWin plays a winning run again as a proof. The first is the route.
func (c *checker) noteWin(buttons []components.Buttons) {
	end := c.witness(buttons)
	c.mostMeals = max(c.mostMeals, archetypes.Dishes.In(end)[0].Meals)
	if c.Verdict == Beatable {
		c.fastest = min(c.fastest, end.Tick)
		return
	}
	c.Verdict, c.fastest = Beatable, end.Tick
	w := c.NewWorld()
	for _, held := range buttons {
		c.giveWay()
		c.Route = extend(c.Route, archetypes.PlayerCells.In(w)[0].Position.Vec)
		w.Step(sim.Inputs{held})
	}
}

// proofOf returns the route and the medals of the first win among some runs of a dish.
func proofOf(ctx context.Context, runs *playtest.Summary) Result {
	c := checker{ctx: ctx, Spec: runs.Batch.Spec}
	bot, _ := runs.Batch.Player() // it has just played
	first := runs.Results[slices.IndexFunc(runs.Results, playtest.Row.Won)]
	if buttons := winOf(ctx, runs.Batch, bot, first.Seed); buttons != nil {
		c.noteWin(buttons)
	}
	return c.Result
}
