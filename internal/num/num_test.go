package num_test

import (
	"math"
	"testing"

	"tunecade/internal/num"
)

func TestHeadingAgreesWithSineAndCosine(t *testing.T) {
	for turns := -3.0; turns < 3; turns += 0.013 {
		sin, cos := math.Sincos(turns * 2 * math.Pi)
		if got := num.Heading(turns); !got.Sub(num.V(cos, sin)).Within(1e-13) {
			t.Fatalf("Heading(%v) = %v, want %v, %v", turns, got, cos, sin)
		}
	}
}

// Recorded runs depend on every bit.
func TestHeadingLosesNothingByStoppingEarly(t *testing.T) {
	random, cases := num.NewRandom(1, 0), []float64{0, 0.125, 0.25, -0.25, 0.5, 1.0 / 6, 1.0 / 12}
	for i := range 100_000 {
		cases = append(cases, math.Ldexp(random.Between(-0.5, 0.5), -(i%40)), 0.25+math.Ldexp(random.Between(-0.2, 0.2), -(i%60)))
	}
	for _, turns := range cases {
		angle, want, term := num.Mul(turns-math.Round(turns), 2*math.Pi), num.V(1, 0), num.V(1, 0)
		for n := 1.0; n < 28; n++ {
			term = num.V(-term.Y, term.X).Scale(angle / n)
			want = want.Add(term)
		}
		if got := num.Heading(turns); got != want {
			t.Fatalf("Heading(%v) = %v, and the whole series gives %v", turns, got, want)
		}
	}
}

func TestTurnGoesTheShortWayAndStopsAtItsGoal(t *testing.T) {
	for _, c := range []struct{ goal, want float64 }{{0.3, 0.1}, {-0.3, -0.1}, {0.05, 0.05}} {
		if got := num.V(1, 0).Turn(num.Heading(c.goal), num.Heading(0.1)); !got.Sub(num.Heading(c.want)).Within(1e-12) {
			t.Errorf("towards %v turns: got %v", c.goal, got)
		}
	}
}

func TestTorus(t *testing.T) {
	torus := num.Torus{X: 100, Y: 50}
	if got := torus.Between(num.V(95, 2), num.V(5, 48)); got != num.V(10, -4) {
		t.Errorf("across the corner: %v", got)
	}
	for from, want := range map[num.Vec]num.Vec{{X: -1, Y: 151}: {X: 99, Y: 1}, {X: 100, Y: -1e-30}: {}} {
		if got := torus.Wrap(from); got != want {
			t.Errorf("Wrap(%v) = %v, want %v", from, got, want)
		}
	}
}

func TestNeighbouringSeedsStartApartAndNormalHasUnitSpread(t *testing.T) {
	const n = 20000
	var sum, squares float64
	for seed := range uint64(n) {
		random := num.NewRandom(seed, 0)
		x := random.Normal()
		sum, squares = sum+x, squares+x*x
	}
	if math.Abs(sum/n) > 0.03 || math.Abs(squares/n-1) > 0.03 {
		t.Errorf("mean %v, variance %v", sum/n, squares/n)
	}
}
