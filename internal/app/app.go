// Package app is the program that a player sees: its menus, the level map, the games, the records and the replay viewer.
package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
)

// Options say how the program starts. With no Game, Level, Pack or Replay it starts at the menu.
type Options struct {
	Game   string
	Preset string
	Level  string
	Pack   string   // whose map to open or, with Level, in which to find that
	Seed   *uint64  // nil for a new one each run
	Set    []string // such as "jump.velocity=900"
	Start  float64  // the time or the level to start at
	Replay string
	Link   string // a whole address, or what follows its #
	Site   []byte // the zipped pack that a site opens straight into
	Mute   bool
	Page   Page // nil on the desktop
}

// App is the whole program: what outlasts a screen, and the way from one screen to the next. Its Frame is what [ui.Run] calls.
type App struct {
	services *viewport.Services
	page     Page            // nil on the desktop
	values   *session.Values // the preset chosen in the menu
	chosen   store.Entry     // the same, when it was last remembered or was set for this run alone
	chosenAt time.Time
	choice   choice
	company  company
	records  *records
	library  *library
	tuner    *tuningPanel

	menu     *menu
	levelMap *levelMap   // nil unless it is on the screen
	game     *gameScreen // the same

	toEdit  shelved // what the editor's page is to open
	shared  address
	opening string         // the link to follow on the first frame
	linked  bool           // the choice and the preset's overrides came from a link
	asking  *workfile.File // whose unsaved edits a dialog is asking about
	started bool
	done    bool
}

// New reads what the options name. Anything wrong with them is an error before a window opens.
func New(s *store.Store, o Options) (*App, error) {
	if o.Pack != "" && o.Level != "" {
		o.Level, o.Pack = store.MemberRef(o.Pack, o.Level), ""
	}
	c, err := newChoice(s, o)
	if err != nil {
		return nil, err
	}
	named, err := namedPack(s, o)
	if err != nil {
		return nil, err
	}
	a := &App{page: o.Page, choice: c, opening: fragmentOf(o.Link)}
	a.library = newLibrary(s, named, o.Preset != "")
	if len(o.Set) == 0 { // there is nothing to lay over the pack's preset, so it can wait for a level to be played
		named = store.Pack{}
	}
	var notice error
	if _, has := named.PlayedWith(); o.Preset == "" && !has {
		o.Preset, notice = s.ChosenPreset()
	}
	a.values, err = session.OpenValuesFor(s, &livetune.History{}, o.Preset, named)
	if err != nil {
		return nil, err
	}
	if err := a.start(s, o); err != nil {
		return nil, errors.Join(err, a.values.Discard())
	}
	a.services.Report(notice)
	a.notePreset()
	return a, nil
}

// namedPack is the pack that the options name, or that holds their level. It may be zero.
func namedPack(s *store.Store, o Options) (store.Pack, error) {
	switch {
	case o.Pack != "":
		return s.Pack(o.Pack)
	case o.Level != "":
		file, err := s.Find(store.Levels, o.Level)
		return file.Pack, err
	}
	return store.Pack{}, nil
}

func (a *App) start(s *store.Store, o Options) error {
	err := a.values.OverrideWith("--set", o.Set...)
	if err != nil {
		return err
	}
	if err := a.choice.spec(a.values).Check(); err != nil {
		return err
	}
	a.services, err = viewport.NewServices(s)
	if err != nil {
		return err
	}
	a.services.Silenced = o.Mute
	a.records, a.tuner = &records{services: a.services}, newTuner(a.services, a.values)
	a.menu = a.newMenu()
	ebiten.SetFullscreen(a.services.Settings.Fullscreen && a.page == nil) // a browser allows it only after a gesture
	if a.page != nil {
		a.page.Listen(a.pageHidden, a.pageClosing)
	}

	switch {
	case o.Replay != "":
		rec, err := store.ReadReplay(o.Replay)
		if err != nil {
			return err
		}
		return a.watch(rec)
	case o.Pack != "":
		a.openMap(a.library.named, -1)
	case o.Site != nil:
		return a.openSitePack(o.Site)
	case o.Game != "" || o.Level != "":
		a.play()
	}
	return nil
}

// Frame shows one frame.
func (a *App) Frame(u *ui.UI) error {
	a.services.Frame(u)
	a.company.frame(u)
	a.watchFiles(u)
	if a.opening != "" {
		a.follow(u, a.opening)
		a.opening = ""
	}
	if a.page != nil {
		a.pageFrame(u)
	}
	switch {
	case a.game != nil:
		a.game.frame(u)
	case a.levelMap != nil:
		a.levelMap.frame(u)
	default:
		a.menu.frame(u)
	}
	if a.game == nil || !a.tuner.open {
		a.tuner.ShowProblems(u, a.valuesInPlay())
	}
	for _, file := range u.Dropped() {
		if err := a.openDropped(u, file); err != nil {
			u.Warn(fmt.Sprintf("%s: %v", file.Name, err))
		}
	}
	settings{a.services}.shortcuts(u)
	if u.Closing() {
		a.quit(u)
	}
	a.rememberPreset()
	if a.done {
		return ui.ErrQuit
	}
	return nil
}

// valuesInPlay is the menu's preset, unless a replay or a pack has brought its own.
func (a *App) valuesInPlay() *session.Values {
	if a.game == nil {
		return a.values
	}
	return a.game.session.Values()
}

// watchFiles looks after the presets' files, on every screen.
func (a *App) watchFiles(u *ui.UI) {
	if !a.started {
		a.started = true
		tuner.OfferDrafts(u, a.services.Store, a.restoreDraft, store.Presets)
	}
	if !u.DialogOpen() {
		a.asking = nil
	}
	a.pollLevel()
	tuner.Poll(u, &a.values.File)
	if values := a.valuesInPlay(); values != a.values {
		tuner.Poll(u, &values.File)
	}
}

// rememberPreset stores any new choice of preset, wherever it was made. A new name is no new choice.
func (a *App) rememberPreset() {
	entry, files := a.values.Entry(), a.services.Store
	if entry == a.chosen {
		return
	}
	if entry != files.Follow(a.chosen, a.chosenAt) {
		a.services.ReportUnsaved(files.ChoosePreset(entry))
	}
	a.notePreset()
}

// notePreset takes the open preset as no news, so that it is not remembered.
func (a *App) notePreset() { a.chosen, a.chosenAt = a.values.Entry(), time.Now() }

func (a *App) restoreDraft(draft store.Orphan) error {
	if err := a.values.Restore(draft); err != nil {
		return err
	}
	if a.game != nil && a.valuesInPlay() == a.values {
		a.game.retry(true)
	}
	a.tuner.open = true
	return nil
}

func (a *App) keepRun() {
	if a.game != nil {
		a.game.race.keepRun()
	}
}

// Close keeps any run in progress, and any unsaved edits as a draft unless the user chose to drop them.
func (a *App) Close() (err error) {
	a.keepRun()
	values := a.valuesInPlay()
	if values.Level() != nil {
		err = values.Level().Close()
	}
	if values != a.values {
		err = errors.Join(err, values.Close())
	}
	if a.done {
		return errors.Join(err, a.values.Discard())
	}
	return errors.Join(err, a.values.Close())
}
