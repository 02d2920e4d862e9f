package windowtest

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"
)

// Monkey makes seeded random clicks, drags and key presses, drawing now and then.
// It stops early, without failing, if one of them makes the program quit cleanly.
func (w *Window) Monkey(seed uint64, actions int) {
	w.t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	common := []ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyF1,
		ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyDelete}
	for i := 0; i < actions && w.guest.Err() == nil; i++ {
		if i%50 == 0 {
			w.Picture()
		}
		items := append(w.Items(), Item{W: float64(w.screen.Bounds().Dx()), H: float64(w.screen.Bounds().Dy())})
		somewhere := func() Point { return items[random.IntN(len(items))].At(random.Float64(), random.Float64()) }
		anyKey := ebiten.Key(random.IntN(int(ebiten.KeyMax)))
		switch random.IntN(10) {
		case 0, 1, 2, 3:
			w.ClickAt(somewhere())
		case 4:
			w.Drag(somewhere(), somewhere())
		case 5:
			w.Wheel(somewhere(), float64(random.IntN(9)-4))
		case 6:
			w.Hold(1+random.IntN(20), common[random.IntN(len(common))])
		case 7:
			w.Press(anyKey)
		case 8:
			w.Ctrl(anyKey)
		case 9:
			w.Type([]string{"7", "-1e9", "0,5", "NaN", "é世", "0.25"}[random.IntN(6)])
		}
	}
	if w.guest.Err() != nil {
		w.WantExit()
	}
}
