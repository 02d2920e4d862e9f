package model

import (
	"slices"
	"sort"

	"tunecade/internal/pack"
)

// Heading is the Level of a chapter's own row.
const Heading = -1

// An Outline is a pack as rows: each chapter's heading, and then its levels.
type Outline struct {
	*pack.Pack
	Rows    []pack.Place
	Members []*pack.Member // its levels, in order
}

// OutlineOf lays out a pack.
func OutlineOf(p *pack.Pack) Outline {
	o := Outline{Pack: p, Members: p.Levels()}
	for i, c := range p.Chapters {
		for j := Heading; j < len(c.Levels); j++ {
			o.Rows = append(o.Rows, pack.Place{Chapter: i, Level: j})
		}
	}
	return o
}

// Row returns the row of a place, or -1.
func (o Outline) Row(at pack.Place) int { return slices.Index(o.Rows, at) }

// Before counts the levels above a row, which may be just past the last.
func (o Outline) Before(row int) int {
	if row >= len(o.Rows) {
		return len(o.Members)
	}
	at := o.Rows[row]
	if at.Level == Heading {
		return row - at.Chapter
	}
	return row - at.Chapter - 1
}

// After is the place for a level that is to come right below a row.
func After(row pack.Place) pack.Place { return pack.Place{Chapter: row.Chapter, Level: row.Level + 1} }

// Landing is where a row comes to be if it is dropped in the gap above another, which may be just past the last.
func (o Outline) Landing(from pack.Place, gap int) pack.Place {
	to := After(o.Rows[max(0, min(gap, len(o.Rows))-1)])
	switch {
	case from.Level == Heading && to.Chapter < from.Chapter && gap > 0:
		return pack.Place{Chapter: to.Chapter + 1, Level: Heading}
	case from.Level == Heading:
		to.Level = Heading
	case to.Chapter == from.Chapter && to.Level > from.Level:
		to.Level--
	}
	return to
}

// Step is where a row comes to be if it is moved by one: -1 for up, or 1 for down.
func (o Outline) Step(from pack.Place, by int) pack.Place {
	if from.Level == Heading {
		from.Chapter = max(0, min(from.Chapter+by, len(o.Chapters)-1))
		return from
	}
	if by < 0 {
		return o.Landing(from, o.Row(from)-1)
	}
	return o.Landing(from, o.Row(from)+2)
}

// Move returns the pack with a level, or a whole chapter, at another place.
func Move(p *pack.Pack, from, to pack.Place) (*pack.Pack, error) {
	if from.Level == Heading {
		return p.MoveChapter(from.Chapter, to.Chapter)
	}
	return p.MoveLevel(from, to)
}

// RowOfLevel returns the row of the level that has n others above it.
func (o Outline) RowOfLevel(n int) int {
	return sort.Search(len(o.Rows), func(row int) bool { return o.Before(row+1) > n })
}
