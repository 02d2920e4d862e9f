package view

import (
	"image/color"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

func TestArcsPassWhereTheRunnerThenGoes(t *testing.T) {
	r := renderer(t)
	corridor := &level.Level{Game: games.InfinityRun.ID, Finish: 5000, Things: []level.Thing{
		{Kind: "platform", Width: 5000, Height: 140},
		{Kind: "platform", Width: 5000, Height: 70, Side: level.Ceiling},
	}}
	onArc := func(c color.RGBA) bool { return !differ(c, jumpColour) || !differ(c, flipColour) }
	for _, button := range []components.Buttons{components.Jump, components.Flip} {
		w := games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: corridor}.NewWorld()
		w.Step(sim.Inputs{})
		img := picture(r, w, Options{Fraction: 1, Overlays: Overlays{Arcs: true}})
		windowtest.Save(t, "arcs", img)
		transform, runner := Fit(img.Bounds(), *w.Camera), archetypes.Runners.In(w)[0]
		ticks := 0
		for w.Step(sim.Inputs{button}); !runner.Grounded; w.Step(sim.Inputs{button}) {
			ticks++
			if share(img, around(transform.ToScreen(runner.Feet()), 2), onArc) == 0 {
				t.Errorf("%d ticks after button %d the runner is at %v, off the arc", ticks, button, runner.Feet())
			}
		}
		if ticks < 20 {
			t.Errorf("button %d gave a flight of %d ticks", button, ticks)
		}
	}
}

func TestHitboxesAndVelocitiesAreToScale(t *testing.T) {
	r := renderer(t)
	w := course()
	runner := archetypes.SpawnRunner(w, 300, 140, level.Floor)
	plain := picture(r, w, still)
	boxed := picture(r, w, Options{Fraction: 1, Overlays: Overlays{Hitboxes: true}})
	if got := changes(plain, boxed); !near(got, runner.Box(), 3) {
		t.Errorf("the hitbox covers %v, want %v", got, runner.Box())
	}
	hurtEdge := runner.Position.Add(num.V(w.Tuning.Grace.HurtMargin*runner.Size.X, 30))
	if share(boxed, around(hurtEdge, 1), func(c color.RGBA) bool { return c.R > 200 && c.G > 200 && c.B < 60 }) == 0 {
		t.Errorf("no hurtbox at %v", hurtEdge)
	}
	from := runner.Box().Centre()
	got := changes(plain, picture(r, w, Options{Fraction: 1, Overlays: Overlays{Velocities: true}}))
	if !near(got, num.BoxAt(from, runner.Velocity.Scale(0.25)).Inset(num.V(0, -8)), 4) {
		t.Errorf("the arrow from %v for %v covers %v", from, runner.Velocity.Vec, got)
	}
}
