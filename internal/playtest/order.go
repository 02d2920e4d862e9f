package playtest

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"
	"sync"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

// An order is a batch as a [Crew] is sent it: this as one line of JSON, and then any level as TOML.
// It passes only between copies of one program, and so needs no version.
type order struct {
	Game       string
	Seed       uint64
	Start      float64
	Changes    []string // from the default tuning with the level's own values in
	Bot        string
	Profile    *profile.Profile
	Runs       int
	MaxSeconds float64
}

// A wholeRow is a row with what reports leave out. The answer to an order is a list of them, in JSON.
type wholeRow struct {
	Row   Row
	Place Place
	Fate  components.Cause
}

// order asks the crew for the batch's rows.
func (b Batch) order(ctx context.Context) (rows []Row, err error) {
	s := b.Spec
	changes, levelText := written.of(s)
	line, err := json.Marshal(order{s.Game.ID, s.Seed, s.Start, changes, b.Bot, b.Profile, b.Runs, b.MaxSeconds})
	if err != nil {
		return nil, err
	}
	answer, err := b.crew.Fill(ctx, bytes.Join([][]byte{line, levelText}, []byte("\n")))
	if err != nil {
		return nil, err
	}
	var whole []wholeRow
	err = json.Unmarshal(answer, &whole)
	for _, w := range whole {
		w.Row.Place, w.Row.Fate = w.Place, w.Fate
		rows = append(rows, w.Row)
	}
	return rows, err
}

// written spares the frames from writing the same level and tuning for order after order.
var written specText

type specText struct {
	mu        sync.Mutex
	level     *level.Level
	levelText []byte
	tuning    *tuning.Tuning
	changes   []string
}

func (t *specText) of(s games.Spec) (changes []string, levelText []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.Level != t.level {
		t.level, t.levelText, t.tuning = s.Level, nil, nil
	}
	if s.Level != nil && t.levelText == nil {
		t.levelText = games.Levels.TOML(s.Level)
	}
	if s.Tuning != t.tuning {
		t.tuning = s.Tuning
		t.changes = s.Level.Tune(s.Tuning).Changes(s.Level.Tune(tuning.Default()))
	}
	return t.changes, t.levelText
}

// A Clerk fills orders, one at a time. It keeps the latest level and the tunings that went with it, because
// bots remember their way through a course only for as long as those are in use. Its zero value is ready.
type Clerk struct {
	levelText string
	level     *level.Level
	tunings   map[string]*tuning.Tuning // by their changes
}

// Fill plays an order, and returns the answer. It asks often whether that is still wanted.
func (c *Clerk) Fill(data []byte, wanted func() bool) ([]byte, error) {
	b, err := c.read(data)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	b.Jobs = 1
	b.pause = func() {
		if !wanted() {
			cancel()
		}
	}
	rows, err := b.Run(ctx)
	if err != nil {
		return nil, err
	}
	var whole []wholeRow
	for _, row := range rows {
		whole = append(whole, wholeRow{row, row.Place, row.Fate})
	}
	return json.Marshal(whole)
}

func (c *Clerk) read(data []byte) (Batch, error) {
	line, levelText, _ := bytes.Cut(data, []byte("\n"))
	var o order
	if err := json.Unmarshal(line, &o); err != nil {
		return Batch{}, err
	}
	game, err := games.Find(o.Game)
	if err != nil {
		return Batch{}, err
	}
	if err := c.readLevel(levelText); err != nil {
		return Batch{}, err
	}
	values, err := c.tuningWith(o.Changes)
	spec := games.Spec{Game: game, Seed: o.Seed, Tuning: values, Level: c.level, Start: o.Start}
	return Batch{Spec: spec, Bot: o.Bot, Profile: o.Profile, Runs: o.Runs, MaxSeconds: o.MaxSeconds}, err
}

func (c *Clerk) readLevel(text []byte) error {
	if string(text) == c.levelText {
		return nil
	}
	*c = Clerk{}
	if len(text) == 0 {
		return nil
	}
	l, err := games.Levels.ReadUpTo(replay.MaxBytes, "the level", text)
	if err == nil {
		c.levelText, c.level = string(text), l
	}
	return err
}

func (c *Clerk) tuningWith(changes []string) (*tuning.Tuning, error) {
	const mostKept = 256 // a ranking plays fewer
	key := strings.Join(changes, "\n")
	if kept := c.tunings[key]; kept != nil {
		return kept, nil
	}
	if c.tunings == nil || len(c.tunings) == mostKept {
		c.tunings = map[string]*tuning.Tuning{}
	}
	values, err := c.level.Tune(tuning.Default()).With(changes...)
	c.tunings[key] = values
	return values, err
}
