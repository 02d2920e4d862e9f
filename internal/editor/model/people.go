package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/study"
	"tunecade/internal/replay"
)

// MaxVisits is the most replays that are laid over a level.
const MaxVisits = 1000

// People gathers recorded runs of a level, in the background. Its zero value is ready.
type People struct {
	mu       sync.Mutex
	cancels  []context.CancelFunc
	asked    map[string]bool // by the source's name
	visits   []Visit
	versions []*level.Level // that visits are of, each once
	skipped  []string
	pending  int

	crowd Crowd
	of    games.Spec // what the crowd was sorted for
}

// A Visit is one recorded run.
type Visit struct {
	playtest.Row
	File      string
	Recording *replay.Recording
	Path      []num.Vec // of the first player's centre, in the first round
	Fatal     bool      // the path ends in that player's death

	stored bool // the game kept it
}

// A Crowd is the visits so far, sorted for the level as it stands.
type Crowd struct {
	Present []Visit // to this very level
	Earlier []Visit // to other versions of it
	Heat    playtest.Heat
	Skipped []string // each names a file, and says why
	Pending int      // replays that are yet to be read
}

// A Kinship reports whether a replay's level is a version of the one being edited.
type Kinship func(source string, l *level.Level) bool

// Add has some replays read, unless they have been. Stored ones are the game's own, of any level: those that are
// not a person's runs of this one are passed over in silence.
func (p *People) Add(sources []study.Source, stored bool, kin Kinship) {
	p.add(sources, stored, stored, kin)
}

// AddShared is [People.Add] for replays that were given to a whole pack. Those of other levels are passed over in silence.
func (p *People) AddShared(sources []study.Source, kin Kinship) { p.add(sources, false, true, kin) }

func (p *People) add(sources []study.Source, stored, shared bool, kin Kinship) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.asked == nil {
		p.asked = map[string]bool{}
	}
	if stored {
		sources = slices.DeleteFunc(sources, func(s study.Source) bool { return p.asked[s.Name] })
	}
	for _, s := range sources {
		p.asked[s.Name] = true
	}
	if len(sources) == 0 {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.cancels, p.pending = append(p.cancels, cancel), p.pending+len(sources)
	go func() {
		work := playtest.Background()
		work.Jobs = 1 // so that the visits are in the order of their files
		// It fails only when it is cancelled.
		_, _ = work.Each(ctx, len(sources), func(i int, rest func() error) error {
			visit, err := p.read(sources[i], stored, kin, rest)
			p.take(sources[i], visit, stored, shared, err)
			return rest()
		})
	}()
}

// Stop ends the reading for good.
func (p *People) Stop() {
	for _, cancel := range p.cancels {
		cancel()
	}
}

var errForeign = errors.New("it is not of this level")

func (p *People) read(source study.Source, stored bool, kin Kinship, rest func() error) (Visit, error) {
	if p.full() {
		return Visit{}, fmt.Errorf("%d replays are shown already", MaxVisits)
	}
	data, err := source.Read()
	if err != nil {
		return Visit{}, err
	}
	rec, err := replay.Decode(data)
	if err != nil {
		return Visit{}, err
	}
	byBot := rec.Seats != nil && rec.Seats[0] != ""
	if rec.Spec.Level == nil || !kin(source.Name, rec.Spec.Level) || stored && byBot {
		return Visit{}, errForeign
	}
	visit, err := follow(rec, rest)
	visit.File, visit.stored = source.Name, stored
	return visit, err
}

// follow plays a recording again, to find its path and its end.
func follow(rec *replay.Recording, rest func() error) (Visit, error) {
	const everyTicks, mostPoints = 3, 20_000
	run := replay.Watch(rec)
	run.SetMemory(0)
	w, path := run.World(), replay.Path{}
	firstRound := w.Run.Level
	onPath := func() bool { return w.Run.Level == firstRound && len(path.Points[0]) < mostPoints }
	for w.Tick < run.Length() && run.Divergence() == nil {
		if w.Tick%everyTicks == 0 && onPath() {
			path.Extend(w)
		}
		if err := rest(); err != nil {
			return Visit{}, err
		}
		if !run.Advance() {
			break
		}
	}
	if run.Divergence() != nil {
		return Visit{}, fmt.Errorf("it does not play out as it was recorded: it %w", run.Divergence())
	}
	visit := Visit{Row: playtest.RowOf(rec.Spec.Seed, w), Recording: rec, Path: path.Points[0]}
	if visit.Died() && onPath() {
		visit.Path, visit.Fatal = append(withoutFall(visit), visit.Vec()), true
	}
	return visit, nil
}

