// Fireflies is a small game that is tuned while it runs. Steer the lantern with the arrows or the mouse, and press F1.
package main

import (
	"fmt"
	"image/color"
	"log"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tunecade/livetune"
	"tunecade/livetune/panel"
)

type values struct {
	Title   string
	Sky     color.NRGBA
	Lantern struct {
		Thrust float64 `range:"0 900" unit:"px/s²" help:"How hard it is steered"`
		Drag   float64 `range:"0 8" unit:"1/s" help:"How soon it drifts to a stop"`
		Reach  float32 `range:"4 60" unit:"px" help:"A firefly this near is caught"`
	} `help:"The player"`
	Flies struct {
		Count int            `range:"1 200"`
		Speed livetune.Curve `range:"0 200" unit:"px/s" help:"Their speed, by seconds played"`
		Mood  string         `choices:"calm shy curious" help:"What they make of the lantern"`
		Glow  struct {
			Colour color.NRGBA
			Blink  time.Duration `range:"100ms 5s" help:"From one flash to the next"`
			Halo   bool
		}
	} `help:"What there is to catch"`
}

func defaults() (v values) {
	v.Title, v.Sky = "Fireflies", color.NRGBA{R: 14, G: 26, B: 58, A: 255}
	v.Lantern.Thrust, v.Lantern.Drag, v.Lantern.Reach = 400, 3, 14
	v.Flies.Count, v.Flies.Speed, v.Flies.Mood = 40, livetune.Curve{{X: 0, Y: 15}, {X: 60, Y: 50}}, "shy"
	v.Flies.Glow.Colour, v.Flies.Glow.Blink, v.Flies.Glow.Halo = color.NRGBA{R: 200, G: 255, B: 110, A: 255}, 2*time.Second, true
	return v
}

const width, height, dt = 320, 240, 1.0 / ebiten.DefaultTPS

// A body has a place and a heading or a velocity, each as x + yi.
type body struct{ at, motion complex128 }

type game struct {
	*panel.Overlay[values]
	v       *values
	lantern body
	flies   []body
	caught  int
	seconds float64
}

func (g *game) Update() error {
	g.Overlay.Update()
	g.v = g.Value()
	push := g.steering(!g.HasKeys(), !g.HasPointer())

	g.seconds += dt
	g.lantern.motion += (push*complex(g.v.Lantern.Thrust, 0) - g.lantern.motion*complex(g.v.Lantern.Drag, 0)) * dt
	g.lantern.at = wrap(g.lantern.at + g.lantern.motion*dt)
	for len(g.flies) < g.v.Flies.Count {
		g.flies = append(g.flies, newFly())
	}
	g.flies = g.flies[:g.v.Flies.Count]
	attraction := map[string]complex128{"shy": -0.1, "curious": 0.1}[g.v.Flies.Mood]
	for i := range g.flies {
		fly, toLantern := &g.flies[i], g.lantern.at-g.flies[i].at
		if cmplx.Abs(toLantern) < 60 {
			fly.motion += direction(toLantern) * attraction
		}
		fly.motion = direction(fly.motion) * cmplx.Rect(1, rand.NormFloat64()/8)
		fly.at = wrap(fly.at + fly.motion*complex(g.v.Flies.Speed.At(g.seconds)*dt, 0))
		if cmplx.Abs(toLantern) < float64(g.v.Lantern.Reach) {
			*fly = newFly()
			g.caught++
		}
	}
	return nil
}

func (g *game) steering(byKeys, byMouse bool) (push complex128) {
	for key, way := range map[ebiten.Key]complex128{ebiten.KeyLeft: -1, ebiten.KeyRight: 1, ebiten.KeyUp: -1i, ebiten.KeyDown: 1i} {
		if byKeys && ebiten.IsKeyPressed(key) {
			push += way
		}
	}
	if byMouse && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		push += complex(ebiten.CursorPositionF()) - g.lantern.at
	}
	return direction(push)
}

func newFly() body { return body{at: complex(rand.Float64()*width, rand.Float64()*height), motion: 1} }

func direction(v complex128) complex128 { return v / complex(max(cmplx.Abs(v), 1e-9), 0) }

func wrap(at complex128) complex128 {
	return complex(math.Mod(real(at)+width, width), math.Mod(imag(at)+height, height))
}

func (g *game) Draw(screen *ebiten.Image) {
	disc := func(at complex128, radius float32, c color.NRGBA, opacity float64) {
		c.A = uint8(float64(c.A) * opacity)
		vector.FillCircle(screen, float32(real(at)), float32(imag(at)), radius, c, false)
	}
	screen.Fill(g.v.Sky)
	for x := 0.0; x <= width; x += 20 { // a hedge
		disc(complex(x, height+6*math.Sin(x)), 26, color.NRGBA{R: 6, G: 40, B: 38, A: 255}, 1)
	}
	for i, fly := range g.flies {
		glow := g.v.Flies.Glow
		light := 0.6 + 0.4*math.Sin(2*math.Pi*g.seconds/glow.Blink.Seconds()+float64(i))
		if glow.Halo {
			disc(fly.at, 4, glow.Colour, light/5)
		}
		disc(fly.at, 1.5, glow.Colour, light)
	}
	for _, share := range []float32{1, 0.7, 0.4, 0.3, 0.25} {
		disc(g.lantern.at, g.v.Lantern.Reach*share, color.NRGBA{R: 255, G: 200, B: 90, A: 255}, 1.15-float64(share))
	}
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("%s: %d\nF1 tunes", g.v.Title, g.caught), 6, 4)
	g.Overlay.Draw(screen)
}

func (g *game) Layout(int, int) (int, int) { return width, height }

func main() {
	overlay, err := panel.Open("tuning.toml", defaults())
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Fireflies")
	ebiten.SetWindowSize(3*width, 3*height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(&game{Overlay: overlay, lantern: body{at: complex(width/3, height/2)}}); err != nil {
		log.Fatal(err)
	}
}
