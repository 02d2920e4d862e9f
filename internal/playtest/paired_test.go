package playtest

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// winChanges is a list of seeds on which B alone wins, A alone wins, or they do the same.
func winChanges(gained, lost, same int) []float64 {
	return slices.Concat(slices.Repeat([]float64{100}, gained), slices.Repeat([]float64{-100}, lost), make([]float64, same))
}

// checkSound holds what is true of every difference.
func checkSound(t *testing.T, d Difference) {
	t.Helper()
	if !(d.P > 0 && d.P <= 1 && d.Low < d.High && d.holds(d.Mean)) || d.Significant == d.holds(0) {
		t.Fatalf("%+v", d)
	}
}

func TestTheChanceOfWinsIsThatOfCountingEveryToss(t *testing.T) {
	for tosses := range 13 {
		for gained := range tosses + 1 {
			lost, asUneven := tosses-gained, 0
			for coins := range uint(1) << tosses {
				heads := bits.OnesCount(coins)
				if min(heads, tosses-heads) <= min(gained, lost) {
					asUneven++
				}
			}
			want := float64(asUneven) / math.Exp2(float64(tosses))
			if got := pairedWins(winChanges(gained, lost, 2), FalseAlarms).P; math.Abs(got-want) > 1e-12 {
				t.Errorf("%d gained and %d lost: p = %v, want %v", gained, lost, got, want)
			}
		}
	}
}

// chanceOf is how likely a batch is to have these counts, given the chance of each on one seed.
func chanceOf(counts [3]int, chances [3]float64) float64 {
	factorial := func(n int) float64 { return math.Gamma(float64(n + 1)) }
	whole := factorial(counts[0] + counts[1] + counts[2])
	for i, count := range counts {
		whole *= math.Pow(chances[i], float64(count)) / factorial(count)
	}
	return whole
}

func (d Difference) holds(truth float64) bool { return d.Low <= truth && truth <= d.High }

func TestWinsOverEveryPossibleBatch(t *testing.T) {
	var truths [][3]float64
	steps := []float64{0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 1}
	for _, gain := range steps {
		for _, loss := range steps {
			truths = append(truths, [3]float64{gain, loss, 1 - (gain + loss)})
		}
	}
	truths = slices.DeleteFunc(truths, func(chances [3]float64) bool { return chances[2] < 0 })

	for _, runs := range []int{2, 3, 6, 10, 25, 60} {
		results := map[[3]int]Difference{}
		for gained := range runs + 1 {
			for lost := range runs - gained + 1 {
				d := pairedWins(winChanges(gained, lost, runs-gained-lost), FalseAlarms)
				checkSound(t, d)
				results[[3]int{gained, lost, runs - gained - lost}] = d
			}
		}
		for _, chances := range truths {
			truth, held := 100*(chances[0]-chances[1]), 0.0
			for counts, d := range results {
				if d.holds(truth) {
					held += chanceOf(counts, chances)
				}
			}
			if held < 0.94 || truth == 0 && held < 0.95 { // with no difference, a miss is a false alarm
				t.Errorf("%d runs with the chances %v: the interval holds the truth with chance %v", runs, chances, held)
			}
		}
	}
}

func TestAmountsAgreeWithStudentsTable(t *testing.T) {
	// With the two imagined seeds, of plus and minus 5, these are ten values with a mean of 3.8 and squares that
	// add up to 250. For 7 degrees of freedom, t is 2.365.
	d := pairedAmounts([]float64{2, 3, 4, 5, 5, 6, 6, 7}, 100, 0, FalseAlarms)
	reach := 2.365 * math.Sqrt((250-10*3.8*3.8)/9/10)
	if d.Mean != 4.75 || math.Abs(d.Low-(3.8-reach)) > 0.001 || math.Abs(d.High-(3.8+reach)) > 0.001 || !d.Significant {
		t.Errorf("%+v", d)
	}
}

func TestIdenticalRunsAreNeverCertain(t *testing.T) {
	for _, runs := range []int{2, 3, 5, 6, 200, 100_000} {
		for _, change := range []float64{0, 1.0 / 60, -88} {
			d := pairedAmounts(slices.Repeat([]float64{change}, runs), 200, 0, FalseAlarms)
			checkSound(t, d)
			if d.P < math.Exp2(float64(1-runs))*0.999 || d.Significant != (change != 0 && runs >= FewestSeeds) {
				t.Errorf("%d changes of %v: %+v", runs, change, d)
			}
		}
		checkSound(t, pairedWins(winChanges(runs, 0, 0), FalseAlarms))
	}
}

// simulate compares many batches in which B's runs last longer than A's by a share. It returns how often the
// interval held the truth, and how often the difference was called significant.
func simulate(t *testing.T, draw func() float64, runs int, truth float64) (held, alarms float64) {
	const batches = 2000
	changes := make([]float64, runs)
	for range batches {
		for i := range changes {
			changes[i] = (1+truth)*draw() - draw()
		}
		d := pairedAmounts(changes, 2, 0, FalseAlarms)
		checkSound(t, d)
		if d.holds(truth) {
			held++
		}
		if d.Significant {
			alarms++
		}
	}
	return held / batches, alarms / batches
}

func TestAmountsInSimulatedBatches(t *testing.T) {
	// Each draws how long a run lasts, with a mean of 1.
	for name, draw := range map[string]func(*rand.Rand) float64{
		"bell":         func(r *rand.Rand) float64 { return 1 + r.NormFloat64()/4 },
		"steady risk":  (*rand.Rand).ExpFloat64,
		"whole levels": func(r *rand.Rand) float64 { return float64(r.IntN(3)) },
	} {
		random := rand.New(rand.NewPCG(1, 1))
		for _, runs := range []int{2, 4, 8, 30, 200} {
			for _, truth := range []float64{0, 0.5} {
				held, alarms := simulate(t, func() float64 { return draw(random) }, runs, truth)
				t.Logf("%s, %d runs, a difference of %v: %.3f held, %.3f significant", name, runs, truth, held, alarms)
				tooShy := runs == 200 && (held > 0.97 || truth > 0 && alarms < 0.95)
				if held < 0.935 || tooShy {
					t.Fail()
				}
			}
		}
	}
}

func TestTheDistributionsAgreeWithGonum(t *testing.T) {
	for _, freedom := range []float64{1, 2, 7, 30, 199, 100_000} {
		student := distuv.StudentsT{Sigma: 1, Nu: freedom}
		for _, chance := range []float64{0.9, 0.05, 1e-4, 1e-7} {
			reach := studentsReach(chance, freedom)
			if tail := 2 * student.CDF(-reach); math.Abs(tail/chance-1) > 1e-6 {
				t.Errorf("%v degrees of freedom at %v: t = %v, whose tail is %v", freedom, chance, reach, tail)
			}
		}
	}
	for _, split := range [][2]int{{130, 70}, {3, 90}, {50_400, 49_600}} {
		coin := distuv.Binomial{N: float64(split[0] + split[1]), P: 0.5}
		want := 2 * coin.CDF(float64(min(split[0], split[1])))
		if got := signTest(split[0], split[1]); math.Abs(got/want-1) > 1e-6 {
			t.Errorf("%v: p = %v, want %v", split, got, want)
		}
	}
}
