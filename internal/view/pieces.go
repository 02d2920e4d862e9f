package view

import (
	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A piece is a thing on a course, as it stands at the moment of the picture.
type piece struct {
	id   sim.ID
	box  num.Box
	base num.Vec // the middle of its edge nearest the ground
	down float64 // the sign of y towards that ground
}

// A painter draws one kind of thing. What is behind goes under the terrain.
type painter struct{ front, behind func(*frame, piece) }

// painters is the drawing half of the descriptors in package things.
var painters = map[*things.Descriptor]painter{
	things.Platform: {}, // drawn in a pass of its own, between the other two
	things.Sign:     {}, // so are signs, in both games
	things.Spikes:   {front: (*frame).drawSpikes},
	things.Beam:     {front: (*frame).drawBeam},
	things.Saw:      {front: (*frame).drawSaw, behind: (*frame).drawRail},
	things.Walker:   {front: (*frame).drawWalker},
	things.Flyer:    {front: (*frame).drawFlyer},

	things.Spark:      {front: (*frame).drawSpark, behind: (*frame).drawSparkGlow},
	things.Spring:     {front: (*frame).drawSpring},
	things.Portal:     {behind: (*frame).drawPortal},
	things.Zone:       {behind: (*frame).drawZone},
	things.Checkpoint: {behind: (*frame).drawCheckpoint},
}

// pieceMargin is how far, in px, a piece's rail, glow or wings may reach outside its box.
const pieceMargin = 300

// drawPieces draws what is near enough, either behind the terrain or in front of it.
func (f *frame) drawPieces(behind bool) {
	for _, e := range archetypes.Pieces.In(f.world) {
		if !e.Box().Inset(num.V(-pieceMargin, -pieceMargin)).Overlaps(f.visible) {
			continue
		}
		p := piece{id: e.ID, box: num.BoxAt(f.placeOf(e.ID, e.Position), e.Size.Vec), down: 1}
		plain := cyan // for a kind that has no art yet, and must still be seen
		if h, hurts := archetypes.Hazards.Find(f.world, e.ID); hurts {
			p.down, plain = h.Side.Down(), danger
		}
		p.base = p.box.Centre().Add(num.V(0, p.down*e.Size.Y/2))
		if behind && plain == danger {
			f.drawGlow(p.box)
		}
		switch paint, known := painters[things.Of(f.world, e.ID)]; {
		case behind && paint.behind != nil:
			paint.behind(f, p)
		case !behind && paint.front != nil:
			paint.front(f, p)
		case !behind && !known:
			f.wash(p.box.Min.X, p.box.Max.X, p.box.Min.Y, p.box.Max.Y, plain, plain)
		}
	}
}
