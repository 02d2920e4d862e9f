package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// drawDish draws a cell game's world, from the back to the front.
func (f *frame) drawDish(dish *components.Dish) {
	players, presence := measurePlayers(f.world, f.effects.players), f.presence(dish)
	f.water = f.waterNow(dish)
	f.drawBackdrop(dish, presence)
	f.seam = dish.Torus
	if f.Camera != nil { // only what reaches into the dish is repeated
		whole, visible := num.Box{Max: num.Vec(dish.Torus)}, f.visible
		f.visible = num.Box{Min: whole.Nearest(visible.Min), Max: whole.Nearest(visible.Max)}
		defer func() {
			f.visible, f.seam = visible, num.Torus{}
			f.surround(whole, ink.towards(harmlessColour, 0.4*f.water.night).faded(0.8))
		}()
	}
	f.drawDishTerrain(dish, players, presence)
	f.drawSigns()
	f.drawArrivals(players)
	f.drawBeacons(dish)

	// A new level comes into focus. The first is there from the start, as a still world must be.
	opacity := 1.0
	if dish.Age < f.world.Tick {
		opacity = 0.25 + 0.75*ease(sim.Seconds(dish.Age)/0.25)
	}
	f.drawRivals(players, opacity)
	if dish.Pause > 0 {
		f.drawRemnants()
	}
	f.drawParticles()
	if f.Ghost != nil {
		ghost := f.ghost()
		ghost.drawPlayerCells(playerSizes{}, ghostOpacity)
	}
	f.drawPlayerCells(players, 1)
	f.drawMorsels()
}

// drawDishTerrain draws what stays in place.
func (f *frame) drawDishTerrain(dish *components.Dish, players playerSizes, presence float64) {
	m := terrain.Of(f.world)
	if m.HasCurrents() {
		f.drawCurrents(m, dish, presence)
	}
	if m.HasRocks() {
		f.drawRocks(m, dish, presence)
	}
	if m.HasThorns() {
		f.drawThorns(m, players, presence)
	}
	f.drawExits()
}

// reach is how far the picture goes from its middle, along its longer side.
func (f *frame) reach() float64 { return max(f.visible.Size().X, f.visible.Size().Y) / 2 }

// drawArrivals closes a ring round the place where each announced cell will hatch.
func (f *frame) drawArrivals(players playerSizes) {
	for _, a := range archetypes.Arrivals.In(f.world) {
		ripe := num.Clamp(1-(float64(a.Left)+f.lag)/float64(max(a.Total, 1)), 0, 1)
		colour := players.judge(a.ID, a.R).colour
		for at := range f.repeats(a.Vec, a.R+40) {
			f.disc(at, a.R*ripe, colour.faded(0.2))
			f.ring(at, a.R+34*(1-ripe), 1.5, colour.faded(0.6*ripe))
			for dash := range 8 {
				from := float64(dash)*math.Pi/4 + f.ambient*1.5
				f.arc(at, a.R, from, from+0.2+0.4*ripe, 2.2, colour)
			}
		}
	}
}

// drawBeacons puts a halo behind each player, and at the start of a level a ring that closes on them.
func (f *frame) drawBeacons(dish *components.Dish) {
	for _, p := range archetypes.PlayerCells.In(f.world) {
		colour := seatColours[p.Seat%len(seatColours)]
		closing := fading(sim.Seconds(dish.Age)-f.lag*sim.Dt, 0, 0.9)
		for at := range f.repeats(f.behind(p.Position.Vec, p.Velocity), p.R+130) {
			f.capsule(at, at, p.R+7, noHole, 26, colour.faded(0.55+0.35*f.water.night))
			if dish.Safe() && f.world.Tick > 0 { // a bubble, which thins as the safe start runs out
				f.ring(at, p.R+13, 2, colour.faded(min(1, 2*sim.Seconds(dish.SafeUntil-dish.Age))))
			}
			f.drawDashGauge(p, at)
			if closing > 0 && f.world.Tick > 0 {
				f.ring(at, p.R+120*closing*closing, 3, colour.faded(1-closing*closing))
			}
		}
	}
}
