package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"text/tabwriter"
	"unicode"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/playtest"
)

// checkedPack is what `check --json` prints of a pack, besides its levels among the others.
type checkedPack struct {
	Name   string      `json:"name"`
	Title  string      `json:"title"`
	Preset string      `json:"preset"`
	Levels []packLevel `json:"levels"`
}

type packLevel struct {
	Name    string `json:"name"` // as --level takes it
	ID      string `json:"id"`
	Chapter string `json:"chapter"`
	// Difficulty is the share of the model players' runs that do not finish. It is null where a lone player cannot win.
	Difficulty *float64 `json:"difficulty"`

	file    string
	checked checkedLevel
}

// checkPack checks each level that can be read, under the pack's preset, and then shows how the difficulty goes.
func (c checkCommand) checkPack(ctx context.Context, files *store.Store, ref string, found *checked) error {
	p, err := files.Pack(ref)
	if p.Pack == nil || p.PresetFile != nil && p.PresetFile.Problem != nil {
		return err
	}
	summary := checkedPack{Name: ref, Title: p.Name, Preset: c.Values.presetName(p), Levels: []packLevel{}}
	members, problems := c.membersOf(ctx, files, p)
	err = errors.Join(err, problems)
	go c.searchAhead(ctx, members)
	for _, m := range members {
		if ctx.Err() != nil {
			break
		}
		before := len(found.Levels)
		err = errors.Join(err, c.checkLevel(ctx, m.check, found))
		if len(found.Levels) > before {
			l := found.Levels[before]
			summary.Levels = append(summary.Levels, packLevel{l.Name, m.ID(), m.chapter, difficulty(m.Member, l), m.Name(), l})
		}
	}
	found.Packs = append(found.Packs, summary)
	if c.JSON || len(summary.Levels) == 0 {
		return err
	}
	return errors.Join(err, summary.print())
}

// A member is a level of a pack that is to be checked.
type member struct {
	*pack.Member
	chapter string
	check   levelCheck
}

func (c checkCommand) membersOf(ctx context.Context, files *store.Store, p store.Pack) (members []member, problems error) {
	for _, chapter := range p.Chapters {
		for _, m := range chapter.Levels {
			if m.Problem != nil {
				continue
			}
			t, err := c.Values.in(files, p, m.Level)
			if err != nil {
				problems = errors.Join(problems, err)
				continue
			}
			members = append(members, member{m, chapter.Name, newLevelCheck(ctx, p.Level(m).Ref(), m.Level, t)})
		}
	}
	return members, problems
}

// searchAhead works out the verdicts of the levels to come. Each takes only one core, and would leave the others idle.
func (c checkCommand) searchAhead(ctx context.Context, members []member) {
	if c.Jobs == 1 {
		return
	}
	// Any error is kept with the result, and is reported in its turn.
	_, _ = playtest.Workers{Jobs: c.Jobs}.Each(ctx, len(members), func(i int, _ func() error) error {
		_, err := members[i].check.result()
		return err
	})
}

func difficulty(m *pack.Member, l checkedLevel) *float64 {
	game, err := games.Find(l.Game)
	if err != nil || !playtest.Winnable(games.Spec{Game: game, Level: m.Level}) {
		return nil
	}
	lost := 0.0
	for _, bot := range playtest.ModelPlayers {
		if l.Runs[bot] == 0 { // it was interrupted
			return nil
		}
		lost += 1 - l.Wins[bot]
	}
	return new(math.Round(1000*lost/float64(len(playtest.ModelPlayers))) / 1000)
}

// print shows each level's finish rates and difficulty, and the step to that from the level before.
func (p checkedPack) print() error {
	const barLength = 20
	var text strings.Builder
	fmt.Fprintf(&text, "chapter\tlevel\tverdict\t%s\tdifficulty\tstep\n", strings.Join(playtest.ModelPlayers[:], "\t"))
	var before packLevel
	var last *float64
	for _, l := range p.Levels {
		if l.Chapter != before.Chapter {
			text.WriteString(printable(l.Chapter))
		}
		fmt.Fprintf(&text, "\t%s\t%s", printable(l.file), l.checked.Verdict)
		before = l
		if l.Difficulty == nil {
			text.WriteString(strings.Repeat("\t   -", len(playtest.ModelPlayers)+1) + "\t\n")
			continue
		}
		for _, bot := range playtest.ModelPlayers {
			fmt.Fprintf(&text, "\t%3.0f%%", 100*l.checked.Wins[bot])
		}
		percent := math.Round(100 * *l.Difficulty)
		bar := int(math.Round(barLength * *l.Difficulty))
		fmt.Fprintf(&text, "\t%3.0f%% %s%s\t", percent, strings.Repeat("#", bar), strings.Repeat(".", barLength-bar))
		if last != nil {
			fmt.Fprintf(&text, "%+4.0f", percent-*last)
		}
		text.WriteString("\n")
		last = &percent
	}
	fmt.Printf("\n%s, with the preset %s: how often each bot finishes, and the share of their runs that do not\n\n",
		printable(cmp.Or(p.Title, p.Name)), printable(p.Preset))
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := table.Write([]byte(text.String()))
	return errors.Join(err, table.Flush())
}

// printable keeps a pack's own words from steering the terminal or the table.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}
