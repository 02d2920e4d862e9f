package level_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/schema"
	"tunecade/internal/things"
)

func parse(t *testing.T, text string) *level.Document {
	t.Helper()
	doc, err := games.Levels.Parse("l", []byte(text))
	if err != nil {
		t.Fatalf("%v:\n%s", err, text)
	}
	return doc
}

func TestEditsKeepCommentsAndOrder(t *testing.T) {
	doc := parse(t, `# A trap
game = "cellular"
name = "Old" # working title

[[cell]] # bait
Radius = 1e1
x = 1 # px
y = 2

# the doomed one
[[cell]]
x = 3
y = 4
radius = 5

[[player]]
x = 5
y = 6
radius = 20
`)
	doc = doc.Change([]int{0}, func(c *level.Thing) { c.X, c.VX = 100, math.Inf(1) })
	doc = doc.Change([]int{2, 99}, func(p *level.Thing) { p.Radius = 0 }).Delete([]int{1})
	doc, errAdd := doc.Add(level.Thing{Kind: "cell", X: 7, Y: 8, Radius: 9, Behaviour: level.Flee})
	doc, errHeader := doc.ChangeHeader(func(l *level.Level) { l.Name, l.Width = "New", 2000 })
	want := `# A trap
game = "cellular"
name = "New" # working title
width = 2000

[[cell]] # bait
Radius = 1e1
x = 100 # px
y = 2
vx = 10000

# the doomed one

[[player]]
x = 5
y = 6

[[cell]]
x = 7
y = 8
radius = 9
behaviour = "flee"
`
	if got := string(doc.Text()); got != want || errAdd != nil || errHeader != nil {
		t.Errorf("%v, %v:\n%s", errAdd, errHeader, got)
	}
}

func TestEditsThatNoFileCouldHoldAreRefused(t *testing.T) {
	doc := parse(t, dish)
	if _, err := doc.Add(level.Thing{Kind: "platform"}); err == nil {
		t.Error("a dish took a platform")
	}
	for i, edit := range []func(*level.Level){
		func(l *level.Level) { l.Game = "infinity-run" }, func(l *level.Level) { l.Finish = 5 }, func(l *level.Level) { l.Width = math.NaN() },
	} {
		if _, err := doc.ChangeHeader(edit); err == nil {
			t.Errorf("edit %d was accepted", i)
		}
	}
}

func randomEdit(t *testing.T, r *rand.Rand, doc *level.Document) *level.Document {
	t.Helper()
	l := doc.Level()
	scramble := func(thing *level.Thing) {
		for _, p := range things.Named(thing.Kind).Properties {
			if p.Kind == schema.TextKind {
				p.SetText(thing, strings.Repeat("月\"\n", r.IntN(50)))
				continue
			}
			p.SetNumber(thing, []float64{p.Number(thing), p.Number(thing), p.Fresh, p.Max, p.Min + r.Float64()*(p.Max-p.Min)}[r.IntN(5)])
		}
	}
	some := r.Perm(len(l.Things))[:r.IntN(len(l.Things)+1)]
	var err error
	switch kind := kinds[r.IntN(len(kinds))]; r.IntN(6) {
	case 0:
		doc = doc.Delete(some)
	case 1:
		doc, err = doc.ChangeHeader(func(l *level.Level) {
			l.Name, l.Description = strings.Repeat("月", r.IntN(2)), strings.Repeat("\"", r.IntN(2))
		})
	case 2:
		if thing := kind.New(); doc.Sort().Kind(kind.Name) != nil {
			scramble(&thing)
			doc, err = doc.Add(thing, kind.New())
		}
	case 3:
		if len(some) > 0 {
			doc, err = doc.Promote(some[0])
		}
	case 4:
		slices.Sort(some)
		back, _, ok := doc.Delete(some).PutBack(doc, some)
		if !ok || !back.Equal(doc) {
			t.Fatalf("things %v were not put back:\n%s", some, doc.Text())
		}
	default:
		doc = doc.Change(some, scramble)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// FuzzEdits reads anything, and checks that random edits to what it accepts read back.
func FuzzEdits(f *testing.F) {
	for _, text := range []string{
		"name = 'x'\n" + course + "side = 'floor'\n\n# next\n[[saw]]\nx = 1\nelevation = 2\nradius = 3 # r\n[[platform]]\nx = 1\nwidth = 2\nheight = 3",
		"\ufeff" + strings.ReplaceAll(dish+"radius = 9\n\n[[ 'Cell' ]]\n  x = 1\n  y = 2\n  radius = 3\n", "\n", "\r\n"),
		"cell = [{x=1,y=2,radius=3},{x=1,y=2,radius=3,vx=4}]\ngame = 'cellular'\nplayer = [{radius=9,x=1,y=2}]\nname = 'last'",
		"game = 'cellular'\ncell = []\nplayer = [ # all\n  { x = 1, y = 2, radius = 9 }, # one\n  {\n x = 1,\n y = 2,\n radius = 9\n }\n]\n",
	} {
		for seed := range uint64(50) {
			f.Add(text, seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		doc, err := games.Levels.Parse("l", []byte(text))
		if err != nil {
			return
		}
		r := rand.New(rand.NewPCG(seed, 0))
		for range 8 {
			doc = randomEdit(t, r, doc)
			if got, want := placed(parse(t, string(doc.Text())).Level()), placed(doc.Level()); !reflect.DeepEqual(got, want) {
				t.Fatalf("%q became\n%s\nwant %+v", text, doc.Text(), want)
			}
		}
	})
}
