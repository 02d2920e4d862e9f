// Host is a game for the overlay's tests. It has a field of every kind and sections of its own,
// and it draws the overlay in its own pixels. Its argument is its width, height and ticks a second.
package main

import (
	"fmt"
	"image/color"
	"log"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/livetune"
	"tunecade/livetune/panel"
)

type values struct {
	Gravity float64
	Lean    float64 `range:"-1 1"`
	Lives   uint8
	God     bool
	Name    string
	Tags    []string
	Ship    struct {
		Hull   int `choices:"wood steel"`
		Paint  color.RGBA
		Engine struct {
			Warmup time.Duration
			Ease   livetune.Curve `over:"share" range:"0 1"`
		}
	}
}

type game struct {
	overlay       *panel.Overlay[values]
	width, height int

	keyTicks, clickTicks, restarts int
}

func (g *game) Update() error {
	g.overlay.Update()
	g.overlay.Update() // which must do nothing
	if ebiten.IsKeyPressed(ebiten.KeyS) && !g.overlay.HasKeys() {
		g.keyTicks++
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && !g.overlay.HasPointer() {
		g.clickTicks++
	}
	return nil
}

func (g *game) show(u *panel.UI, r panel.Rect) {
	if u.Button(r.CutLeft(90), panel.Button{Label: "Restart", Icon: panel.IconRestart}) {
		g.restarts++
	}
	u.Text(r.Pad(panel.Gap, 0), fmt.Sprint(g.restarts, " restarts"), panel.Style{Colour: panel.Muted})
	u.Expose("key ticks", float64(g.keyTicks))
	u.Expose("click ticks", float64(g.clickTicks))
	u.Expose("gravity", g.overlay.Value().Gravity)
	u.Expose("cursor", float64(ebiten.CursorShape()))
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.NRGBA{R: 40, G: 90, B: 70, A: 255})
	g.overlay.Draw(screen)
}

func (g *game) Layout(int, int) (int, int) { return g.width, g.height }

func main() {
	defaults := values{Gravity: 900, Lives: 3, Name: "Ann", Tags: []string{"a"}}
	defaults.Ship.Paint = color.RGBA{R: 255, A: 255}
	defaults.Ship.Engine.Warmup, defaults.Ship.Engine.Ease = time.Second, livetune.Curve{{X: 0, Y: 0}, {X: 1, Y: 1}}
	overlay, err := panel.Open("tuning.toml", defaults)
	if err != nil {
		log.Fatal(err)
	}
	g, tps := &game{overlay: overlay}, 0
	if _, err := fmt.Sscan(os.Args[1], &g.width, &g.height, &tps); err != nil {
		log.Fatal(err)
	}
	overlay.Opened = true
	overlay.Sections = []panel.Section{{Name: "Cheats", Height: panel.Row, Show: g.show}}
	if g.height > 240 {
		overlay.Dock.Pages = []panel.Section{{Name: "Log", Show: func(u *panel.UI, r panel.Rect) { u.Text(r, "Nothing yet", panel.Style{}) }}}
	}
	ebiten.SetWindowTitle("Host")
	ebiten.SetTPS(tps)
	ebiten.SetWindowSize(g.width, g.height)
	ebiten.SetCursorShape(ebiten.CursorShapeCrosshair)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
