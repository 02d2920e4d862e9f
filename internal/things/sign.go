package things

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

const signHelp = "Shows its text. A control in braces, such as {jump}, becomes the player's own"

var (
	sign     = archetypes.NewFixture("sign", components.SignType)
	signSize = num.V(70, 70) // px, of its post. The text takes what room it needs
	text     = level.Required("text", 0)
)

// Sign teaches in place, on a course.
var Sign = &Descriptor{
	Kind:  level.Kind{Name: "sign", Help: signHelp, Properties: level.Properties{along, elevation, text, side}},
	Spawn: func(w *sim.World, t level.Thing) sim.ID { return standSign(w, t).ID },
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		s, _ := archetypes.Signs.Find(w, id)
		t := describeFixture(w, id, s.Side)
		t.Text = s.Text.String()
		return t
	},
	Proof:   NeverHelps,
	Scenery: true,
}

// DishSign is a [Sign] in a dish, where it is placed by its centre.
var DishSign = &Descriptor{
	Kind: level.Kind{Name: "sign", Help: signHelp, Properties: level.Properties{across, down, text}},
	Spawn: func(w *sim.World, t level.Thing) sim.ID {
		s := standSign(w, t)
		s.Position.Vec = num.V(t.X, t.Y).Sub(signSize.Scale(0.5))
		return s.ID
	},
	Describe: func(w *sim.World, id sim.ID) level.Thing {
		s, _ := archetypes.Signs.Find(w, id)
		centre := components.Box(s.Position, s.Size).Centre()
		return level.Thing{X: centre.X, Y: centre.Y, Text: s.Text.String()}
	},
}

func standSign(w *sim.World, t level.Thing) archetypes.Sign {
	s, _ := archetypes.Signs.Find(w, sign.Stand(w, t, signSize))
	s.Text, s.Side = components.TextOf(t.Text), t.Side
	return s
}
