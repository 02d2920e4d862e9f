package app

import (
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/store"
	"tunecade/tuning"
)

// ghostFor finds the best stored run that was played straight through from the same start, or nil.
func ghostFor(files *store.Store, board store.Board, spec games.Spec) (ghost *replay.Recording, best store.Score) {
	for _, stored := range files.Replays() {
		chosenSeed := spec.Level == nil && stored.Of(store.GhostBoard(board.Game))
		if !stored.Of(board) && !stored.Of(assisted(board)) && !chosenSeed {
			continue
		}
		score, err := stored.Score(board)
		if err != nil || score.Seed != spec.Seed || !score.Beats(best) {
			continue
		}
		rec, err := store.ReadReplay(stored.Path)
		if err != nil || !rec.Standard() {
			continue
		}
		holdsRecord := stored.Best && !chosenSeed // so it had this preset, whatever values have been added since
		if holdsRecord || playsAlike(spec.Game, rec.Spec.Tuning, spec.Tuning) {
			ghost, best = rec, score
		}
	}
	return ghost, best
}

// playsAlike reports whether two tunings agree in all that a game reads.
func playsAlike(game *games.Game, a, b *tuning.Tuning) bool {
	return !slices.ContainsFunc(tuning.Diff(a, b), func(f tuning.Field) bool { return slices.Contains(game.Sections, f.Section) })
}
