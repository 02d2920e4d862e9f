package app

import (
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

// ghostFor finds the best stored run that was played straight through from the same start, or nil.
func ghostFor(files *store.Store, category store.Category, spec games.Spec) (ghost *replay.Recording, best store.Score) {
	tries := 0
	for _, stored := range files.Replays() {
		if stored.Try {
			tries++
		}
		if stored.Try && tries > store.MaxLatestReplays { // reading them all would hold up every retry
			continue
		}
		chosenSeed := spec.Level == nil && stored.Of(store.GhostCategory(category.Game))
		if !stored.Of(category) && !stored.Of(assisted(category)) && !chosenSeed {
			continue
		}
		score, err := stored.Score(category)
		if err != nil || score.Seed != spec.Seed || !score.Beats(best) {
			continue
		}
		rec, err := store.ReadReplay(stored.Path)
		if err == nil && rec.Standard() && sameValues(rec, spec) {
			ghost, best = rec, score
		}
	}
	return ghost, best
}

// sameValues reports whether a recording had the spec's values in all that its game reads.
// On a level, an older run may differ in what has changed since. In generated play that would put it on other ground.
func sameValues(rec *replay.Recording, spec games.Spec) bool {
	forgiven := rec.Rules < games.RulesVersion && spec.Level != nil
	return !slices.ContainsFunc(tuning.Diff(rec.Spec.Tuning, spec.Tuning), func(f tuning.Field) bool {
		return spec.Game.Reads(f) && (!forgiven || !tuning.Newer(f))
	})
}
