package panel_test

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/livetune"
	"tunecade/livetune/panel"
)

type Values struct {
	Speed float64 `range:"0 10" unit:"px/tick" help:"How fast the hero walks"`
}

type Game struct {
	*panel.Overlay[Values]
	x float64
}

func (g *Game) Update() error {
	g.Overlay.Update()
	if !g.HasKeys() && ebiten.IsKeyPressed(ebiten.KeyRight) {
		g.x += g.Value().Speed
	}
	return nil
}

func (g *Game) Draw(screen *ebiten.Image) {
	// Draw the game here.
	g.Overlay.Draw(screen)
}

func (g *Game) Layout(int, int) (int, int) { return 320, 240 }

func Example() {
	overlay, err := panel.Open("tuning.toml", Values{Speed: 2})
	if err != nil {
		log.Fatal(err)
	}
	if err := ebiten.RunGame(&Game{Overlay: overlay}); err != nil {
		log.Fatal(err)
	}
}

func ExampleSection() {
	overlay, err := panel.Open("tuning.toml", Values{Speed: 2})
	if err != nil {
		log.Fatal(err)
	}
	g := &Game{Overlay: overlay}
	g.Sections = append(g.Sections, panel.Section{Name: "Hero", Height: panel.Row, Show: func(u *panel.UI, r panel.Rect) {
		if u.Button(r.CutLeft(120), panel.Button{Label: "Back to start"}) {
			g.x = 0
		}
		u.Text(r.Pad(panel.Gap, 0), fmt.Sprintf("at %.0f px", g.x), panel.Style{Colour: panel.Muted})
	}})
}

// The game sees every change through Value, and that includes flipping to the saved values.
func ExampleNewOverlay() {
	live, err := livetune.OpenEmbedded[Values]("tuning.toml", []byte("speed = 2"))
	if err != nil {
		log.Fatal(err)
	}
	defer live.Close()
	overlay := panel.NewOverlay(live)

	fmt.Println(live.Set("speed=5"), overlay.Value().Speed)
	live.Compare(true) // as the B key does
	fmt.Println(overlay.Value().Speed)
	// Output:
	// <nil> 5
	// 2
}
