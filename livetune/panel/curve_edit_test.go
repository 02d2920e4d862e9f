package panel

import (
	"math/rand/v2"
	"testing"

	"tunecade/tuning"
)

func TestAnyPointingLeavesALegalCurveInsideItsAxes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, f := range tuning.Fields() {
		if !f.IsCurve() {
			continue
		}
		rules := rulesFor(f, tuning.Default())
		if rules.stops != 1 {
			t.Errorf("the points of %s do not keep to whole seconds or levels", f.Key)
		}
		c := tuning.Curve{{X: 0.2, Y: f.Min}, {X: 0.4, Y: f.Max}, {X: 0.6, Y: f.Min}} // too close for whole seconds
		for i := range 600 {
			if i == 300 {
				rules.stops = 100
			}
			at := Point{X: 40*random.Float64() - 10, Y: (3*random.Float64() - 1) * f.Max}
			switch point := random.IntN(len(c)); random.IntN(3) {
			case 0:
				c, _ = rules.withPointAdded(c, at)
			case 1:
				c = rules.withPointMoved(c, point, at, 0.1)
			default:
				c = withoutPoint(c, point)
			}
			if _, err := f.WithCurve(tuning.Default(), c); err != nil {
				t.Fatalf("%v: %v", c, err)
			}
			x, y := rules.axesFor(0, c)
			for _, p := range c {
				if across, up := x.Share(p.X), y.Share(p.Y); !(across >= 0 && across <= 1 && up > -1e-9 && up < 1+1e-9) {
					t.Fatalf("%s: %v is outside %v by %v", f.Key, p, x, y)
				}
			}
		}
	}
}
