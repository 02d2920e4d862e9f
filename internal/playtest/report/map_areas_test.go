package report

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/tuning"
)

func TestAMapDrawsAreasFaintlyUnderTheRest(t *testing.T) {
	for text, areas := range map[string]int{
		`game = "infinity-run"
platform = [{x = 0, width = 2000, height = 140}]
sign = [{x = 100, elevation = 140, text = "<b>"}]
zone = [{x = 300, width = 900, tuning = {jump.gravity = 1500}}]`: 1,
		`game = "cellular"
player = [{x = 300, y = 360}]
sign = [{x = 100, y = 140, text = "<b>"}]
current = [{x = 1100, y = 500, width = 400, height = 100, ax = 200}]`: 2, // one each side of the seam
	} {
		doc, err := games.Levels.Parse("areas", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		game, _ := games.Find(doc.Level().Game)
		page, err := MapOf("Areas", games.Spec{Game: game, Tuning: tuning.Default(), Level: doc.Level()}).HTML()
		if err != nil || strings.Contains(string(page), "<b>") {
			t.Fatalf("%v:\n%s", err, page)
		}
		for i, shape := range strings.Split(string(page), "<rect")[1:] {
			if strings.Contains(shape, "fill-opacity") != (i < areas) {
				t.Errorf("shape %d of %s is%s", i, game.ID, shape)
			}
		}
	}
}
