package runner

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/things"
)

// What the signs say about the moves. Each kind of thing has its own lesson.
const (
	jumpLesson   = "Hold {jump} to jump"
	flipLesson   = "At the edge, {flip} flips gravity" // at the sign itself there is nothing to land on
	forkLesson   = "Two ways: the hard one has sparks"
	shieldLesson = "Sparks charge a shield"
	sprintLesson = "Hold {sprint} to go faster"
)

var lessons = func() []string {
	all := []string{jumpLesson, flipLesson, forkLesson, shieldLesson, sprintLesson, things.Spring.Lesson, things.Portal.Lesson}
	for _, kind := range things.Generated {
		all = append(all, kind.Lesson)
	}
	return all
}()

// lessonBit returns a lesson's place in Course.Taught, or 0 for no lesson.
func lessonBit(text string) uint32 {
	if i := slices.Index(lessons, text); i >= 0 && text != "" {
		return 1 << i
	}
	return 0
}

// teach stands a sign on the last platform, if its lesson is new in this run, and leaves time to read it.
func (g *generator) teach(text string) (fresh bool) {
	bit, reading := lessonBit(text), g.Tuning.Terrain.SignTime
	fresh = bit&^g.Taught != 0
	g.Taught |= bit
	if !fresh || reading == 0 {
		return false
	}
	x := math.Ceil(max(g.model.Where(g.Ready), g.last.Left()))
	things.Place(g.World, level.Thing{Kind: things.Sign.Name, X: x, Elevation: g.last.Surface(), Side: g.last.Side, Text: text})
	g.Ready += reading
	return true
}

// teachAll teaches each lesson whose bit is set.
func (g *generator) teachAll(needs uint32) {
	for i, text := range lessons {
		if needs&(1<<i) != 0 {
			g.teach(text)
		}
	}
}
