package main

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/sim"
	"tunecade/internal/view"
	"tunecade/tuning"
)

// A scene is a stretch of one run.
type scene struct {
	game     *games.Game
	bot      string
	start    float64 // in the game's progress
	from, to float64 // s into the run
}

var scenes = []scene{
	{games.InfinityRun, "expert", 0, 44, 47.5},
	{games.InfinityRun, "expert", 75, 55, 58.5},
	{games.Cellular, "expert", 11, 2, 5},
}

// play runs the scene and its lead-in, and reports whether the bot lasted.
func (s scene) play(bot sim.Bot, seed uint64, watch func(w *sim.World, filmed bool)) bool {
	w := games.Spec{Game: s.game, Seed: seed, Tuning: tuning.Default(), Start: s.start}.NewWorld()
	for player := bot.New(seed); w.Tick < sim.Ticks(s.to) && !w.Over(); {
		w.Step(w.Poll(player))
		watch(w, w.Tick >= sim.Ticks(s.from))
	}
	return !w.Over()
}

// liveliest returns the seed on which the player lasts and does the most, and the most different, things.
func (s scene) liveliest(bot sim.Bot) (best uint64, err error) {
	const seeds = 60
	most := 0
	for seed := range uint64(seeds) {
		count, kinds := 0, map[sim.EventKind]bool{}
		lasted := s.play(bot, seed, func(w *sim.World, filmed bool) {
			for _, event := range w.Events {
				if filmed && event.Player {
					count, kinds[event.Kind] = count+1, true
				}
			}
		})
		if score := count + 10*len(kinds); lasted && score > most {
			best, most = seed, score
		}
	}
	if most == 0 {
		err = fmt.Errorf("%s lasts through its scene of %s on none of %d seeds", s.bot, s.game.ID, seeds)
	}
	return best, err
}

func (s scene) shoot() ([]*image.RGBA, error) {
	bot, err := s.game.Bot(s.bot)
	if err != nil {
		return nil, err
	}
	seed, err := s.liveliest(bot)
	if err != nil {
		return nil, err
	}
	renderer, err := view.New()
	if err != nil {
		return nil, err
	}
	renderer.KeysOf = (&input.Devices{Bindings: input.NewBindings(nil)}).KeysOf
	canvas := ebiten.NewImage(width, height)
	var frames []*image.RGBA
	s.play(bot, seed, func(w *sim.World, filmed bool) {
		renderer.Observe(w)
		if filmed && w.Tick%ticksPerFrame == 0 {
			renderer.Draw(canvas, w, view.Options{Fraction: 1})
			frame := image.NewRGBA(canvas.Bounds())
			canvas.ReadPixels(frame.Pix)
			frames = append(frames, frame)
		}
	})
	return frames, nil
}
