package model

import (
	"tunecade/internal/level"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A manner is how a kind of thing is handled, where that differs from the rest.
type manner struct {
	pull   float64 // px from which a surface draws it in; beyond that it hangs in the air
	hollow bool    // it is an area, and gives way to whatever is in it
	turns  bool    // its side is where it sends the runner, so it may stand on the other
	fresh  func(t *level.Thing, values *tuning.Tuning)
}

var manners = map[string]manner{
	level.PlatformKind: {},
	things.Spark.Name:  {},
	things.Spring.Name: {pull: 65},
	things.Portal.Name: {pull: 65, turns: true},
	things.Zone.Name:   {hollow: true, fresh: lowGravity},
	things.Sign.Name:   {pull: usualPull, fresh: func(t *level.Thing, _ *tuning.Tuning) { t.Text = "Press {jump} to jump" }},
}

const usualPull = 110 // px

func mannerOf(t *level.Thing) manner {
	if m, differs := manners[t.Kind]; differs {
		return m
	}
	return manner{pull: usualPull}
}

func lowGravity(t *level.Thing, values *tuning.Tuning) {
	gravity, lighter := tuning.Fields().Find("jump.gravity"), *values
	lighter.Jump.Gravity = gravity.Clamp(roundTo(values.Jump.Gravity/2, 10))
	t.Tuning = t.Tuning.With(*gravity, &lighter)
}
