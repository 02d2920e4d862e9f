package report

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

func TestAMapShowsEveryKindOfThingAndKeepsNamesAsText(t *testing.T) {
	for _, sort := range games.Sorts() {
		game, l := games.With(sort)[0], sort.Blank
		l.Game, l.Things = game.ID, append([]level.Thing{}, l.Things...)
		for _, kind := range sort.Kinds {
			thing := kind.New()
			thing.X = 600
			l.Things = append(l.Things, thing)
		}
		spec := games.Spec{Game: game, Seed: 1, Tuning: tuning.Default(), Level: &l}
		rows, err := playtest.Batch{Spec: spec, Bot: "idle", Runs: 3, MaxSeconds: 5}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		m := MapOf("<b>", spec, playtest.Played{By: "<b>", Rows: rows})
		section, err := m.HTML()
		text := string(section)
		if err != nil || strings.Contains(text, "<b>") || strings.Contains(text, "ZgotmplZ") || strings.Count(text, "<li>") != len(m.Spots) {
			t.Errorf("%s: %v in\n%s", sort.Noun, err, text)
		}
		for _, kind := range sort.Kinds {
			if !strings.Contains(text, "<title>"+kind.Name+"</title>") {
				t.Errorf("the map has no %s", kind.Name)
			}
		}
	}
}

func TestAHotSpotAtTheEndOfARowIsWhole(t *testing.T) {
	m := Map{Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: &level.Level{}}}
	m.Heat = playtest.Heat{Bounds: num.Box{Max: num.V(7820, level.ViewHeight)}, Reach: 90, Strips: []playtest.Strip{{}}}
	m.Spots = []playtest.Spot{{Place: playtest.Place{X: 3999}}, {Place: playtest.Place{X: 4001}}}
	for i, s := range m.sheets() {
		if len(s.Spots) != 1 || s.Spots[0].X-m.Reach < s.Min.X || s.Spots[0].X+m.Reach > s.Max.X {
			t.Errorf("row %d is %v, with %v", i, s.Box, s.Spots)
		}
	}
}
