package workfile_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/things"
	"tunecade/livetune"
)

const dish = "\ufeff# A trap\r\ngame = 'Cellular'\r\ncell = [{x=1e1, y=2, radius=3}] # bait\r\n\r\n[[player]] # you\r\nx = 640.0\r\ny = 360"

func moveTo(doc *level.Document, i int, x float64) *level.Document {
	return doc.Change([]int{i}, func(t *level.Thing) { t.X = x })
}

func TestUndoingAnyEditsRestoresBothFilesByteForByte(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		d, presetDesk := newDesk(t, dish), newDesk(t, moon)
		presetDesk.history = d.history
		l, p := d.level(), presetDesk.preset()
		for range 30 {
			doc, i := l.Document(), r.IntN(len(l.Level().Things)+1)
			switch r.IntN(9) {
			case 0:
				l.Edit("delete", doc.Delete([]int{i}))
			case 1:
				added, err := doc.Add(things.Named("cell").New(), things.Named("player").New())
				d.must(err)
				l.Edit("place", added)
			case 2:
				renamed, err := doc.ChangeHeader(func(l *level.Level) { l.Name = fmt.Sprint(i) })
				d.must(err)
				l.Edit("rename", renamed)
			case 3:
				l.Edit("move", moveTo(doc, i, r.Float64()))
			case 4:
				d.set(p, []string{"jump.gravity", "cell.thrust"}[i%2], float64(500+i))
			case 5:
				[]func(){d.history.BeginDrag, d.history.EndDrag}[r.IntN(2)]()
			case 6:
				[]func() bool{d.history.Undo, d.history.Redo}[r.IntN(2)]()
			case 7:
				d.must(errors.Join(l.Save(), p.Save()))
			case 8:
				p.ResetAll()
			}
		}
		for d.history.Undo() {
		}
		d.must(errors.Join(l.Save(), p.Save()))
		d.wantFile(dish)
		presetDesk.wantFile(moon)
		d.must(errors.Join(l.Close(), p.Close()))
	}
}

func TestALevelChangedOnBothSidesWaitsForTheUser(t *testing.T) {
	theirs, mine := strings.Replace(dish, "360", "300", 1), strings.Replace(dish, "640.0", "5", 1)
	for keepMine, want := range map[bool]string{true: mine, false: theirs} {
		d := newDesk(t, dish)
		l := d.level()
		l.Edit("move", moveTo(l.Document(), 1, 5))
		d.write(theirs)
		if err := l.Save(); !errors.Is(err, livetune.ErrClash) || !l.Clashing() {
			t.Fatalf("got %v", err)
		}
		d.wantFile(theirs)
		l.Resolve(keepMine)
		d.must(l.Save())
		if d.wantFile(want); !keepMine && (!d.history.Undo() || string(l.Document().Text()) != mine) {
			t.Error("taking the file's version cannot be undone")
		}
	}
}

func TestAnOutsideCommentAndUnsavedEditsAreBothKept(t *testing.T) {
	const text = "game = 'cellular'\n\n[[player]]\nx = 1\ny = 1\n\n[[cell]]\nx = 2\ny = 2\nradius = 2\n"
	d := newDesk(t, text)
	l := d.level()
	add := func(x float64) {
		doc, err := l.Document().Add(level.Thing{Kind: "cell", X: x, Y: x, Radius: x})
		d.must(err)
		l.Edit("place", doc)
	}
	add(3)
	d.must(l.Save())
	l.Edit("edit", moveTo(moveTo(l.Document(), 0, 10), 2, 30).Delete([]int{1}))
	add(4)
	d.write("# Notes\n" + text + "\n[[cell]] # bait\nx = 3.0\ny = 3\nradius = 3\n")
	d.must(l.Save())
	d.wantFile("# Notes\ngame = 'cellular'\n\n[[player]]\nx = 10\ny = 1\n\n[[cell]] # bait\nx = 30\ny = 3\nradius = 3\n\n[[cell]]\nx = 4\ny = 4\nradius = 4\n")
}

