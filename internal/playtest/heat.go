package playtest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// Limits that keep a picture small, whatever the level and however many runs there were.
const (
	mostSpots     = 100
	mostPatches   = 1500
	mostStretches = 300
)

// Played is the runs of one bot, or of some people.
type Played struct {
	By   string // such as "novice" or "people"
	Rows []Row
}

// PlayedIn returns the runs behind some summaries.
func PlayedIn(summaries ...Summary) (players []Played) {
	for _, s := range summaries {
		players = append(players, Played{s.Bot, s.Results})
	}
	return players
}

// Heat is where players die on a level.
type Heat struct {
	Spots  []Spot  `json:"hot_spots"`  // the surest to kill first
	Strips []Strip `json:"difficulty"` // on a course, one for each player

	Bounds  num.Box `json:"-"` // the dish, or the course from its start to its end. Deaths beyond it are left out
	Reach   float64 `json:"-"` // px: deaths about this near each other are at one spot
	Patches []Patch `json:"-"` // the lightest first, which is the order to draw them in
}

// A Death is where and how one run ended. Its bot and seed play it again.
type Death struct {
	By    string `json:"bot"`
	Seed  uint64 `json:"seed"`
	Ticks int    `json:"ticks"`
	Cause string `json:"cause"`
	Place

	Fate   components.Cause `json:"-"`
	Player int              `json:"-"` // indexes those who played
	Run    int              `json:"-"` // indexes that player's rows
}

// A Patch is a few deaths that a picture shows as one glow.
type Patch struct {
	Place
	Weight float64 // up to 1
}

// A Spot is a place where deaths gather.
type Spot struct {
	Place
	Deaths  int    `json:"deaths"`  // of all players
	Risk    Share  `json:"risk"`    // for the player of Example, whom it is surest to kill: their deaths, of their runs that got here
	Example Death  `json:"example"` // a typical one
	Causes  string `json:"-"`       // of the deaths in Risk, in words

	late bool // some of that player's runs ended before it
}

func (s Spot) String() string {
	runs := fmt.Sprintf("%d of %d %s runs", s.Risk.Count, s.Risk.Of, s.Example.By)
	if s.late {
		return runs + " that got here died: " + s.Causes
	}
	return runs + " died here: " + s.Causes
}

// causesOf says how some deaths came about, the commonest way first.
func causesOf(deaths []Death) string {
	fates := map[components.Cause]int{}
	for _, d := range deaths {
		fates[d.Fate]++
	}
	commonest := func(a, b components.Cause) int { return cmp.Or(fates[b]-fates[a], cmp.Compare(a, b)) }
	var causes []string
	for _, fate := range slices.SortedFunc(maps.Keys(fates), commonest) {
		cause := strings.ToLower(fate.Sentence())
		if len(fates) > 1 {
			cause += fmt.Sprintf(" (%d)", fates[fate])
		}
		causes = append(causes, cause)
	}
	return strings.Join(causes, ", ")
}

// A Strip is how hard a course is for one player, as far as any of their runs got.
type Strip struct {
	By        string    `json:"bot"`
	Stretches []Stretch `json:"stretches"`
}

// A Stretch is part of a course, and how many of the runs that got to it died in it.
type Stretch struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
	Share
}

// Deaths lists the runs that ended in a death.
func Deaths(players ...Played) []Death {
	deaths := []Death{}
	for player, p := range players {
		for run, r := range p.Rows {
			if r.Fate != components.Alive {
				deaths = append(deaths, Death{p.By, r.Seed, r.Ticks, r.Fate.String(), r.Place, r.Fate, player, run})
			}
		}
	}
	return deaths
}

// HeatOf finds where runs of a spec's level ended in death.
func HeatOf(spec games.Spec, players ...Played) Heat {
	const courseReach, spotsAcrossADish = 90, 16
	h := Heat{Spots: []Spot{}, Strips: []Strip{}, Bounds: BoundsOf(spec), Reach: courseReach}
	onCourse := spec.Game.Levels == things.Course
	if !onCourse {
		h.Reach = max(h.Bounds.Max.X, h.Bounds.Max.Y) / spotsAcrossADish
	}
	deaths := Deaths(players...)
	if onCourse && spec.Level.Finish == 0 { // the terrain that follows is another on every seed
		deaths = slices.DeleteFunc(deaths, func(d Death) bool { return d.X > h.Bounds.Max.X })
	}
	ends := make([][]float64, len(players))
	for i, p := range players {
		ends[i] = endsOf(p.Rows, onCourse)
		if onCourse {
			h.Strips = append(h.Strips, Strip{p.By, h.stretches(deaths, i, ends[i])})
		}
	}
	for _, group := range gather(deaths, h.Reach, 1) {
		h.Spots = append(h.Spots, spotOf(group, ends))
	}
	slices.SortStableFunc(h.Spots, func(a, b Spot) int { return cmp.Compare(b.Risk.Low, a.Risk.Low) })
	h.Spots = h.Spots[:min(len(h.Spots), mostSpots)]

	h.Patches = patchesOf(deaths, h.Reach, len(slices.Concat(ends...)))
	return h
}

