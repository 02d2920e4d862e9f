package level_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/schema"
	"tunecade/internal/things"
)

const (
	course = "game = 'infinity-run'\n[[platform]]\nx = 0\nwidth = 1400\nheight = 140\n"
	dish   = "game = 'cellular'\n[[player]]\nx = 640\ny = 360\n"
)

// placed drops the lines, and the order between kinds, which depend on the spelling.
func placed(l *level.Level) level.Level {
	bare := *l
	bare.Things = slices.Clone(l.Things)
	for i := range bare.Things {
		bare.Things[i].Line = 0
	}
	slices.SortStableFunc(bare.Things, func(a, b level.Thing) int { return strings.Compare(a.Kind, b.Kind) })
	return bare
}

func TestThingsAreReadAsWrittenAndInOrder(t *testing.T) {
	l, err := games.Levels.Read("l", []byte("Finish = 2400.0\n"+course+"[[spikes]]\nx = 9\nelevation = 140\nwidth = 70\n"+
		"[[PLATFORM]]\nx = 5\nwidth = 6\nheight = 7\nside = 'Ceiling'\ncrumbles = true"))
	want := &level.Level{Game: "infinity-run", Finish: 2400, Things: []level.Thing{
		{Kind: "platform", Line: 3, Width: 1400, Height: 140},
		{Kind: "spikes", Line: 7, X: 9, Elevation: 140, Width: 70},
		{Kind: "platform", Line: 11, X: 5, Width: 6, Height: 7, Side: level.Ceiling, Crumbles: true},
	}}
	if !reflect.DeepEqual(l, want) {
		t.Errorf("got %+v, %v", l, err)
	}
}

func TestRefusalsNameTheLineOnce(t *testing.T) {
	for text, want := range map[string]string{
		"[[cell]]\nx = 1":                                        "1: a level starts with its game",
		"\ngame = 'pong'":                                        `2: game must be one of "cellular", `,
		"format = 3\n" + course:                                  "1: format 3 is newer",
		"\ngame = 'infinity-run'":                                "2: a course needs at least one [[platform]]",
		strings.Replace(dish, "lar", "lar-duel", 1):              "1: a level for cellular-duel needs 2 [[player]], and this has 1",
		dish + "[[player]]\nx = 1\ny = 1":                        "5: this [[player]] is one too many",
		dish + "[[platform]]":                                    "5: platform has no place in a level for cellular",
		"finish = 5\n" + dish:                                    "1: finish has no place",
		dish + "[[cel]]":                                         `5: unknown key "cel"; did you mean "cell"?`,
		dish + "[[cell]]\nx = 1\ny = 1":                          "5: this cell needs a line such as radius = 20",
		dish + "[[cell]]\nx = 1\ny = 1\nradius = 2,5":            "8: a number cannot hold a comma",
		dish + "[[cell]]\nx = 1\ny = 1\nradius = -2":             "8: radius must be a number from 0.5 to",
		"finish = '900'\n" + course:                              "1: finish must be a number from 1 to 10000000 px, with no quotes",
		course + "sid = 'floor'":                                 `6: unknown key "sid"; did you mean "side"?`,
		course + "side = 'roof'":                                 `6: side must be one of "floor", "ceiling", not the text "roof"`,
		course + "finish = 900":                                  `6: unknown key "finish" for a platform; the level's own finish belongs at the top`,
		strings.Replace(course, "[[platform]]", "[platform]", 1): "2: platform must be written as a [[platform]] heading",
		dish + strings.Repeat("[[cell]]\n", level.MaxThings):     "5: cell is too many: a level may hold at most 100000",
	} {
		if _, err := games.Levels.Read("l", []byte(text)); !strings.HasPrefix(fmt.Sprint(err), "l:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.90q: got %v, want only %q", text, err, want)
		}
	}
}

func TestALevelIsToldFromAPresetEvenWhenBroken(t *testing.T) {
	for text, want := range map[string]bool{
		dish: true, "GAME = 'x'\n[[oops": true, "game = “cellular”\n[[cell]]": true,
		"[cell]\nthrust = 1": false, "# game = 'cellular'\n[jump]": false, "": false,
	} {
		if games.Levels.Is([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestEveryPropertyOfEveryKindSurvivesWriting(t *testing.T) {
	for _, needs := range games.Levels {
		l := &level.Level{Game: needs.Game, Name: "\"\n[[cell]] 月"}
		for _, kind := range needs.Sort.Kinds {
			full := kind.New()
			for _, p := range kind.Properties {
				if p.Kind == schema.TextKind {
					p.SetText(&full, l.Name)
				} else {
					p.SetNumber(&full, p.Max)
				}
			}
			l.Things = append(l.Things, kind.New(), full)
		}
		if doc, err := games.Levels.Parse("l", games.Levels.TOML(l)); err != nil || !reflect.DeepEqual(placed(doc.Level()), placed(l)) {
			t.Errorf("%v:\n%s", err, games.Levels.TOML(l))
		}
	}
}

// Records are filed under a checksum of this text.
func TestAFreshFileIsSpeltAsIn011(t *testing.T) {
	l := level.Level{Game: "cellular", Name: "a\tb\r\n\x1b\u0085\\t\"月", Width: 900, Things: []level.Thing{{Kind: "cell", X: 1234567.5, Radius: 9, Behaviour: level.Hunt}}}
	const want = `format = 1
game = "cellular"
name = "a\u0009b\u000D\n\u001B\u0085\\t\"月"
width = 900

[[cell]]
x = 1234567.5
y = 0
radius = 9
behaviour = "hunt"
`
	if got := string(games.Levels.TOML(&l)); got != want {
		t.Errorf("got\n%s", got)
	}
}

var kinds = slices.Concat(things.Course.Kinds, things.Dish.Kinds)
