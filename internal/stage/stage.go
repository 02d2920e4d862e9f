// Package stage shows a session in any rectangle of a window: it feeds it the frame's time and the
// devices, and gives it its picture, sound and HUD. The game, its menu and the editor each have one.
package stage

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/files/store"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// Stage shows one session.
type Stage struct {
	Session *session.Session
	View    view.Options // the stage sets Fraction, ReducedMotion, Ghost and Best
	Record  Record
	// Scenery crops the picture to fill its rectangle, leaves out the HUD and the sound effects, and plays on under a dialog.
	Scenery bool

	rig       *Rig
	world     *sim.World // of the run that the previous frame showed
	jumps     int        // the session's, when the renderer was last cleared
	halted    bool       // no time passed on the previous frame
	pan       float64    // how far right of the camera a cropped dish is looking
	transform view.Transform
}

// Record is what is shown of the best run. The zero value shows nothing.
type Record struct {
	Best   store.Score // the one to beat
	Beaten bool        // by the run so far
	Ghost  *replay.Ghost
}

// New returns a stage that shows a session.
func New(rig *Rig, s *session.Session) *Stage { return &Stage{Session: s, rig: rig} }

// Frame runs the ticks that are due and shows the game in r.
func (s *Stage) Frame(u *ui.UI, r ui.Rect) {
	s.readDevices(u, r)
	fraction := s.advance(u)
	s.claimRenderer()

	shown, options := s.Session.Shown(), s.View
	options.Fraction, options.ReducedMotion = fraction, s.rig.Settings.ReducedMotion
	options.Ghost = s.Record.Ghost.At(s.world.Tick)
	if !s.Record.Best.Finished { // the finish has its own flag
		options.Best = s.Record.Best.Value
	}
	camera := shown.Camera
	if s.Scenery {
		camera = s.cropped(u, r, fraction)
		options.Camera = camera
	}
	s.transform = view.Fit(u.Pixels(r), *camera)
	u.Custom(r, func(dst *ebiten.Image) { s.rig.Renderer.Draw(dst, shown, options) })
	if !s.Scenery {
		u.Clip(r, func() { s.hud(u, r) })
		s.expose(u, options.Ghost != nil)
	}
}

func (s *Stage) readDevices(u *ui.UI, r ui.Rect) {
	devices, people := &s.rig.Devices, s.Session.People()
	if s.world != s.Session.World() { // the press that began this run is no move in it
		s.world, s.View.Selected = s.Session.World(), 0
		devices.Swallow()
	}
	if people == 0 {
		return
	}
	var used components.Buttons
	for _, control := range s.Session.Game().Controls {
		used |= control.Buttons
	}
	devices.Touch.Read(u, r, s.touchControls(u))
	devices.Read(u, used, people)
	if s.rig.blurred || devices.Unplugged {
		s.Session.Pause()
	}
}

func (s *Stage) advance(u *ui.UI) (fraction float64) {
	rig, game := s.rig, s.Session.Game()
	frame := session.Frame{Elapsed: u.Elapsed(), Assist: rig.Settings.Speed, People: &rig.Devices, Ticked: s.observe}
	covered := !s.Scenery && u.DialogOpen()
	if covered {
		frame.Elapsed = 0
	}
	moving := s.Session.Moving() && !covered
	if moving && s.halted {
		rig.Devices.DropTaps()
	}
	s.halted = !moving
	if moving {
		rig.speaker.SetMusic(game.Music, game.Intensity(s.world))
		rig.heard = true
	}
	return s.Session.Advance(frame)
}

func (s *Stage) observe() {
	s.claimRenderer()
	s.rig.Renderer.Observe(s.world)
	if !s.Scenery {
		s.rig.speaker.Hear(s.world)
	}
}

// claimRenderer clears the effects of another stage, or of the time before a jump.
func (s *Stage) claimRenderer() {
	if s.rig.showing != s || s.jumps != s.Session.Jumps() {
		s.rig.showing, s.jumps = s, s.Session.Jumps()
		s.rig.Renderer.Reset()
	}
}

// ToWorld is the place in the world under a point of the window, as last shown.
func (s *Stage) ToWorld(u *ui.UI, at ui.Point) ui.Point {
	return s.transform.ToWorld(at.Scale(u.Scale()))
}

// expose tells window tests how the run stands.
func (s *Stage) expose(u *ui.UI, ghost bool) {
	w := s.world
	u.Expose("ghost", map[bool]float64{true: 1}[ghost])
	u.Expose("tick", float64(w.Tick))
	u.Expose("score", w.Run.Score)
	u.Expose("seed", float64(s.Session.Spec().Seed))
	for _, p := range archetypes.Players.In(w) {
		u.Expose(fmt.Sprint("x", p.Seat+1), p.X)
		u.Expose(fmt.Sprint("y", p.Seat+1), p.Y)
		u.Expose(fmt.Sprint("buttons", p.Seat+1), float64(w.Inputs[p.Seat]))
	}
}
