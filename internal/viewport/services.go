package viewport

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/input"
	"tunecade/internal/sound"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// Services are what every viewport in a program shares: the renderer, the speaker, the devices and the player's settings.
type Services struct {
	Store    *store.Store
	Renderer *view.Renderer
	Devices  input.Devices
	// Settings are in force at once. [Services.ChangeSettings] also saves them.
	Settings store.Settings
	// Silenced mutes this run of the program, and leaves the settings alone.
	Silenced bool
	// RunsLogged counts the runs that this program has put in the store's log, so that a reader knows when to look again.
	RunsLogged int

	thumbnails thumbnails

	speaker  *sound.Speaker
	showing  *Viewport // whose effects the renderer holds
	heard    bool      // a viewport chose the music on the latest frame
	focused  bool
	blurred  bool                    // the window lost the focus on this frame
	problems []string                // to show on the next frame
	refusal  string                  // the notice that something could not be stored
	unsaved  []func(*store.Settings) // changes that are in force, and still to be stored
}

// NewServices reads the settings. A program may call it once.
func NewServices(files *store.Store) (*Services, error) {
	renderer, err := view.New()
	if err != nil {
		return nil, err
	}
	s := &Services{Store: files, Renderer: renderer}
	s.thumbnails.images = map[subject]*thumbnail{}
	s.Settings, err = files.Settings()
	s.Report(err)
	s.Devices.Bindings = input.NewBindings(s.Settings.Keys)
	renderer.KeysOf = s.Devices.KeysOf
	return s, nil
}

// Frame looks after the devices. Call it at the top of every frame.
func (s *Services) Frame(u *ui.UI) {
	s.blurred = s.focused && !ebiten.IsFocused()
	s.focused = ebiten.IsFocused()
	s.Devices.Plug(u)
	s.Renderer.LegibleSize = u.Legible(0) * u.Scale()
	s.thumbnails.nextFrame()
	if s.speaker == nil { // only once there is a window, since looking for a device can be noisy
		s.speaker = sound.Open()
	}
	set := s.Settings
	s.speaker.SetVolume(set.Volume*set.Music, set.Volume*set.Effects, s.Muted())
	s.speaker.SetPaused(!s.heard)
	s.heard = false
	if notice := s.speaker.Notice(); notice != "" && !s.Muted() {
		u.Notify(notice)
	}
	for _, problem := range s.problems {
		u.Warn(problem)
	}
	s.problems = nil
}

// Muted reports whether all sound is off.
func (s *Services) Muted() bool { return s.Silenced || s.Settings.Mute }

// ChangeSettings alters the settings and saves them. If they cannot be saved it says why, and the change still holds.
// Keys that another window has bound come into force here too.
func (s *Services) ChangeSettings(change func(*store.Settings)) {
	change(&s.Settings)
	s.unsaved = append(s.unsaved, change)
	stored, err := s.Store.UpdateSettings(func(settings *store.Settings) {
		for _, change := range s.unsaved {
			change(settings)
		}
	})
	if err == nil {
		s.Settings.Keys, s.unsaved = stored.Keys, nil
	}
	s.Devices.Bindings = input.NewBindings(s.Settings.Keys)
	s.ReportUnsaved(err)
}

// Report has err, if any, shown as a warning on the next frame. A browser's refusal
// to store things would come after every run, so it is shown once.
func (s *Services) Report(err error) {
	switch {
	case err == nil:
	case !errors.Is(err, disk.ErrBrowser):
		s.problems = append(s.problems, err.Error())
	case s.refusal == "":
		s.refusal = "Scores, settings and replays will not be kept: " + disk.ErrBrowser.Error()
		s.problems = append(s.problems, s.refusal)
	}
}

// ReportUnsaved is [Services.Report] for what the program stores unasked. One cause can fail many
// writes, so all get the same short notice, which is shown only once at a time.
func (s *Services) ReportUnsaved(err error) {
	_, damaged := errors.AsType[*store.DamagedError](err)
	if err == nil || damaged || errors.Is(err, tomlfile.ErrNewer) || errors.Is(err, disk.ErrBrowser) {
		s.Report(err)
		return
	}
	s.refusal = cmp.Or(s.refusal, fmt.Sprintf("Scores, settings or replays cannot be saved: %v", firstCause(err)))
	s.problems = append(s.problems, s.refusal)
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
