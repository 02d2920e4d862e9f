package stage

import (
	"cmp"
	"errors"
	"fmt"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/sound"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// Rig is what every stage in a program shares: the renderer, the speaker, the devices and the player's settings.
type Rig struct {
	Store    *store.Store
	Renderer *view.Renderer
	Devices  input.Devices
	// Settings are in force at once. [Rig.Change] also saves them.
	Settings store.Settings
	// Silenced mutes this run of the program, and leaves the settings alone.
	Silenced bool

	speaker  *sound.Speaker
	showing  *Stage // whose effects the renderer holds
	heard    bool   // a stage chose the music on the latest frame
	focused  bool
	blurred  bool                    // the window lost the focus on this frame
	problems []string                // to show on the next frame
	refusal  string                  // the notice that something could not be stored
	unsaved  []func(*store.Settings) // changes that are in force, and still to be stored
}

// NewRig reads the settings. A program may call it once.
func NewRig(s *store.Store) (*Rig, error) {
	renderer, err := view.New()
	if err != nil {
		return nil, err
	}
	r := &Rig{Store: s, Renderer: renderer}
	r.Settings, err = s.Settings()
	r.Report(err)
	r.Devices.Bindings = input.NewBindings(r.Settings.Keys)
	return r, nil
}

// Frame looks after the devices. Call it at the top of every frame.
func (r *Rig) Frame(u *ui.UI) {
	r.blurred = r.focused && !ebiten.IsFocused()
	r.focused = ebiten.IsFocused()
	r.Devices.Plug(u)
	if r.speaker == nil { // only once there is a window, since looking for a device can be noisy
		r.speaker = sound.Open()
	}
	set := r.Settings
	r.speaker.SetVolume(set.Volume*set.Music, set.Volume*set.Effects, r.Muted())
	r.speaker.SetPaused(!r.heard)
	r.heard = false
	if notice := r.speaker.Notice(); notice != "" && !r.Muted() {
		u.Notify(notice)
	}
	for _, problem := range r.problems {
		u.Warn(problem)
	}
	r.problems = nil
}

// Muted reports whether all sound is off.
func (r *Rig) Muted() bool { return r.Silenced || r.Settings.Mute }

// Change alters the settings and saves them. If they cannot be saved it says why, and the change still holds.
// Keys that another window has bound come into force here too.
func (r *Rig) Change(change func(*store.Settings)) {
	change(&r.Settings)
	r.unsaved = append(r.unsaved, change)
	stored, err := r.Store.UpdateSettings(func(s *store.Settings) {
		for _, change := range r.unsaved {
			change(s)
		}
	})
	if err == nil {
		r.Settings.Keys, r.unsaved = stored.Keys, nil
	}
	r.Devices.Bindings = input.NewBindings(r.Settings.Keys)
	r.ReportUnsaved(err)
}

// Report has err, if any, shown as a warning on the next frame. A browser's refusal
// to store things would come after every run, so it is shown once.
func (r *Rig) Report(err error) {
	switch {
	case err == nil:
	case !errors.Is(err, store.ErrBrowser):
		r.problems = append(r.problems, err.Error())
	case r.refusal == "":
		r.refusal = "Scores, settings and replays will not be kept: " + store.ErrBrowser.Error()
		r.problems = append(r.problems, r.refusal)
	}
}

// ReportUnsaved is [Rig.Report] for what the program stores unasked. One cause can fail many
// writes, so all get the same short notice, which is shown only once at a time.
func (r *Rig) ReportUnsaved(err error) {
	_, damaged := errors.AsType[*store.DamagedError](err)
	if err == nil || damaged || errors.Is(err, tomlfile.ErrNewer) || errors.Is(err, store.ErrBrowser) {
		r.Report(err)
		return
	}
	r.refusal = cmp.Or(r.refusal, fmt.Sprintf("Scores, settings or replays cannot be saved: %v", firstCause(err)))
	r.problems = append(r.problems, r.refusal)
}

// firstCause is the error at the bottom of err, which names no file.
func firstCause(err error) error {
	switch wrapper := err.(type) { //nolint:errorlint // it goes down one step at a time
	case interface{ Unwrap() error }:
		return firstCause(wrapper.Unwrap())
	case interface{ Unwrap() []error }:
		return firstCause(wrapper.Unwrap()[0])
	}
	return err
}

// Shortcut reports a press of a plain letter, unless the player has bound its key to a move.
func (r *Rig) Shortcut(u *ui.UI, letter rune) bool {
	return u.Shortcut(ui.Plain, letter) && !r.Devices.Bindings.Uses(string(unicode.ToUpper(letter)))
}
