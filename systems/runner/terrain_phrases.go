package runner

import (
	"math/bits"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/runner/phrase"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/scout"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// PhraseMet returns the name of the phrase that the runner is in. It is "" between phrases, and in a world with no runner.
func PhraseMet(w *sim.World) string {
	r, _ := archetypes.Runners.First(w)
	for _, p := range slices.Backward(archetypes.Platforms.In(w)) {
		switch {
		case r.ID == 0 || p.Left() > r.Position.X:
		case p.Phrase == 0:
			return ""
		default:
			return phrase.All[p.Phrase-1].Name
		}
	}
	return ""
}

// layPhrase ends the last platform with a phrase, if one is due and any is fair.
func (g *generator) layPhrase() bool {
	every, platforms := g.Tuning.Phrase.Every, archetypes.Platforms.In(g.World)
	resting := len(platforms) > 1 && platforms[len(platforms)-2].Phrase != 0 // a single gap comes first
	if every == 0 || resting || g.Ready < g.Phrases.Began+every {
		return false
	}
	began, open := g.Ready, g.openPhrases()
	for open != 0 {
		i := g.drawPhrase(open)
		if g.tryPhrase(i) {
			if g.Phrases.Used&(1<<i) != 0 {
				g.Phrases.Used = 0
			}
			g.Phrases.Used |= 1 << i
			g.Phrases.Began, g.Phrases.Last = began, i+1
			g.layRest()
			return true
		}
		open &^= 1 << i
	}
	g.Phrases.Began = began
	return false
}

// openPhrases has a bit for each phrase that may come now. It is not the latest, and it brings at most one new idea.
func (g *generator) openPhrases() (open uint64) {
	ruledOut := g.ruledOut()
	for i := range phrase.All {
		needs := phraseNeeds[i]
		if i+1 != g.Phrases.Last && phrase.All[i].First <= g.Ready && needs&ruledOut == 0 && bits.OnesCount32(needs&^g.Taught) <= 1 {
			open |= 1 << i
		}
	}
	return open
}

// ruledOut returns the lessons of the moves that may not be asked for now, and of the hazards that are yet to be met alone.
func (g *generator) ruledOut() (out uint32) {
	t := g.Tuning
	if t.Terrain.FlipShare == 0 || g.Ready < t.Terrain.FirstFlip {
		out |= lessonBit(flipLesson) | lessonBit(things.Portal.Lesson)
	}
	if t.Terrain.FlipShare == 1 {
		out |= lessonBit(jumpLesson)
	}
	for i, kind := range things.Generated {
		if g.Met&(1<<i) == 0 || kind.First(t) > g.Ready || t.Hazards.PerPlatform.At(g.Ready) == 0 {
			out |= lessonBit(kind.Lesson)
		}
	}
	return out
}

// phraseNeeds holds the lessons of each phrase.
var phraseNeeds = func() (all []uint32) {
	for _, p := range phrase.All {
		all = append(all, needsOf(p.Steps))
	}
	return all
}()

func needsOf(steps []phrase.Step) (needs uint32) {
	for _, s := range steps {
		needs |= lessonBit(lessonOf(s)) | needsOf(s.Safe) | needsOf(s.Rich)
		if s.Planks {
			needs |= lessonBit(things.Platform.Lesson)
		}
		if s.Spiked {
			needs |= lessonBit(things.Spikes.Lesson)
		}
	}
	return needs
}

func lessonOf(s phrase.Step) string {
	if s.Kind != nil {
		return s.Kind.Lesson
	}
	return [...]string{
		phrase.Jump: jumpLesson, phrase.Flip: flipLesson, phrase.Fork: forkLesson,
		phrase.Spring: things.Spring.Lesson, phrase.Portal: things.Portal.Lesson,
	}[s.Action]
}

// drawPhrase picks among the open phrases that have not been used, or else among them all. It favours the region's own.
func (g *generator) drawPhrase(open uint64) (picked int) {
	if fresh := open &^ g.Phrases.Used; fresh != 0 {
		open = fresh
	}
	region, total := RegionAt(g.Level, g.Tuning, g.Ready), 0.0
	for i := range phrase.All {
		if open&(1<<i) == 0 {
			continue
		}
		weight := 1.0
		if phrase.All[i].Home == region {
			weight = g.Tuning.Phrase.Home
		}
		total += weight
		if g.Phrases.Random.Chance(weight / total) {
			picked = i
		}
	}
	return picked
}

// tryPhrase lays a phrase, and takes all of it back unless a scout gets through by each way.
func (g *generator) tryPhrase(i int) bool {
	before, entry, width := g.mark(), g.last, g.last.Size.X
	layer := phraseLayer{generator: g, number: uint8(i + 1)}
	if layer.lay(phrase.All[i].Steps) {
		g.last.Phrase = 0
		g.last.Size.X = g.Tuning.Terrain.Block
		if ready, ok := throughPhrase(g.World, g.model, entry, before.course.Ready, g.last); ok {
			g.Ready = ready
			return true
		}
	}
	g.backTo(before)
	g.last, entry.Size.X = entry, width
	return false
}

// throughPhrase returns when a runner who stands on a platform has surely left a phrase behind, and whether it is fair.
func throughPhrase(w *sim.World, m reach.Model, from archetypes.Platform, ready float64, exit archetypes.Platform) (float64, bool) {
	s, side := scout.Scout{Model: m, World: w}, from.Side
	if r := archetypes.RunnerOf(w); scout.Carries(from, *r) {
		side = r.Side
	}
	ready, ok := s.Through(s.GroundOf(from, side), ready, exit)
	for _, p := range archetypes.Platforms.In(w) {
		if p.Phrase != 0 && p.ID < exit.ID {
			ready = max(ready, s.When(p.Right()))
		}
	}
	return ready, ok
}

// layRest makes the platform after a phrase a clear one. It has room for the lessons that nothing needs.
func (g *generator) layRest() {
	t := g.Tuning
	rested := g.Ready + t.Phrase.Rest
	if t.Spark.Shield == 0 || t.Spark.Spacing == 0 || !g.teach(shieldLesson) {
		const seasoned = 4 // phrases
		if t.Pace.Sprint > 1 && bits.OnesCount64(g.Phrases.Used) >= seasoned {
			g.teach(sprintLesson)
		}
	}
	g.Ready = max(g.Ready, rested)
	g.Busy, g.Alike = t.Hazards.RestAfter, 0
	widen(g.World, g.last, g.model.Where(g.Ready))
}
