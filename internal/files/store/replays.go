package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/replay"
)

// MaxLatestReplays is how many ordinary runs are kept. The replay of a record stays for as long as the record stands.
const MaxLatestReplays = 20

const (
	replayFolder = "replays"
	replayClock  = "20060102-150405.000000"
	bestPrefix   = "best"
	latestPrefix = "run"
)

// replayName matches a name that the store gave: kind, time, board and game.
var replayName = regexp.MustCompile(`^(best|run)_(\d{8}-\d{6}\.\d{6})_([0-9a-f]{16})_(.+)\.replay$`)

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

// Score reads what the replay's run counts as on a board.
func (r Replay) Score(board Board) (Score, error) {
	data, err := ReadFile(r.Path, replay.MaxBytes)
	if err != nil {
		return Score{}, err
	}
	seed, result, err := replay.Peek(data)
	return ScoreOf(board, seed, result), err
}

// GhostBoard holds one replay a game: the best on the seed that the player last chose. It keeps
// the day's ghost after that run has dropped out of the latest.
func GhostBoard(game string) Board { return Board{Game: game, Level: "chosen seed"} }

// SaveLatest stores a recording as one of the latest runs, and drops the oldest of those.
func (s *Store) SaveLatest(board Board, data []byte) error {
	kept := 1
	return s.saveReplay(latestPrefix, board, data, func(r Replay) bool {
		if r.Best {
			return false
		}
		kept++
		return kept > MaxLatestReplays
	})
}

// SaveBest stores the recording of a record in place of its board's earlier ones. One that is better,
// or cannot be read and so may be better, stays.
func (s *Store) SaveBest(run Score, data []byte) error {
	return s.saveReplay(bestPrefix, run.Board, data, func(r Replay) bool {
		if !r.Best || !r.Of(run.Board) {
			return false
		}
		earlier, err := r.Score(run.Board)
		return err == nil && !earlier.Beats(run)
	})
}

// SaveGhost stores a recording as the one on its game's [GhostBoard].
func (s *Store) SaveGhost(game string, data []byte) error {
	board := GhostBoard(game)
	return s.saveReplay(bestPrefix, board, data, func(r Replay) bool { return r.Of(board) })
}

// saveReplay writes a replay and then asks of each older one, the newest first, whether it is displaced.
func (s *Store) saveReplay(prefix string, board Board, data []byte, displaced func(Replay) bool) error {
	older, when := s.Replays(), time.Now().Truncate(time.Microsecond)
	if len(older) > 0 && !when.After(older[0].Time) { // a coarse clock, or one that was set back
		when = older[0].Time.Add(time.Microsecond)
	}
	name := strings.Join([]string{prefix, when.UTC().Format(replayClock), board.fingerprint(), board.Game}, "_")
	path, err := s.path(replayFolder, name+replay.Suffix)
	if err != nil {
		return err
	}
	if err := WriteFile(path, data); err != nil {
		return err
	}
	for _, r := range older {
		if !displaced(r) {
			continue
		}
		if err := remove(r.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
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
		parts := replayName.FindStringSubmatch(name)
		if parts == nil {
			continue
		}
		prefix, board, game := parts[1], parts[3], parts[4]
		when, err := time.Parse(replayClock, parts[2])
		if err == nil && slices.ContainsFunc(games.Catalogue, func(g *games.Game) bool { return g.ID == game }) {
			replays = append(replays, Replay{filepath.Join(s.dir, replayFolder, name), game, when.Local(), prefix == bestPrefix, board})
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
