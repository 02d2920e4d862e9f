package check

import (
	"math/rand/v2"
	"testing"

	"tunecade/internal/level"
)

// Slabs overlap and come in no order, and a coarse grid puts many sparks flush with an edge.
func TestTheBuriedSparksAreThoseThatSomeSlabSurrounds(t *testing.T) {
	const size = 20 // px, of a spark and of the grid
	random := rand.New(rand.NewPCG(1, 2))
	onGrid := func(steps int) float64 { return float64(size * random.IntN(steps)) }
	var slabs, sparks []level.Thing
	for range 60 {
		slabs = append(slabs, level.Thing{Kind: "platform", X: onGrid(200), Width: size + onGrid(30), Height: 200 + onGrid(10), Thickness: size + onGrid(5)})
	}
	for range 1000 {
		sparks = append(sparks, level.Thing{Kind: "spark", X: onGrid(230), Elevation: 100 + onGrid(15)})
	}
	c := checker{ctx: t.Context(), Spec: specOf(t, courseTo(5000, append(sparks, slabs...)...), "spark.size=20")}

	buried, count := c.buried(), 0
	for i, spark := range sparks {
		want := false
		for _, slab := range slabs {
			along := slab.X <= spark.X && spark.X+size <= slab.X+slab.Width
			across := slab.Height-slab.Thickness <= spark.Elevation && spark.Elevation+size <= slab.Height
			want = want || along && across
		}
		if buried[i] != want {
			t.Errorf("the spark at (%v, %v): buried is %v", spark.X, spark.Elevation, buried[i])
		}
		if want {
			count++
		}
	}
	if count < 100 || count > 900 {
		t.Errorf("%d of 1,000 sparks are buried, which tries little", count)
	}
}
