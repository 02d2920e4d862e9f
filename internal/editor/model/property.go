package model

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tunecade/internal/level"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// Set gives every selected thing the value that a property has in from. A text that is too long is cut, and the error says so.
func (ws *Workspace) Set(p level.Property, from *level.Thing) error {
	ws.Change("change of "+p.Key, func(t *level.Thing) {
		if p.Key == "side" {
			ws.SetSide(t, from.Side)
		} else {
			*t = *p.Copy(t, from)
		}
	})
	if letters := utf8.RuneCountInString(from.Text); letters > level.LongestText {
		return fmt.Errorf("a sign holds %d characters, so the last %d were left out", level.LongestText, letters-level.LongestText)
	}
	return nil
}

// tunedAs names the tuning value that stands in for a property, where that is not kind.property.
var tunedAs = strings.NewReplacer("spikes.height", "spikes.size", "walker.travel", "walker.range", "player.radius", "cell.radius")

// LeftOut says what a property of a thing comes to if it is given no value.
func (ws *Workspace) LeftOut(t level.Thing, key string) string {
	if key == "thickness" {
		return "solid"
	}
	f := tuning.Fields().Find(tunedAs.Replace(t.Kind + "." + key))
	if f == nil {
		return "as tuned"
	}
	return tomlfile.FormatNumber(f.Curve(ws.Tuning).At(0)) + " as tuned"
}
