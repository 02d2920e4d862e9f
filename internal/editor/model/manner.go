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
	fresh  func(*level.Thing, *Workspace)
}

var manners = map[string]manner{
	level.PlatformKind:  {},
	things.Spark.Name:   {},
	things.Spring.Name:  {pull: 65},
	things.Portal.Name:  {pull: 65, turns: true},
	things.Zone.Name:    {hollow: true, fresh: lowGravity},
	things.Sign.Name:    {pull: usualPull, fresh: firstLesson},
	things.Current.Name: {hollow: true, fresh: func(t *level.Thing, _ *Workspace) { t.AX = usualPush }},
}

const (
	usualPull = 110 // px
	usualPush = 200 // px/s²
)

func mannerOf(t *level.Thing) manner {
	if m, differs := manners[t.Kind]; differs {
		return m
	}
	return manner{pull: usualPull}
}

func firstLesson(t *level.Thing, ws *Workspace) {
	t.Text = "Press {jump} to jump"
	if ws.Sort() == things.Dish {
		t.Text = "Press {dash} to dash"
	}
}

func lowGravity(t *level.Thing, ws *Workspace) {
	gravity, lighter := tuning.Fields().Find("jump.gravity"), *ws.Tuning
	lighter.Jump.Gravity = gravity.Clamp(roundTo(lighter.Jump.Gravity/2, 10))
	t.Tuning = t.Tuning.With(*gravity, &lighter)
}
