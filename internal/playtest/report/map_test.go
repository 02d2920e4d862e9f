package report

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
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
