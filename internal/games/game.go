// Package games puts the games together. A game is a value: its set-up, its
// ordered systems, its bots and what its HUD shows. Everything else loops over
// the [Catalogue].
package games

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/profile"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// RulesVersion rises with each release that makes the same inputs play out
// differently. A replay names the version that made it.
const RulesVersion = 2

// Catalogue lists the games in menu order.
var Catalogue = []*Game{InfinityRun, Cellular, Survival, Duel}

// Game is everything particular to one game.
type Game struct {
	ID        string
	Title     string
	Tagline   string
	Players   int
	Generated string // what play without a level is called
	Music     string // the name of its soundtrack

	Sections []string // of the tuning, that its rules read
	FitKeys  FitKeys
	Controls []Control
	Progress Progress
	Levels   *level.Sort // that it can be played on
	HasGoals bool        // a level may set its own goal and time limit
	Medals   []Medal     // of a level that can be won

	Setup   func(w *sim.World, start float64)
	Systems []sim.System
	Bots    []sim.Bot
	Model   func(name string, traits profile.Profile) sim.Bot // makes one more, with other faults

	Score     func(score float64) string // with its unit
	HUD       func(*sim.World) []Readout
	Insights  func(t *tuning.Tuning, clock float64) []Insight // what the tuning comes to, in a designer's terms
	Intensity func(*sim.World) float64                        // 0 to 1, for the music

	// Banner, if the game has it, is the news of the moment, and Notice any warning, shown out of the way.
	// They are read from the world, so they are right after a rewind too.
	Banner func(*sim.World, Seats) string
	Notice func(*sim.World) string
	// Goal, if the game has it, says how to win and how near that is.
	Goal func(*sim.World) Goal
	// Unread, if the game has it, lists the sections that make no difference on a level.
	Unread func(*level.Level) []string
	// Tally, if the game has it, stands in for the first player's score at the end of a run.
	Tally func(*sim.World) string
	// InFlight, if the game has it, reports whether the player is in the middle of a move.
	InFlight func(*sim.World) bool
	// InForce, if the game has it, gives the values that act on the player where it is, which a zone may have changed.
	InForce func(*sim.World) *tuning.Tuning
	// Resume, if the game has it, gives the late start that goes on from the latest checkpoint, or 0.
	Resume func(*sim.World) float64
	// NearMiss, if the game has it, says how near a death was. It takes a copy of
	// the world from some seconds before, and the buttons since.
	NearMiss func(w *sim.World, buttons []components.Buttons) string
}

// Reads reports whether a tuning value is in one of the game's sections.
func (g *Game) Reads(f tuning.Field) bool { return slices.Contains(g.Sections, f.Section) }

// Progress is what a game's difficulty rises with, and so what a late start counts in.
type Progress string

// The kinds of progress. They are the words of a curve's "over" tag.
const (
	BySeconds Progress = "s"
	ByLevel   Progress = "level"
)

// FitKeys are the values that a fit in the panel changes, until the designer chooses others.
type FitKeys struct {
	Generated []string
	Authored  []string // on a level, where the values that lay out generated play do nothing
}

// Control is a set of buttons, and what they do in a game.
type Control struct {
	Buttons components.Buttons
	Does    string
}

// Find returns the game with an id.
func Find(id string) (*Game, error) {
	return named(Catalogue, "game", id, func(g *Game) string { return g.ID })
}

// IDs lists the games for a command's help.
func IDs() string {
	ids := make([]string, len(Catalogue))
	for i, g := range Catalogue {
		ids[i] = g.ID
	}
	return strings.Join(ids, ", ")
}

// Bot returns one of the game's bots by name.
func (g *Game) Bot(name string) (sim.Bot, error) {
	return named(g.Bots, "bot for "+g.ID, name, func(b sim.Bot) string { return b.Name })
}

func named[T any](all []T, what, name string, nameOf func(T) string) (found T, err error) {
	names := make([]string, len(all))
	for i, each := range all {
		names[i] = nameOf(each)
	}
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return all[i], nil
	}
	return found, fmt.Errorf("no %s is called %q; choose from %s", what, name, strings.Join(names, ", "))
}

// Spec is everything, other than the inputs, that decides a run.
//
// A level's own values go over Tuning, unless that came from [level.Level.Tune]. So to change a value
// whatever the level says, change what Tune returns.
type Spec struct {
	Game   *Game
	Seed   uint64
	Tuning *tuning.Tuning
	Level  *level.Level // nil for generated play
	Start  float64      // in the game's [Progress]; 0 for the beginning
}

// NewWorld returns the run at tick 0.
func (s Spec) NewWorld() *sim.World {
	w := sim.NewWorld(s.Seed, s.Level.Tune(s.Tuning), s.Level, s.Game.Systems)
	s.Game.Setup(w, s.Start)
	return w
}
