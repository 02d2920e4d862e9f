// Package viewport shows a session in any rectangle of a window: it feeds it the frame's time and the
// devices, and gives it its picture, sound and HUD. The game, its menu and the editor each have one.
package viewport

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/sound"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// Viewport shows one session.
type Viewport struct {
	Session *session.Session
	View    view.Options // the viewport sets Fraction, ReducedMotion, Ghost and what concerns the best
	Record  Record
	Title   string // of the level, where its own name will not do
	// Scenery crops the picture to fill its rectangle, leaves out the HUD, signs and the sound effects, and plays on under a dialog.
	Scenery bool
	// Brief keeps the HUD to one row of readings, for a small picture.
	Brief bool
	// Corner is the width that the readings leave to the host, at the top right.
	Corner float64

	services   *Services
	world      *sim.World // of the run that the previous frame showed
	jumps      int        // the session's, when the renderer was last cleared
	halted     bool       // no time passed on the previous frame
	pan        float64    // how far right of the camera a cropped dish is looking
	picture    ui.Rect
	underHUD   ui.Rect
	underWords ui.Rect
	transform  view.Transform
	goal       games.Goal // as it last stood with a figure
	goalTick   int
}

// Record is what is shown of the best run. The zero value shows nothing.
type Record struct {
	Best   store.Score // the one to beat
	Beaten bool        // by the run so far
	Ghost  *replay.Ghost
}

// New returns a viewport that shows a session.
func New(services *Services, s *session.Session) *Viewport {
	return &Viewport{Session: s, services: services}
}

// Frame runs the ticks that are due and shows the game in r.
func (v *Viewport) Frame(u *ui.UI, r ui.Rect) {
	v.readDevices(u, r)
	fraction := v.advance(u)
	v.claimRenderer()
	if v.Session.Watching() && !v.Scenery && !u.Compact() {
		v.keyStrip(u, &r)
	}

	shown, options := v.Session.Shown(), v.View
	options.Fraction, options.ReducedMotion = fraction, v.services.Settings.ReducedMotion
	options.Ghost = v.Record.Ghost.At(v.world.Tick)
	if !v.Record.Best.Finished { // the finish has its own flag
		options.Best, options.BestBeaten = v.Record.Best.Value, v.Record.Beaten
	}
	camera := shown.Camera
	if v.Scenery {
		camera = v.cropped(u, r, fraction)
		options.Camera, options.Unsigned = camera, true
	}
	picture := v.pictureIn(u, r)
	if picture != r {
		u.Fill(r, 0, ui.Surface.Mix(ui.Raised, 0.4))
	}
	v.picture = picture
	v.transform = view.Fit(u.Pixels(picture), *camera)
	u.Custom(picture, func(dst *ebiten.Image) { v.services.Renderer.Draw(dst, shown, options) })
	if !v.Scenery {
		u.Clip(r, func() { v.hud(u, r, picture) })
		v.expose(u, options.Ghost != nil)
		u.Expose("picture bottom", picture.Bottom())
	}
}

func (v *Viewport) readDevices(u *ui.UI, r ui.Rect) {
	devices, people := &v.services.Devices, v.Session.People()
	if v.world != v.Session.World() { // the press that began this run is no move in it
		v.world, v.View.Selected = v.Session.World(), 0
		devices.Swallow()
	}
	if people == 0 {
		return
	}
	devices.Touch.Read(u, r, v.touchControls(u))
	devices.Read(u, v.Session.Game().ControlsIn(v.world), people)
	if v.services.blurred || devices.Unplugged {
		v.Session.Pause()
	}
}

func (v *Viewport) advance(u *ui.UI) (fraction float64) {
	services, game := v.services, v.Session.Game()
	frame := session.Frame{Elapsed: u.Elapsed(), Assist: services.Settings.Speed, People: &services.Devices, Ticked: v.observe}
	covered := !v.Scenery && u.DialogOpen()
	if covered {
		frame.Elapsed = 0
	}
	moving := v.Session.Moving() && !covered
	if moving && v.halted {
		services.Devices.DropTaps()
	}
	v.halted = !moving
	if moving {
		services.speaker.SetMusic(sound.Track(game.Music, v.world), game.Intensity(v.world))
		services.heard = true
	}
	return v.Session.Advance(frame)
}

func (v *Viewport) observe() {
	v.claimRenderer()
	v.services.Renderer.Observe(v.world)
	if !v.Scenery {
		v.services.speaker.Hear(v.world)
	}
}

// claimRenderer clears the effects of another viewport, or of the time before a jump.
func (v *Viewport) claimRenderer() {
	if v.services.showing != v || v.jumps != v.Session.Jumps() {
		v.services.showing, v.jumps = v, v.Session.Jumps()
		v.services.Renderer.Reset()
	}
}

// ToWorld is the place in the world under a point of the window, as last shown.
func (v *Viewport) ToWorld(u *ui.UI, at ui.Point) ui.Point {
	return v.transform.ToWorld(at.Scale(u.Scale()))
}

// expose tells window tests how the run stands.
func (v *Viewport) expose(u *ui.UI, ghost bool) {
	w := v.world
	u.Expose("ghost", map[bool]float64{true: 1}[ghost])
	u.Expose("tick", float64(w.Tick))
	u.Expose("score", w.Run.Score)
	u.Expose("seed", float64(v.Session.Spec().Seed))
	for _, p := range archetypes.Players.In(w) {
		u.Expose(fmt.Sprint("x", p.Seat+1), p.X)
		u.Expose(fmt.Sprint("y", p.Seat+1), p.Y)
		u.Expose(fmt.Sprint("buttons", p.Seat+1), float64(w.Inputs[p.Seat]))
	}
}
