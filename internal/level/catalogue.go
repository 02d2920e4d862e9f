package level

import (
	"fmt"
	"slices"

	"tunecade/internal/schema"
)

// A Catalogue lists the games that have levels. Reading and writing a level both need one.
type Catalogue []Needs

// Needs is what one game asks of its levels.
type Needs struct {
	Game    string // its ID
	Sort    *Sort
	Players int  // how many [[player]] tables, in a sort that has them
	Goals   bool // its levels may have the [GoalKeys]
}

// A Sort is a family of levels, such as courses. A level can move between the games of its sort.
type Sort struct {
	Noun  string
	Keys  []string // of [Level], that it may have besides its name, description and par
	Kinds []*Kind
	Blank Level // the least that can be played, with no game
}

// Kind returns the sort's kind of thing with a name, or nil.
func (s *Sort) Kind(name string) *Kind {
	for _, kind := range s.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

// Fields lists the keys that a level of the sort may have at its top, besides its format and its game.
func (s *Sort) Fields() (fields schema.Fields[Level]) {
	for _, key := range slices.Concat([]string{"name", "description"}, s.Keys, []string{"par"}) {
		fields = append(fields, *levelFields.Find(key))
	}
	return fields
}

// Of returns what a game needs. For a game that is not listed, the sort is nil.
func (c Catalogue) Of(game string) Needs {
	i := slices.IndexFunc(c, func(n Needs) bool { return n.Game == game })
	if i < 0 {
		return Needs{}
	}
	return c[i]
}

// kind returns a kind of thing from any sort, or nil.
func (c Catalogue) kind(name string) *Kind {
	for _, needs := range c {
		if kind := needs.Sort.Kind(name); kind != nil {
			return kind
		}
	}
	return nil
}

// Lacks says why a level's game cannot start on it, or returns "". thing is
// the index of the thing at fault, or -1 if there is none.
func (c Catalogue) Lacks(l *Level) (thing int, lack string) {
	if _, lack := c.GoalLacks(l); lack != "" {
		return -1, lack
	}
	return c.startLacks(l)
}

func (c Catalogue) startLacks(l *Level) (thing int, lack string) {
	needs, players := c.Of(l.Game), 0
	for i, t := range l.Things {
		if !t.IsPlayer() {
			continue
		}
		players++
		if players > needs.Players {
			return i, fmt.Sprintf("this [[player]] is one too many: %s takes %d", l.Game, needs.Players)
		}
	}
	if needs.Sort.Kind(PlayerKind) != nil && players < needs.Players {
		return -1, fmt.Sprintf("a level for %s needs %d [[player]], and this has %d", l.Game, needs.Players, players)
	}
	if needs.Sort.Kind(PlatformKind) != nil && l.Start() < 0 {
		return -1, "a " + needs.Sort.Noun + " needs at least one [[platform]] to start on"
	}
	return -1, ""
}
