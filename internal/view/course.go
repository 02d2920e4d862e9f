package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
)

// drawCourse draws a runner's world, from the back to the front.
func (f *frame) drawCourse(course *components.Course) {
	f.drawLandscape()
	f.drawBest()
	if course.Finish > 0 {
		f.drawFinish(course.Finish)
	}
	f.drawPieces(true)
	f.drawSigns() // over a zone's veil, which would dim them
	for _, p := range archetypes.Platforms.In(f.world) {
		f.drawPlatform(p)
	}
	f.drawPieces(false)
	f.drawParticles()
	if f.Ghost != nil {
		ghost := f.ghost()
		for _, r := range archetypes.Runners.In(f.Ghost) {
			ghost.drawRunner(r, ghost.poseOf(r), rgb(0x7ab4ff).faded(ghostOpacity))
		}
	}
	for _, r := range archetypes.Runners.In(f.world) {
		f.drawPlayer(r)
	}
}

// drawFinish hangs a chequered ribbon across the course.
func (f *frame) drawFinish(x float64) {
	square := max(20, f.pixels(3))
	top, bottom := f.visible.Min.Y, f.visible.Max.Y
	f.band(num.V(x, top), num.V(x, bottom), white.faded(0.45), num.V(x-150, top), num.V(x-150, bottom), tint{})
	for row := floor(top / square); float64(row)*square < bottom; row++ {
		y := float64(row) * square
		sway := func(y float64) float64 { return x + 2.5*math.Sin(y/70-f.ambient*4) }
		for column := range 3 {
			colour := [2]tint{cream, ink}[(row+column)&1]
			from, to := sway(y)+float64(column)*square, sway(y+square)+float64(column)*square
			f.band(num.V(from, y), num.V(from+square, y), colour, num.V(to, y+square), num.V(to+square, y+square), colour)
		}
	}
}
