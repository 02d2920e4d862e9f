package cellular

import (
	"tunecade/archetypes"
	"tunecade/internal/cellular/layout"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A Mode is what a game asks of its generated dishes.
type Mode struct {
	Players int
	Plan    func(t *tuning.Tuning, seed uint64, number int) layout.Plan
	Thrust  func(*tuning.Tuning) float64 // the game's share of cell.thrust
	Teaches bool                         // each new thing has a sign
}

// The modes.
var (
	Standard = Mode{Players: 1, Plan: layout.Standard, Thrust: func(*tuning.Tuning) float64 { return 1 }, Teaches: true}
	Survival = Mode{Players: 1, Plan: layout.Survival, Thrust: func(t *tuning.Tuning) float64 { return t.Survival.ThrustScale }}
	Duel     = Mode{Players: 2, Plan: layout.Arena, Thrust: func(t *tuning.Tuning) float64 { return t.Duel.ThrustScale }}
)

// shapeDish lays the terrain and the signs of a generated level or round, round the players.
func shapeDish(w *sim.World, mode Mode) {
	dish := dishOf(w)
	plan, random := mode.Plan(w.Tuning, dish.Seed, w.Run.Level), num.NewRandom(dish.Seed, uint64(w.Run.Level))
	site := layout.Site{Tuning: w.Tuning, Torus: dish.Torus, Cells: cellCount(w), ThrustScale: mode.Thrust(w.Tuning), Flip: random.Chance(0.5)}
	for _, p := range archetypes.PlayerCells.In(w) {
		site.Starts = append(site.Starts, p.Position.Vec)
	}
	dish.Theme = plan.Theme
	for _, t := range plan.Lay(site) {
		things.Place(w, t)
	}
	if mode.Teaches && w.Run.Level <= w.Tuning.Dish.Signs {
		putUpSigns(w, site.Starts[0], plan)
	}
}

// putUpSigns explains whatever this level is the first to have, above and below the player's start.
func putUpSigns(w *sim.World, start num.Vec, plan layout.Plan) {
	const apart = 80 // px
	t, number, count := w.Tuning, w.Run.Level, 0
	minds := t.Hunt.Share.At(float64(number)) > 0 && (number == 1 || t.Hunt.Share.At(float64(number-1)) == 0)
	for _, lesson := range []struct {
		due  bool
		text string
	}{
		{number == 1, "Eat the green cells. Red ones eat you"},
		{number == t.Dash.SignAt && t.Dash.Speed > 0, "{dash} to dash. It costs a little of your size"},
		{minds, "Some cells now hunt you, and some run away"},
		{number == t.Rock.First, "Rocks are solid. Only the small fit through a gap"},
		{number == t.Current.First, "Currents carry every cell along"},
		{number == t.Thorn.First, "A thorn bursts any cell larger than itself"},
		{plan.Sign != "", plan.Sign},
	} {
		if lesson.due {
			row := (count/2 + 1) * (count%2*2 - 1)
			at := dishOf(w).Torus.Wrap(start.Add(num.V(0, float64(row*apart))))
			things.DishSign.Spawn(w, level.Thing{X: at.X, Y: at.Y, Text: lesson.text})
			count++
		}
	}
}
