package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// tile is the side of a terrain sprite, in px.
const tile = 70

// sandstone is what crumbles, in every region.
var sandstone = rgb(0xe8a764)

// drawPlatform tiles a platform from its surface out to the edge of the picture, or a slab to its other face.
func (f *frame) drawPlatform(p archetypes.Platform) {
	if p.Right() < f.visible.Min.X-tile || p.Left() > f.visible.Max.X+tile {
		return
	}
	down, surface := p.Side.Down(), p.Side.Y(p.Surface())
	depth := max(down*(f.visible.Min.Y-surface), down*(f.visible.Max.Y-surface))
	// Tiles stretch a little to fit the width, and grow when too small to make out.
	height := tile * math.Ceil(f.pixels(12)/tile)
	faces, lip, gloom := 1, 1.0, 0.72
	if p.IsSlab() {
		depth = p.Size.Y
		height = depth / max(1, math.Round(depth/height))
		faces, lip, gloom = 2, num.Clamp(depth/tile, 0.3, 1), 0
	}
	columns := max(1, math.Round(p.Size.X/max(height, tile/2, f.pixels(12))))
	width := p.Size.X / columns
	scale := num.V(width/tile, down*height/tile)
	first := max(0, floor((f.visible.Min.X-p.Left())/width))
	last := min(int(columns)-1, floor((f.visible.Max.X-p.Left())/width))
	seed := floor(p.Left())

	if p.Crumbles && !p.Fallen { // without an outline, sandstone is lost among the dunes
		const rim = 4 // px
		near, far := surface-down*rim/2, surface+down*(depth+rim)
		f.wash(p.Left()-rim, p.Right()+rim, min(near, far), max(near, far), ink, ink)
	}
	for column := first; column <= last; column++ {
		offset, opacity := f.collapse(p, column)
		corner := num.V(p.Left()+float64(column)*width, surface)
		made, colours := f.materialAt(corner.X + width/2)
		corner = corner.Add(offset)
		stones, stone := made.tiles, colours.stone
		if p.Crumbles {
			stones, stone = f.atlas.cracked, sandstone
		}
		shade := func(d float64) tint { return stone.towards(ink, gloom*ease(d/260)).faded(opacity) }
		hidden := max(0, floor(min(down*(f.visible.Min.Y-corner.Y), down*(f.visible.Max.Y-corner.Y))/height))
		for row := hidden; (float64(row)+0.001)*height < depth; row++ {
			d, variant := float64(row)*height, scatter(column+seed, row)
			f.shadedStamp(stones.at(math.Pow(variant, 1.4)), corner.Add(num.V(0, down*d)), scale, 0, shade(d), shade(d+height))
		}
		for face := range faces {
			at, inwards := corner.Add(num.V(0, down*depth*float64(face))), down*sides[face]
			if p.Crumbles {
				f.stamp(f.atlas.materials[level.Peaks].lip[0], at, num.V(scale.X, inwards*0.35), 0, cream.faded(opacity))
				continue
			}
			f.stamp(made.lip.at(scatter(column+seed, -1-face)), at, num.V(scale.X, inwards*lip), 0, colours.lip)
			if place := scatter(column+seed, -2); made.plant != nil && faces == 1 && place > 0.2 && place < 0.7 {
				f.stamp(made.plant.at(scatter(column+seed, -3)), at.Add(num.V(place*width, 0)), num.V(1, down), 0, colours.lip)
			}
		}
	}
	if p.Crumbles {
		return
	}
	for i, x := range [2]float64{p.Left(), p.Right()} {
		made, colours := f.materialAt(x + sides[i]*width/2)
		wall := num.V(sides[i], down*depth/tile)
		f.shadedStamp(f.atlas.edge[0], num.V(x, surface), wall, 0, colours.lip.towards(colours.stone, 0.45), colours.stone)
		for face := range faces {
			f.stamp(made.corner[0], num.V(x, surface+down*depth*float64(face)), num.V(sides[i], down*sides[face]*lip), 0, colours.lip)
		}
	}
}

// materialAt changes at the x where the runner enters another region.
func (f *frame) materialAt(x float64) (*material, *scenery) {
	region := f.regionAt(f.timeAt(x))
	return &f.atlas.materials[region], sceneries[region]
}

// collapse returns how far a column of a crumbling platform has shaken or fallen, and how much of it is left.
func (f *frame) collapse(p archetypes.Platform, column int) (offset num.Vec, opacity float64) {
	cracked := (float64(p.Cracked) - f.lag) * sim.Dt
	if f.world.Over() && f.effects.tick == f.world.Tick {
		cracked += f.now - f.effects.stepped // it goes on falling after the last tick
	}
	switch {
	case p.Fallen:
		falling := max(0, cracked-f.world.Tuning.Crumble.Delay)
		return num.V(0, p.Side.Down()*(120+1500*falling)*falling*(0.6+scatter(column, 7))), 0.75 * fading(falling, 0, 0.7)
	case p.Cracked > 0:
		return num.V(0, p.Side.Down()*(2.5+2.5*math.Sin(f.ambient*70+float64(column)*2.1))), 1
	}
	return num.Vec{}, 1
}