func TestAnOutsideCommentStaysOnItsOwnThing(t *testing.T) {
	const text = "game = 'cellular'\n"
	d := newDesk(t, text)
	l := d.level()
	doc, err := l.Document().Add(level.Thing{Kind: "player", X: 1}, level.Thing{Kind: "player", X: 2})
	d.must(err)
	l.Edit("place", doc)
	d.must(l.Save())
	l.Edit("delete", doc.Delete([]int{0}))
	const first, second = "\n[[player]] # one\nx = 1\ny = 0\n", "\n[[player]] # two\nx = 2\ny = 0\n"
	d.write(text + first + second)
	d.must(l.Save())
	d.wantFile(text + second)
}

func TestANewLevelIsSavedUnderItsTitle(t *testing.T) {
	d := newDesk(t, dish)
	for _, c := range []struct{ title, want string }{
		{"Two Skies", "two-skies"}, {"Two skies!", "two-skies-2"}, {"Up / down, v1.2", "up-down-v1-2"},
		{"Thin ice", "thin-ice-2"}, {"Луна", "луна"}, {"?", "my-dish"}, {"", "my-dish-2"},
	} {
		blank := level.Level{Game: "cellular", Name: c.title}
		l, err := workfile.NewLevel(d.store, d.history, store.File{Entry: store.Entry{Name: "dish"}, Data: games.Levels.TOML(&blank)})
		d.must(err)
		d.must(errors.Join(l.Save(), l.Discard()))
		if l.Entry().Name != c.want {
			t.Errorf("%q was saved as %s", c.title, l.Entry().Path)
		}
	}
}

func TestADragThatBeganBeforeAReloadClashesWithIt(t *testing.T) {
	t.Parallel()
	d := newDesk(t, dish)
	l := d.level()
	grabbed := l.Document()
	d.write(strings.Replace(dish, "360", "300", 1))
	d.until(&l.File, "it reloads", func() bool { return l.Level().Things[1].Y == 300 })
	if l.Dirty() || l.Clashing() {
		t.Error("a plain reload left something to save")
	}
	if l.Edit("move", moveTo(grabbed, 1, 5)); !l.Clashing() {
		t.Error("the outside change was dropped unasked")
	}
}

func TestAnUnfinishedLevelComesBackFromItsDraft(t *testing.T) {
	d := newDesk(t, dish)
	l := d.level()
	l.Edit("delete", l.Document().Delete([]int{1}))
	want := string(l.Document().Text())
	d.must(l.Close())

	draft := d.orphans(1)[0]
	l, err := workfile.NewLevel(d.store, d.history, draft.Saved)
	d.must(err)
	d.must(errors.Join(l.Restore(draft), l.Save(), l.Close()))
	d.wantFile(want)
}

func BenchmarkLevel(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		big := level.Level{Game: "cellular"}
		for i := range count {
			big.Things = append(big.Things, level.Thing{Kind: "cell", X: float64(i), Y: 0.5 * float64(i), Radius: 9, VX: 4})
		}
		run := func(name string, each func(d *desk, l *workfile.Level, frame int)) {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				d := newDesk(b, string(games.Levels.TOML(&big)))
				l := d.level()
				d.history.BeginDrag()
				for frame := 1; b.Loop(); frame++ {
					each(d, l, frame)
				}
			})
		}
		run("open", func(d *desk, l *workfile.Level, _ int) {
			file, _, err := d.store.FindAny(d.path)
			d.must(errors.Join(err, l.Switch(file)))
		})
		run("drag", func(_ *desk, l *workfile.Level, frame int) {
			l.Edit("move", moveTo(l.Document(), count-1, float64(frame%2)))
			l.Poll()
			l.Level()
		})
		run("save", func(d *desk, l *workfile.Level, frame int) {
			l.Edit("move", moveTo(l.Document(), count-1, float64(frame%2)))
			d.must(l.Save())
		})
	}
}
