// Package stage is a running game in any rectangle of a window: the loop, the
// devices or bots that drive it, the picture, the sound and the HUD. The game,
// its menu, the replay viewer and the editor each show one.
package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/tuning"
)

// Stage plays or watches one recorded run at a time.
type Stage struct {
	Spec   games.Spec               // what [Stage.Restart] starts
	Bots   [components.Seats]string // a bot's name gives it the seat
	Paused bool
	Speed  float64      // share of full speed, on top of the player's own setting
	View   view.Options // the stage sets Fraction, ReducedMotion and Ghost
	Ghost  *replay.Ghost
	Record Record
	// Scenery crops the picture to fill its rectangle, leaves out the HUD and the sound effects, and plays on under a dialog.
	Scenery bool

	rig       *Rig
	run       *replay.Run
	watching  bool
	seats     []sim.Controller
	seated    [components.Seats]string // the Bots that seats was made for
	clock     clock
	seeking   bool // the playhead is still on its way to goal
	goal      int
	halted    bool    // no time passed on the previous frame
	countdown float64 // seconds before a run that was taken over goes on
	pan       float64 // how far right of the camera a cropped dish is looking
	slowed    bool
	assisted  bool
	transform view.Transform
	aside     *Stage // as things stood before [Stage.Watch]
}

// New starts a run.
func New(rig *Rig, spec games.Spec) *Stage {
	return &Stage{Spec: spec, Speed: 1, rig: rig, run: replay.Record(spec)}
}

// Watch starts a replay.
func Watch(rig *Rig, rec *replay.Recording) *Stage {
	return &Stage{Spec: rec.Spec, Speed: 1, rig: rig, run: replay.Watch(rec), watching: true}
}

// Run is the run on the stage, until the next restart.
func (s *Stage) Run() *replay.Run { return s.run }

// World is the run's world. Only read it.
func (s *Stage) World() *sim.World { return s.run.World() }

// Game is the game being played.
func (s *Stage) Game() *games.Game { return s.run.Spec().Game }

// Watching reports whether the stage is playing back a replay.
func (s *Stage) Watching() bool { return s.watching }

// Slowed reports whether any of the run was stepped, or played at a Speed other than 1.
func (s *Stage) Slowed() bool { return s.slowed }

// Assisted reports whether any of the run was played under the player's own speed setting.
func (s *Stage) Assisted() bool { return s.assisted }

// Retune puts other values in force from the next tick that is played, and in every restart.
func (s *Stage) Retune(t *tuning.Tuning) {
	s.Spec.Tuning = t
	s.run.Retune(t)
	if s.aside != nil {
		s.aside.Retune(t)
	}
}

// Restart begins a new run of Spec, in place of the present one and any that was set aside.
func (s *Stage) Restart() {
	s.run, s.watching, s.slowed, s.assisted, s.countdown = replay.Record(s.Spec), false, false, false, 0
	s.View.Selected, s.seeking, s.aside = 0, false, nil
	s.rig.Devices.Swallow()
	s.jumped()
}

// Seek pauses at a recorded tick. Unpausing plays on from there. In a replay that has just been opened,
// getting to a far tick takes several frames.
func (s *Stage) Seek(tick int) {
	s.Paused, s.goal, s.seeking = true, tick, !s.run.Approach(tick)
	s.jumped()
}

// jumped forgets all that assumed one tick would follow another.
func (s *Stage) jumped() { s.seats, s.rig.showing = nil, nil }

// TakeOver turns what is shown into the player's own run from the playhead on, after a moment to get ready.
func (s *Stage) TakeOver() {
	const readyTime = 1.2 // seconds
	s.run.FollowTrail()
	s.jumped()
	s.watching, s.Paused, s.countdown = false, false, readyTime
}

// Ended reports whether the run is over, with no trail on which it goes on.
func (s *Stage) Ended() bool { return s.World().Over() && (s.watching || s.run.Shown().Over()) }

// TogglePause pauses, or plays on: after a death too, if the trail shows that the player would live.
func (s *Stage) TogglePause() {
	if s.World().Over() && !s.Ended() {
		s.TakeOver()
		return
	}
	s.Paused = !s.Paused
}

// Step pauses and runs one tick.
func (s *Stage) Step() {
	s.Paused, s.slowed = true, true
	s.tick()
}

// Frame runs the ticks that are due and shows the game in r.
func (s *Stage) Frame(u *ui.UI, r ui.Rect) {
	rig, w := s.rig, s.World()
	if people := s.people(); people > 0 {
		rig.Devices.Touch.Read(u, r, s.touchControls(u))
		rig.Devices.Read(u, s.usedButtons(), people)
		s.Paused = s.Paused || !w.Over() && (rig.blurred || rig.Devices.Unplugged)
	}
	options := s.View
	options.Fraction, options.ReducedMotion = s.advance(u), rig.Settings.ReducedMotion
	options.Ghost = s.Ghost.At(w.Tick)
	s.claimRenderer()

	if s.Scenery {
		options.Camera = s.cropped(u, r, options.Fraction)
	}
	shown := s.run.Shown()
	camera := shown.Camera
	if options.Camera != nil {
		camera = options.Camera
	}
	s.transform = view.Fit(u.Pixels(r), *camera)
	u.Custom(r, func(dst *ebiten.Image) { rig.Renderer.Draw(dst, shown, options) })
	if !s.Scenery {
		u.Clip(r, func() { s.hud(u, r) })
		s.expose(u, options.Ghost != nil)
	}
}

// ToWorld is the place in the world under a point of the window, as last shown.
func (s *Stage) ToWorld(u *ui.UI, at ui.Point) ui.Point {
	return s.transform.ToWorld(at.Scale(u.Scale()))
}

func (s *Stage) claimRenderer() {
	if s.rig.showing != s {
		s.rig.showing = s
		s.rig.Renderer.Reset()
	}
}
