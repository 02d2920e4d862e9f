package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tunecade/internal/replay"
)

// How many replays are kept. Past these, the oldest go.
const (
	MaxLatestReplays = 20
	MaxBestReplays   = 100
)

const (
	replayFolder = "replays"
	replayClock  = "20060102-150405.000000"
	bestPrefix   = "best"
	latestPrefix = "run"
)

// A Replay is a stored recording, known by its file's name alone.
type Replay struct {
	Path string
	Game string
	Time time.Time
	Best bool // of its board; otherwise one of the latest runs

	board string // a fingerprint
}

// Of reports whether the replay was recorded on the given board.
func (r Replay) Of(board Board) bool { return r.board == board.fingerprint() }

func (b Board) fingerprint() string {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q", b)
	return fmt.Sprintf("%016x", hash.Sum64())
}

// SaveReplay stores a recording as one of the latest runs or, if best is set,
// in place of its board's best. It returns the file's path.
func (s *Store) SaveReplay(board Board, best bool, data []byte) (string, error) {
	prefix := latestPrefix
	if best {
		prefix = bestPrefix
	}
	older, when := s.Replays(), time.Now().Truncate(time.Microsecond)
	if len(older) > 0 && !when.After(older[0].Time) { // a coarse clock, or one that was set back
		when = older[0].Time.Add(time.Microsecond)
	}
	name := strings.Join([]string{prefix, when.UTC().Format(replayClock), board.fingerprint(), fileName(board.Game)}, "_")
	path, err := s.path(replayFolder, name+replay.Suffix)
	if err == nil {
		err = WriteFile(path, data)
	}
	if err != nil {
		return "", err
	}
	return path, pruneReplays(older, board, best)
}

// pruneReplays removes those of the older replays that a new one displaces.
func pruneReplays(older []Replay, board Board, best bool) error {
	room := MaxLatestReplays - 1
	if best {
		room = MaxBestReplays - 1
	}
	for _, r := range older {
		if r.Best != best {
			continue
		}
		if beaten := best && r.Of(board); !beaten && room > 0 {
			room--
		} else if err := remove(r.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fileError("remove", r.Path, err)
		}
	}
	return nil
}

// Replays lists the stored replays, the newest first. A file that the user has
// renamed is not listed, and so is never removed.
func (s *Store) Replays() []Replay {
	var replays []Replay
	for _, name := range s.names(replayFolder) {
		stem, isReplay := strings.CutSuffix(name, replay.Suffix)
		parts := strings.SplitN(stem, "_", 4)
		if !isReplay || len(parts) != 4 || parts[0] != bestPrefix && parts[0] != latestPrefix {
			continue
		}
		if when, err := time.Parse(replayClock, parts[1]); err == nil {
			replays = append(replays, Replay{filepath.Join(s.dir, replayFolder, name), parts[3], when.Local(), parts[0] == bestPrefix, parts[2]})
		}
	}
	slices.SortStableFunc(replays, func(a, b Replay) int { return b.Time.Compare(a.Time) })
	return replays
}

// ReadReplay reads a replay file, wherever it is.
func ReadReplay(path string) (*replay.Recording, error) {
	data, err := ReadFile(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	rec, err := replay.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rec, nil
}
