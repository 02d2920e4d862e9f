package editor

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest/study"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/tuning"
)

// people is the recorded runs that are laid over a level.
type people struct {
	model.People
	crowd    model.Crowd
	hidden   bool
	nextLook float64 // s until the user's own runs are looked for again: the game may be open too
	told     int     // how many of the skipped files have been named
	ofPack   int     // how many of the pack's replays have been added
}

// layOver shows the replays at some paths over the level that is open, or over each of a pack's. It reports whether they were refused.
func (e *Editor) layOver(u *ui.UI, paths ...string) (refused bool) {
	sources, err := study.Files(paths...)
	warn(u, err)
	return err != nil || e.laySources(u, sources)
}

// laySources is [Editor.layOver] for replays that are kept anywhere.
func (e *Editor) laySources(u *ui.UI, sources []study.Source) (refused bool) {
	s, ok := e.screen.(*levelScreen)
	switch {
	case e.pack != nil:
		e.pack.replays = append(e.pack.replays, sources...)
		u.Notify("Took " + count(len(sources), "replay") + ". Each level of the pack shows its own")
	case ok:
		s.people.Add(sources, false, s.kinship(nil))
	default:
		u.Warn("Open a level or a pack first, and replays of it can be laid over it")
		return true
	}
	if ok {
		s.people.hidden = false
	}
	return false
}

// kinship knows a version of the level by its contents or, for a stored run, by the file that it was played from.
func (s *levelScreen) kinship(stored []store.Replay) model.Kinship {
	files, entry, edited := s.services.Store, s.workspace.File.Entry(), s.workspace.Level()
	return func(path string, l *level.Level) bool {
		if model.Resembles(edited, l) {
			return true
		}
		i := slices.IndexFunc(stored, func(r store.Replay) bool { return r.Path == path })
		if i < 0 {
			return false
		}
		category := store.Category{Game: l.Game, Level: entry.Name}
		if !entry.Builtin() {
			category.Level = files.FirstName(entry) + store.Stamp(games.Levels.Checksum(l))
		}
		presets := tuning.BuiltinNames()
		scores, _ := files.Scores() // without them, only runs under a built-in preset are known
		for _, score := range scores {
			presets = append(presets, score.Preset)
		}
		return slices.ContainsFunc(presets, func(preset string) bool {
			category.Preset = preset
			return stored[i].Of(category)
		})
	}
}

// gatherPeople takes in the runs that have been read, and names those that were skipped.
func (s *levelScreen) gatherPeople(u *ui.UI) {
	const lookEvery, mostNamed = 2, 3 // s; files
	p, ws := &s.people, s.workspace
	if s.pack != nil && p.ofPack < len(s.pack.replays) {
		p.AddShared(s.pack.replays[p.ofPack:], s.kinship(nil))
		p.ofPack = len(s.pack.replays)
	}
	p.nextLook -= u.Elapsed()
	if p.nextLook <= 0 {
		p.nextLook = lookEvery
		stored := s.services.Store.Replays()
		var sources []study.Source
		for _, r := range slices.Backward(stored) {
			if r.Game == ws.Level().Game {
				sources = append(sources, study.File(r.Path))
			}
		}
		p.Add(sources, true, s.kinship(stored))
	}
	p.crowd = p.Poll(games.Spec{Game: ws.Game(), Tuning: ws.Tuning, Level: ws.Level()})
	if p.crowd.Pending == 0 && p.told < len(p.crowd.Skipped) {
		u.Warn("These replays were skipped:\n" + listed(p.crowd.Skipped[p.told:], mostNamed))
		p.told = len(p.crowd.Skipped)
	}
	u.Expose("recorded runs", float64(len(p.crowd.Present)))
	u.Expose("earlier runs", float64(len(p.crowd.Earlier)))
}

func listed(lines []string, most int) string {
	text := strings.Join(lines[:min(len(lines), most)], "\n")
	if len(lines) > most {
		text += fmt.Sprintf("\nand %d more", len(lines)-most)
	}
	return text
}

// peoplesPaths is as many of the latest paths as can be drawn in a frame. Those of an earlier version are dotted and grey.
func (s *levelScreen) peoplesPaths() (paths []view.Path) {
	room := 6000 // points
	add := func(visits []model.Visit, line view.Path) {
		for _, v := range slices.Backward(visits) {
			if room <= 0 || s.people.hidden {
				return
			}
			line.Points, line.End = v.Path, view.NoMark
			if v.Fatal {
				line.End = view.Cross
			}
			for _, piece := range s.backdrop.pieces(line) {
				paths, room = append(paths, piece), room-len(piece.Points)-1
			}
		}
	}
	add(s.people.crowd.Present, view.Path{Colour: ui.Info.Alpha(0.6)})
	add(s.people.crowd.Earlier, view.Path{Colour: ui.Muted.Alpha(0.6), Dotted: true})
	slices.Reverse(paths)
	return paths
}

// peoplesFigures cuts a line off r for each sort of recorded run that there is.
func (s *levelScreen) peoplesFigures(u *ui.UI, r *ui.Rect) {
	crowd := s.people.crowd
	line := func(count int, colour ui.Colour, text, tip string) {
		if count == 0 {
			return
		}
		row := r.CutTop(19)
		u.Text(row, text, ui.Style{Size: 12, Colour: colour})
		if u.Pointing(row) {
			u.Tooltip(row, tip)
		}
	}
	won := 0
	for _, v := range crowd.Present {
		if v.Won() {
			won++
		}
	}
	line(len(crowd.Present), ui.Info, fmt.Sprintf("Recorded runs: %d, of which %d won", len(crowd.Present), won), "Drawn in blue. R hides them")
	line(len(crowd.Earlier), ui.Muted, fmt.Sprintf("Runs of another version: %d", len(crowd.Earlier)), "Drawn in grey dots, and counted in no figure")
	line(len(crowd.Skipped), ui.Accent, fmt.Sprintf("Replays skipped: %d", len(crowd.Skipped)), listed(crowd.Skipped, 10))
	line(crowd.Pending, ui.Faint, fmt.Sprintf("Replays to read: %d", crowd.Pending), "")
}
