package study

import (
	"cmp"
	"fmt"
	"slices"

	"tunecade/internal/axis"
	"tunecade/internal/playtest"
	"tunecade/internal/runner/route"
	"tunecade/internal/things"
)

// A Place is a spot on a level, or a stage of generated play, with the deaths there out of the runs that got there.
type Place struct {
	Name string `json:"place"`
	playtest.Share
	Causes string `json:"causes,omitempty"` // at a spot
}

// placesOf gives a level's hot spots, the deadliest first. Generated play differs on every seed, and goes by stages.
func placesOf(s playtest.Summary) []Place {
	const most = 8
	places, spec := []Place{}, s.Batch.Spec
	if spec.Level != nil {
		for _, spot := range playtest.HeatOf(spec, playtest.Played{Rows: s.Results}).Spots {
			name := fmt.Sprintf("x = %.0f", spot.X)
			if spec.Game.Levels != things.Course {
				name += fmt.Sprintf(", y = %.0f", spot.Y)
			}
			places = append(places, Place{Name: name, Causes: spot.Causes, Share: spot.Risk})
		}
		return places[:min(len(places), most)]
	}
	for _, l := range s.Levels {
		places = append(places, Place{Name: fmt.Sprint("level ", l.Number), Share: playtest.ShareOf(l.Of-l.Count, l.Of)})
	}
	if s.Levels != nil {
		return places
	}
	longest := slices.MaxFunc(s.Results, func(a, b playtest.Row) int { return a.Ticks - b.Ticks }).Seconds()
	step := axis.Over(0, max(longest, most), most).Step
	for from := 0.0; from < longest; from += step {
		died, arrived := 0, 0
		for _, r := range s.Results {
			switch {
			case r.Seconds() <= from:
			case r.Seconds() > from+step || r.Won():
				arrived++
			case r.Died(): // one that was quit part of the way through does not count
				died, arrived = died+1, arrived+1
			}
		}
		if arrived > 0 {
			places = append(places, Place{Name: fmt.Sprintf("%g to %g s", from, from+step), Share: playtest.ShareOf(died, arrived)})
		}
	}
	return places
}

// missesOf says what runners did wrong, the commonest first.
func missesOf(runs []Run) (misses []playtest.Cause) {
	counts, deaths := map[string]int{}, 0
	for _, r := range runs {
		if r.Died() {
			counts[missOf(r.takeOffs)]++
			deaths++
		}
	}
	for name, count := range counts {
		misses = append(misses, playtest.Cause{Name: name, Share: playtest.ShareOf(count, deaths)})
	}
	slices.SortFunc(misses, func(a, b playtest.Cause) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return misses
}

func missOf(takeOffs []route.TakeOff) string {
	if len(takeOffs) == 0 || !takeOffs[len(takeOffs)-1].Fatal {
		return otherMiss
	}
	switch last := takeOffs[len(takeOffs)-1]; {
	case last.Known == route.OrLater || last.Late > 0.5:
		return "took off late, or not at all"
	case last.Late < float64(last.First-last.Last)-0.5:
		return "took off early"
	}
	return otherMiss
}

// otherMiss is such as a late slide, a wrong button or a jump that was cut short.
const otherMiss = "something else"
