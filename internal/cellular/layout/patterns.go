package layout

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// A pattern is half of the rocks, the currents or the thorns of one screenful, in px from its middle. The other
// half is the same turned half about, so every layout is fair to both seats of a duel. A current is given by its
// centre, and a current's push and a thorn's radius are shares of the tuning's.
type pattern []level.Thing

// roomFor is the radius up to which no pattern of rocks can shut a cell in. Wherever such a cell fits, it
// can swim to anywhere else that it fits: doors are wide, bends are shallow and channels flare. A test holds that.
const roomFor = 160

// The patterns of rocks.
var (
	reefs   = slices.Concat(ridge(num.V(-480, 135), num.V(-372, 34), 14, 27), ridge(num.V(-298, -34), num.V(-185, -135), -14, 27))
	islands = slices.Concat(island(num.V(-480, -180)), island(num.V(-160, 180)))
	ring    = ridge(num.V(-236, -186), num.V(236, -186), -112, 18)
	canyon  = ridge(num.V(-400, -170), num.V(400, -170), 62, 19)
	crosses = slices.Concat(ridge(num.V(-440, 0), num.V(-200, 0), 0, 20), ridge(num.V(-320, -150), num.V(-320, 150), 0, 20))
	spine   = ridge(num.V(-440, -150), num.V(-130, -70), -40, 26)
	claws   = ridge(num.V(-250, -165), num.V(-250, 165), 100, 22)
	gates   = slices.Concat(ridge(num.V(0, -165), num.V(0, -52), 0, 24), ridge(num.V(-640, -165), num.V(-640, -52), 0, 24))

	// A lone round rock shuts in nothing, however large. It is its own other half.
	boulder = pattern{rock(num.V(-640, 0), 110)}
)

// The patterns of currents.
var (
	rivers    = pattern{flow(num.V(0, -200), num.V(1280, 140), num.V(1, 0))}
	lanes     = pattern{flow(num.V(0, -54), num.V(1280, 64), num.V(1.2, 0))}
	falls     = pattern{flow(num.V(-170, 0), num.V(120, 720), num.V(0, 1))}
	whirlpool = whirl(num.Vec{}, 270, 140)[:2]
	eddies    = whirl(num.V(-370, 130), 170, 105)
)

// The patterns of thorns.
var (
	thickets = slices.Concat(wheel(num.V(-390, -150), 105, 6, 6), pattern{thorn(num.V(-390, -150), 1.3), thorn(num.V(-250, 230), 1)})
	wreath   = wheel(num.Vec{}, 215, 10, 5)
	hedges   = pattern{thorn(num.V(-560, 80), 1), thorn(num.V(-470, 160), 1.2), thorn(num.V(-380, 240), 1), thorn(num.V(-290, 310), 0.9)}
	posts    = pattern{thorn(num.V(-540, -250), 1.3), thorn(num.V(-60, -250), 1)}
	heart    = pattern{thorn(num.V(0, -60), 1.1)}
)

func rock(at num.Vec, radius float64) level.Thing {
	return level.Thing{Kind: things.Rock.Name, X: at.X, Y: at.Y, Radius: radius}
}

func thorn(at num.Vec, size float64) level.Thing {
	return level.Thing{Kind: things.Thorn.Name, X: at.X, Y: at.Y, Radius: size}
}

func flow(centre, size, push num.Vec) level.Thing {
	return level.Thing{Kind: things.Current.Name, X: centre.X, Y: centre.Y, Width: size.X, Height: size.Y, AX: push.X, AY: push.Y}
}

// ridge is overlapping rocks from one point to another, bowed to the right by so many px, and thickest in the middle.
func ridge(from, to num.Vec, bow, radius float64) (p pattern) {
	way := to.Sub(from)
	steps := math.Ceil(way.Len() / num.Mul(1.15, radius))
	for i := 0.0; i <= steps; i++ {
		share := i / steps
		middle := num.Mul(4*share, 1-share)
		at := from.Lerp(to, share).Add(num.V(-way.Y, way.X).WithLen(num.Mul(bow, middle)))
		p = append(p, rock(at, num.Mul(radius, num.Lerp(0.85, 1.15, middle))))
	}
	return p
}

func island(at num.Vec) pattern {
	return pattern{rock(at, 54), rock(at.Add(num.V(-44, 22)), 26), rock(at.Add(num.V(36, 34)), 22), rock(at.Add(num.V(24, -44)), 24)}
}

// whirl is four currents that chase each other clockwise round a square, and draw a little inwards.
func whirl(centre num.Vec, half, band float64) (p pattern) {
	at, size, push := num.V(-num.Half(band), num.Half(band)-half), num.V(half+half-band, band), num.V(1, 0.15)
	for range 4 {
		p = append(p, flow(centre.Add(at), size, push))
		at, size, push = num.V(-at.Y, at.X), num.V(size.Y, size.X), num.V(-push.Y, push.X)
	}
	return p
}

// wheel is the first count of a circle of thorns.
func wheel(centre num.Vec, radius float64, spokes, count int) (p pattern) {
	for i := range count {
		p = append(p, thorn(centre.Add(num.Heading((float64(i)+0.5)/float64(spokes)).Scale(radius)), 1))
	}
	return p
}