// withoutFall returns a path less the part of a fall that is beyond its mark.
func withoutFall(v Visit) []num.Vec {
	outwards := func(y float64) float64 { return math.Abs(y - level.ViewHeight/2) }
	path := v.Path
	for v.Fate == components.Fell && len(path) > 0 && outwards(path[len(path)-1].Y) > outwards(v.Y) {
		path = path[:len(path)-1]
	}
	return path
}

func (p *People) full() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.visits) >= MaxVisits
}

func (p *People) take(source study.Source, visit Visit, stored, shared bool, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pending--
	name := source.Name
	again := func(v Visit) bool { return v.File == name || stored && v.stored && v.Row == visit.Row } // a record is kept twice
	switch {
	case errors.Is(err, errForeign) && (shared || source.Try != ""): // a pack's replays are of all its levels
	case err != nil:
		p.skipped = append(p.skipped, fmt.Sprintf("%s: %v", filepath.Base(name), err))
	case !slices.ContainsFunc(p.visits, again):
		spec := &visit.Recording.Spec
		known := slices.IndexFunc(p.versions, func(l *level.Level) bool { return playsAlike(l, spec.Level) })
		if known < 0 {
			p.versions = append(p.versions, spec.Level)
		} else {
			spec.Level = p.versions[known]
		}
		p.visits = append(p.visits, visit)
	}
}

// Poll returns the visits so far, and never waits for one.
func (p *People) Poll(spec games.Spec) Crowd {
	p.mu.Lock()
	defer p.mu.Unlock()
	if spec != p.of || len(p.visits) != len(p.crowd.Present)+len(p.crowd.Earlier) {
		p.of, p.crowd = spec, p.sort(spec)
	}
	p.crowd.Skipped, p.crowd.Pending = p.skipped, p.pending
	return p.crowd
}

func (p *People) sort(spec games.Spec) (c Crowd) {
	present := slices.IndexFunc(p.versions, func(l *level.Level) bool { return playsAlike(l, spec.Level) })
	played := playtest.Played{By: "recorded"}
	for _, v := range p.visits {
		if present >= 0 && v.Recording.Spec.Level == p.versions[present] {
			c.Present, played.Rows = append(c.Present, v), append(played.Rows, v.Row)
		} else {
			c.Earlier = append(c.Earlier, v)
		}
	}
	if present >= 0 {
		c.Heat = playtest.HeatOf(spec, played)
	}
	return c
}

// playsAlike reports whether two levels differ only in what changes no run.
func playsAlike(a, b *level.Level) bool {
	p, q := a.AsPlayed(), b.AsPlayed()
	p.Things, q.Things = nil, nil
	return reflect.DeepEqual(p, q) &&
		slices.EqualFunc(a.Things, b.Things, func(s, t level.Thing) bool { return unplaced(s) == unplaced(t) })
}

// unplaced returns a thing without its line in a file.
func unplaced(t level.Thing) level.Thing {
	t.Line = 0
	return t
}

// Resembles reports whether one level seems to be a version of another: by its title if both have one,
// and otherwise by having at least half of their things in common.
func Resembles(a, b *level.Level) bool {
	if a.Game != b.Game || playsAlike(a, b) {
		return a.Game == b.Game
	}
	if a.Name != "" && b.Name != "" {
		return a.Name == b.Name
	}
	inA, common := map[level.Thing]bool{}, 0
	for _, t := range a.Things {
		inA[unplaced(t)] = true
	}
	for _, t := range b.Things {
		if inA[unplaced(t)] {
			common++
		}
	}
	return 2*common >= max(len(a.Things), len(b.Things))
}
