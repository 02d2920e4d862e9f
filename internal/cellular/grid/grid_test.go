package grid_test

import (
	"slices"
	"testing"

	"tunecade/internal/cellular/grid"
	"tunecade/internal/num"
)

// scene is mostly small circles, with some as large as the torus and some on its seam.
func scene(seed uint64) (num.Torus, []grid.Circle) {
	random := num.NewRandom(seed, 0)
	torus := num.Torus{X: random.Between(320, 3000), Y: random.Between(320, 3000)}
	circles := make([]grid.Circle, random.IntBetween(0, 200))
	for i := range circles {
		c := grid.Circle{X: float32(random.Between(0, torus.X)), Y: float32(random.Between(0, torus.Y)), R: float32(random.IntBetween(1, 30))}
		if random.Chance(0.01) {
			c.R = float32(random.Between(100, 3000))
		}
		if random.Chance(0.05) {
			c.X = float32(torus.X) * float32(random.IntBetween(0, 1))
		}
		if seed%10 == 0 && i%2 == 0 { // a heap
			c.X, c.Y = float32(i), 100
		}
		circles[i] = c
	}
	return torus, circles
}

func centre(c grid.Circle) num.Vec { return num.V(float64(c.X), float64(c.Y)) }

func gapBetween(torus num.Torus, a, b grid.Circle) float64 {
	return torus.Between(centre(a), centre(b)).Len() - float64(a.R+b.R)
}

func TestGridAgreesWithTryingEveryPair(t *testing.T) {
	const gap = 5
	var g grid.Grid
	for seed := range uint64(1000) {
		torus, circles := scene(seed)
		copy(g.Reset(len(circles)), circles)
		g.Build(torus, gap)
		crowded := g.Crowded(nil)
		for i, c := range circles {
			found := g.Smaller(int32(i), nil)
			for j, o := range circles {
				apart, listed, smaller := gapBetween(torus, c, o), slices.Contains(found, int32(j)), i != j && o.R <= c.R
				if listed && (!smaller || apart > gap+0.2) || smaller && apart < gap && (!listed || !slices.Contains(crowded, int32(i))) {
					t.Fatalf("seed %d: %v is %v px from %v, and listed = %v", seed, o, apart, c, listed)
				}
			}
		}
	}
}

func TestHiddenCirclesSearchButAreNotFound(t *testing.T) {
	odd := func(i int32) bool { return i%2 == 1 }
	var g grid.Grid
	for seed := range uint64(100) {
		torus, circles := scene(seed)
		copy(g.Reset(len(circles)), circles)
		g.Build(torus, 0)
		want := make([][]int32, len(circles))
		for i := range want {
			want[i] = slices.DeleteFunc(g.Smaller(int32(i), nil), odd)
		}
		g.Hide(odd)
		for i := range want {
			if got := g.Smaller(int32(i), nil); !slices.Equal(got, want[i]) {
				t.Fatalf("seed %d: circle %d finds %v, want %v", seed, i, got, want[i])
			}
		}
	}
}

func TestPackingAgreesWithTryingEveryPair(t *testing.T) {
	for seed := range uint64(200) {
		torus, circles := scene(seed)
		packing := grid.NewPacking(torus, len(circles), 1)
		var added []grid.Circle
		for _, c := range circles {
			want := !slices.ContainsFunc(added, func(o grid.Circle) bool { return gapBetween(torus, c, o) < 0 })
			if at := torus.Wrap(centre(c)); packing.Fits(at, float64(c.R)) != want {
				t.Fatalf("seed %d: %v fits = %v", seed, c, !want)
			} else if want {
				packing.Add(at, float64(c.R))
				added = append(added, c)
			}
		}
	}
}