// patchesOf weighs each patch by the deaths round it.
func patchesOf(deaths []Death, reach float64, runs int) []Patch {
	groups := gather(deaths, reach/4, 0)
	patches := make([]Patch, min(len(groups), mostPatches))
	for i := range patches {
		patches[i].Place = middleOf(groups[i])
	}
	brightest := max(6, 0.04*float64(runs)) // deaths, at the least: a stray one must not glow fully
	for i := range patches {
		for j, other := range patches {
			if other.Vec().Sub(patches[i].Vec()).Within(reach / 2) {
				patches[i].Weight += float64(len(groups[j]))
			}
		}
		brightest = max(brightest, patches[i].Weight)
	}
	for i := range patches {
		patches[i].Weight /= brightest
	}
	slices.SortStableFunc(patches, func(a, b Patch) int { return cmp.Compare(a.Weight, b.Weight) })
	return patches
}

// BoundsOf returns a spec's dish, or its course from the start to the finish or the end of the ground.
func BoundsOf(spec games.Spec) num.Box {
	l := spec.Level
	if spec.Game.Levels != things.Course {
		return num.Box{Max: num.Vec(l.DishSize(l.Tune(spec.Tuning)))}
	}
	start, end := l.Things[l.Start()].X, l.Finish
	if l.Finish == 0 {
		end = start
		for i := range l.Things {
			if l.Things[i].IsPlatform() {
				end = max(end, l.Things[i].Right())
			}
		}
	}
	return num.Box{Min: num.V(start, 0), Max: num.V(max(end, start+1), level.ViewHeight)}
}

// endsOf returns how far each run got, in order. In a dish every run can get anywhere.
func endsOf(rows []Row, onCourse bool) []float64 {
	ends := make([]float64, len(rows))
	for i, r := range rows {
		ends[i] = r.X
		if !onCourse || r.Won() {
			ends[i] = math.Inf(1)
		}
	}
	slices.Sort(ends)
	return ends
}

// reaching returns how many of some runs got as far as x.
func reaching(ends []float64, x float64) int {
	short, _ := slices.BinarySearch(ends, x)
	return len(ends) - short
}

func (h Heat) stretches(deaths []Death, player int, ends []float64) []Stretch {
	const shortest = 140 // px
	start, length := h.Bounds.Min.X, h.Bounds.Size().X
	width := shortest * math.Ceil(length/shortest/mostStretches)
	counts := make([]int, int(math.Ceil(length/width)))
	for _, d := range deaths {
		if d.Player == player {
			counts[min(int((d.X-start)/width), len(counts)-1)]++
		}
	}
	stretches := []Stretch{}
	for i, count := range counts {
		from := start + width*float64(i)
		arrived := reaching(ends, from)
		if arrived > 0 {
			stretches = append(stretches, Stretch{from, min(from+width, h.Bounds.Max.X), ShareOf(count, arrived)})
		}
	}
	return stretches
}

// gather sorts deaths into squares. Then each square, the fullest first, takes in those within a spread of squares.
func gather(deaths []Death, side float64, spread int) (groups [][]Death) {
	squares := map[[2]int][]Death{}
	for _, d := range deaths {
		key := [2]int{int(math.Floor(d.X / side)), int(math.Floor(d.Y / side))}
		squares[key] = append(squares[key], d)
	}
	fullestFirst := func(a, b [2]int) int { return cmp.Or(len(squares[b])-len(squares[a]), a[0]-b[0], a[1]-b[1]) }
	for _, centre := range slices.SortedFunc(maps.Keys(squares), fullestFirst) {
		if squares[centre] == nil {
			continue
		}
		var group []Death
		for x := centre[0] - spread; x <= centre[0]+spread; x++ {
			for y := centre[1] - spread; y <= centre[1]+spread; y++ {
				group = append(group, squares[[2]int{x, y}]...)
				delete(squares, [2]int{x, y})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func middleOf(deaths []Death) Place {
	var sum num.Vec
	for _, d := range deaths {
		sum = sum.Add(d.Vec())
	}
	return placeAt(sum.Scale(1 / float64(len(deaths))))
}

// spotOf rates a group of deaths for each player apart. Together, the skilled would stand for all at a late place.
func spotOf(deaths []Death, ends [][]float64) Spot {
	spot := Spot{Deaths: len(deaths)}
	first := slices.MinFunc(deaths, func(a, b Death) int { return cmp.Compare(a.X, b.X) })
	for player := range ends {
		theirs := slices.DeleteFunc(slices.Clone(deaths), func(d Death) bool { return d.Player != player })
		risk := ShareOf(len(theirs), reaching(ends[player], first.X))
		if risk.Count > 0 && risk.Low > spot.Risk.Low {
			spot.Risk, spot.Example, spot.late = risk, typical(theirs), risk.Of < len(ends[player])
			spot.Causes = causesOf(theirs)
		}
	}
	spot.Place = spot.Example.Place // the middle of a group may be where nobody died
	return spot
}

// typical returns, of the deaths with the commonest cause, the one nearest the middle of all.
func typical(deaths []Death) Death {
	middle, causes := middleOf(deaths).Vec(), map[string]int{}
	for _, d := range deaths {
		causes[d.Cause]++
	}
	return slices.MinFunc(deaths, func(a, b Death) int {
		return cmp.Or(causes[b.Cause]-causes[a.Cause], cmp.Compare(a.Vec().Sub(middle).Len(), b.Vec().Sub(middle).Len()))
	})
}
