package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/games"
	"tunecade/internal/replay"
)

// MaxLatestReplays is how many ordinary runs are kept. The replay of a record stays for as long as the record stands.
const MaxLatestReplays = 20

// Tries at levels are kept apart from those, and far longer, since a study of them needs the failures too.
// Past any of these limits the oldest go first, whatever came of them.
const (
	MaxTriesAtOne = 200 // level, under one preset
	MaxTries      = 3000
	MaxTriesKB    = 32 << 10
)

const (
	replayFolder = "replays"
	replayClock  = "20060102-150405.000000"
	bestPrefix   = "best"
	latestPrefix = "run"
	tryPrefix    = "try"
)

// A Replay is a stored recording, known by its file's name alone.
type Replay struct {
	Path string
	Game string
	Time time.Time
	Best bool // of its category; otherwise one of the latest runs
	Try  bool // at a level

	category string // a fingerprint
	kb       int    // the size of a try
	nth      int    // try in its category, so that [replay.Dropped] can tell what has gone
}

// Of reports whether the replay was recorded in the given category.
func (r Replay) Of(category Category) bool { return r.category == category.fingerprint() }

func (b Category) fingerprint() string {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q", b)
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Score reads what the replay's run counts as in a category.
func (r Replay) Score(category Category) (Score, error) {
	data, err := disk.ReadFile(r.Path, replay.MaxBytes)
	if err != nil {
		return Score{}, err
	}
	seed, result, err := replay.Peek(data)
	return ScoreOf(category, seed, result), err
}

// GhostCategory holds one replay a game: the best on the seed that the player last chose. It keeps
// the day's ghost after that run has dropped out of the latest.
func GhostCategory(game string) Category { return Category{Game: game, Level: "chosen seed"} }

// SaveLatest stores a recording as one of the latest runs or, if it is of a level, one of the tries, and drops the oldest of those.
func (s *Store) SaveLatest(category Category, data []byte) error {
	if category.Level != "" {
		return s.saveTry(category, data)
	}
	kept := 1
	return s.saveReplay(latestPrefix, category, data, func(r Replay) bool {
		if r.Best || r.Try {
			return false
		}
		kept++
		return kept > MaxLatestReplays
	})
}

func (s *Store) saveTry(category Category, data []byte) error {
	tries, kb := 1, kilobytes(data)
	atEach := map[string]int{category.fingerprint(): 1}
	return s.saveReplay(tryPrefix, category, data, func(r Replay) bool {
		if !r.Try {
			return false
		}
		atEach[r.category]++
		if atEach[r.category] > MaxTriesAtOne {
			return true
		}
		tries, kb = tries+1, kb+r.kb
		return tries > MaxTries || kb > MaxTriesKB
	})
}

// triesIn counts the tries that have been made in a category, going by the latest.
func triesIn(category Category, replays []Replay) (count int) {
	fingerprint := category.fingerprint()
	for _, r := range replays {
		if r.category == fingerprint {
			count = max(count, r.nth)
		}
	}
	return count
}

func kilobytes(data []byte) int { return len(data)>>10 + 1 }

// SaveBest stores the recording of a record in place of its category's earlier ones. One that is better,
// or cannot be read and so may be better, stays.
func (s *Store) SaveBest(run Score, data []byte) error {
	return s.saveReplay(bestPrefix, run.Category, data, func(r Replay) bool {
		if !r.Best || !r.Of(run.Category) {
			return false
		}
		earlier, err := r.Score(run.Category)
		return err == nil && !earlier.Beats(run)
	})
}

// SaveGhost stores a recording as the one on its game's [GhostCategory].
func (s *Store) SaveGhost(game string, data []byte) error {
	category := GhostCategory(game)
	return s.saveReplay(bestPrefix, category, data, func(r Replay) bool { return r.Of(category) })
}

// saveReplay writes a replay and then asks of each older one, the newest first, whether it is displaced.
func (s *Store) saveReplay(prefix string, category Category, data []byte, displaced func(Replay) bool) error {
	older, when := s.Replays(), time.Now().Truncate(time.Microsecond)
	if len(older) > 0 && !when.After(older[0].Time) { // a coarse clock, or one that was set back
		when = older[0].Time.Add(time.Microsecond)
	}
	name := strings.Join([]string{prefix, when.UTC().Format(replayClock), category.fingerprint(), category.Game}, "_")
	if prefix == tryPrefix {
		name += fmt.Sprintf("_%dk_%d", kilobytes(data), triesIn(category, older)+1)
	}
	path, err := s.path(replayFolder, name+replay.Suffix)
	if err != nil {
		return err
	}
	if err := disk.WriteFile(path, data); err != nil {
		return err
	}
	for _, r := range older {
		if !displaced(r) {
			continue
		}
		if err := disk.Remove(r.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return disk.Failure("remove", r.Path, err)
		}
	}
	return nil
}

// Replays lists the stored replays, the newest first. A file that the user has
// renamed is not listed, and so is never removed.
func (s *Store) Replays() []Replay { return s.replays("") }

// replays lists those whose names have a prefix.
func (s *Store) replays(prefix string) (replays []Replay) {
	folder := filepath.Join(s.dir, replayFolder) + string(filepath.Separator)
	for _, name := range s.names(replayFolder) {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		if r, ours := replayNamed(name); ours {
			r.Path = folder + name
			replays = append(replays, r)
		}
	}
	slices.Reverse(replays) // by name, each kind is nearly in order
	slices.SortStableFunc(replays, func(a, b Replay) int { return b.Time.Compare(a.Time) })
	return replays
}

// replayNamed reads a name that the store gave: kind, time, category, game and, for a try, its size and number.
// There may be thousands at each retry, which is too many for a regular expression in a browser.
func replayNamed(name string) (r Replay, ours bool) {
	stem, isReplay := strings.CutSuffix(name, replay.Suffix)
	parts := strings.Split(stem, "_")
	switch {
	case !isReplay:
		return r, false
	case len(parts) == 6 && parts[0] == tryPrefix:
		kb, sizeErr := strconv.ParseUint(strings.TrimSuffix(parts[4], "k"), 10, 16)
		nth, err := strconv.ParseUint(parts[5], 10, 31)
		r.Try, r.kb, r.nth, ours = true, int(kb), int(nth), sizeErr == nil && err == nil
	case len(parts) == 4:
		r.Best = parts[0] == bestPrefix
		ours = r.Best || parts[0] == latestPrefix
	}
	if !ours {
		return r, false
	}
	when, err := time.Parse(replayClock, parts[1])
	r.Time, r.category, r.Game = when.Local(), parts[2], parts[3]
	isGame := slices.ContainsFunc(games.Catalogue, func(g *games.Game) bool { return g.ID == r.Game })
	return r, err == nil && isGame && len(r.category) == 16 && strings.Trim(r.category, "0123456789abcdef") == ""
}

// ReadReplay reads a replay file, wherever it is.
func ReadReplay(path string) (*replay.Recording, error) {
	data, err := disk.ReadFile(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	rec, err := replay.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rec, nil
}
