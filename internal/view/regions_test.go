package view

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/internal/tools/windowtest"
)

// under puts a world under way at a time on its clock.
func under(w *sim.World, clock float64) *sim.World {
	w.Tick, w.Run.Clock = 1, clock
	return w
}

// gap returns the mean difference between two pictures' channels, from 0 to 255.
func gap(a, b *image.RGBA) float64 {
	sum := 0.0
	for i := range a.Pix {
		sum += math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
	}
	return sum / float64(len(a.Pix)*3/4)
}

func TestHazardsAreRedInEveryRegionAndNothingElseIs(t *testing.T) {
	r := renderer(t)
	for step := range 2 * level.Regions {
		clock := 30*float64(step/2) + [2]float64{10, 30 - changeTime/2}[step%2]
		w := under(course(level.Thing{Kind: "platform", Width: 900, Height: 140}), clock)
		if red := share(picture(r, w, still), num.Box{Max: screen}, isRed); red > 0 {
			t.Errorf("at %v s, %v of the scenery is red", clock, red)
		}
		for i, kind := range []string{"spikes", "beam", "saw", "walker", "flyer"} {
			things.Place(w, level.Thing{Kind: kind, X: 100 + 200*float64(i), Width: 70, Elevation: 140, Side: level.Side(step % 2)})
		}
		img := picture(r, w, still)
		windowtest.Save(t, fmt.Sprint("hazards-", step), img)
		for _, h := range archetypes.Hazards.In(w) {
			if red := share(img, num.BoxAt(h.Position.Vec, h.Size.Vec), isRed); red < 0.2 {
				t.Errorf("at %v s, only %.2f of the %s is red", clock, red, w.Kind(h.ID))
			}
		}
	}
}

func TestEachRegionIsAnotherPlaceHoweverItIsReached(t *testing.T) {
	r := renderer(t)
	var seen []*image.RGBA
	for i := range level.Regions {
		region := level.Peaks + level.Region(i)
		reached := picture(r, under(obstacleCourse(), 30*float64(i)+10), calm)
		named := under(obstacleCourse(), 29)
		named.Level = &level.Level{Region: region}
		if got := changes(reached, picture(r, named, calm)); !got.Empty() {
			t.Errorf("%v differs in %v when a level names it", region, got)
		}
		for _, earlier := range seen {
			if got := gap(reached, earlier); got < 15 {
				t.Errorf("%v is within %.1f of an earlier region", region, got)
			}
		}
		seen = append(seen, reached)
	}
}

func TestRegionsChangeWithoutAJump(t *testing.T) {
	r := renderer(t)
	small := ebiten.NewImage(96, 54)
	for _, o := range []Options{still, calm} {
		for border := 30.0; border <= 150; border += 30 {
			var before *image.RGBA
			for clock := border - changeTime - 0.1; clock < border+0.1; clock += 0.08 {
				r.Draw(small, under(course(), clock), o)
				now := windowtest.Pixels(small)
				if before != nil && gap(before, now) > 11 {
					t.Errorf("the picture jumps by %.1f at %.2f s", gap(before, now), clock)
				}
				before = now
			}
		}
	}
}

// A roof that is only painted would draw a long level edge across the top of the picture.
func TestNoLandscapeHasAnEdgeLikeAPlatforms(t *testing.T) {
	r := renderer(t)
	longestEdge := func(img *image.RGBA) (longest int) {
		for y := range level.ViewHeight - 4 {
			run := 0
			for x := range level.ViewWidth {
				run++
				if !differ(img.RGBAAt(x, y), img.RGBAAt(x, y+4)) {
					run = 0
				}
				longest = max(longest, run)
			}
		}
		return longest
	}
	for i := range level.Regions {
		clock := 30*float64(i) + 10
		bare := longestEdge(picture(r, under(course(), clock), still))
		roofed := longestEdge(picture(r, under(course(level.Thing{Kind: "platform", X: 500, Width: 350, Height: 70, Side: level.Ceiling}), clock), still))
		if bare >= 300 || roofed < 340 {
			t.Errorf("at %v s the longest level edge is %d px, and %d px with a platform", clock, bare, roofed)
		}
	}
}
