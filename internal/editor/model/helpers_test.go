package model

import (
	"slices"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/livetune"
	"tunecade/tuning"
)

// Two floors and a ceiling, with spikes on the first.
const course = "# Notes\r\ngame = 'infinity-run'\r\nfinish = 2_800\r\n\r\n" +
	"[[platform]] # run-up\r\nx = 0\r\nwidth = 1400.0\r\nheight = 140\r\n\r\n" +
	"[[spikes]]\r\nx = 700 # first\r\nelevation = 140\r\nwidth = 70\r\n\r\n" +
	"[[platform]]\r\nx = 1540\r\nwidth = 1400\r\nheight = 210\r\n\r\n" +
	"[[platform]]\r\nx = 1050\r\nwidth = 700\r\nheight = 70\r\nside = \"ceiling\""

const dish = `game = "cellular"
player = [{x = 640, y = 360}] # the middle

[[cell]]
x = 200
y = 200
radius = 20 # a threat

[[cell]]
x = 400
y = 200
radius = 10
vx = 30
`

func open(t testing.TB, text string) *Workspace {
	t.Helper()
	file, err := workfile.NewLevel(store.At(t.TempDir()), &livetune.History{}, store.File{Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	return New(file, tuning.Default())
}

func at(x, y float64) Cursor { return Cursor{At: num.V(x, y), Reach: 9} }

func (ws *Workspace) dragBetween(from, to Cursor) {
	_ = ws.Press(from)
	ws.DragTo(Cursor{At: from.At.Lerp(to.At, 0.5)})
	ws.DragTo(to)
	ws.Release()
}

func (ws *Workspace) click(c Cursor) {
	_ = ws.Press(c)
	ws.Release()
}

func wantThing(t *testing.T, ws *Workspace, i int, want level.Thing) {
	t.Helper()
	got := ws.Level().Things[i]
	if got.Line = 0; got != want {
		t.Fatalf("thing %d is\n%+v, want\n%+v", i, got, want)
	}
}

func wantSelection(t *testing.T, ws *Workspace, want ...int) {
	t.Helper()
	if !slices.Equal(ws.Selection(), want) {
		t.Fatalf("the selection is %v, want %v", ws.Selection(), want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
