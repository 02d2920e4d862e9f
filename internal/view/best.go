package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/systems/runner"
)

// drawBest raises a flag on a line of light where the best run ended, and cheers the runner who passes it.
func (f *frame) drawBest() {
	const cheeredFor = 900 // px
	r, ok := archetypes.Runners.First(f.world)
	if !ok || f.Best <= 0 {
		return
	}
	past := (f.world.Run.Score - f.Best) * runner.PixelsPerMetre
	x, top, bottom := r.Box().Centre().X-past, f.visible.Min.Y, f.visible.Max.Y
	gold := inks{amber, ink}
	if f.shows(num.V(x, f.Centre.Y), 200) {
		f.band(num.V(x, top), num.V(x, bottom), amber.faded(0.35), num.V(x-70, top), num.V(x-70, bottom), tint{})
		f.line(num.V(x, top), num.V(x, bottom), 4, amber)
		f.stamp(f.atlas.flag.at(f.ambient*1.6), num.V(x+3, level.ViewHeight/2-22), num.V(1.3, 1.3), 0, amber)
		f.drawLettering(f.lettered("Your best", 26, gold), num.V(x, level.ViewHeight/2-110), num.Clamp(-past/100, 0, 1))
	}
	if !f.BestBeaten || past <= 0 || past >= cheeredFor || f.world.Over() {
		return
	}
	age := past / cheeredFor
	at := f.placeOf(r.ID, r.Position).Add(r.Size.Scale(0.5))
	if burst := min(1, 2*age); !f.ReducedMotion {
		for ray := range 12 {
			angle := float64(ray) * math.Pi / 6
			f.line(at.Add(polar(angle, 50+130*burst)), at.Add(polar(angle, 80+110*burst)), 5, amber.faded(1-burst))
		}
	}
	f.drawLettering(f.lettered("New best!", 40, gold), at.Sub(num.V(0, r.Side.Down()*100)), min(1, 4*(1-age)))
}
