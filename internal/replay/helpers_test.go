package replay

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// must is for steps that are not what a test is about.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func specOf(game string, set ...string) games.Spec {
	return games.Spec{Game: must(games.Find(game)), Seed: 1, Tuning: must(tuning.Default().With(set...))}
}

func forEachGame(t *testing.T, test func(*testing.T, games.Spec)) {
	for _, game := range games.Catalogue {
		t.Run(game.ID, func(t *testing.T) { test(t, specOf(game.ID)) })
	}
}

// play has a bot play on for some ticks, and returns the hash after each.
func play(r *Run, bot string, ticks int) (hashes []uint64) {
	w, seats := r.World(), must(r.Spec().Bots(bot))
	for range ticks {
		if !w.Over() {
			r.Step(w.Poll(seats...))
			hashes = append(hashes, w.Hash())
		}
	}
	return hashes
}

// edit changes something in every game.
func edit(r *Run) {
	r.Retune(must(r.Tuning().With("jump.velocity=1150", "pace.minimum=[[0, 380], [90, 600.5]]", "cell.thrust=2100")))
}

// tinkered is a run with an edit, a rewind, and a second edit.
func tinkered(spec games.Spec) *Run {
	r := Record(spec)
	play(r, "expert", 100)
	edit(r)
	play(r, "expert", 200)
	r.Seek(170)
	r.Retune(must(r.Tuning().With("jump.gravity=3000", "cell.friction=4")))
	play(r, "expert", 15*sim.TicksPerSecond)
	return r
}

func saved(r *Run) *Recording { return must(Decode(must(r.Recording().Encode()))) }
