package model

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

const duel = "game = 'cellular-duel'\n\n[[player]] # blue\nx = 200\ny = 200\n\n[[player]] # red\nx = 800\ny = 200\n"

func wantText(t *testing.T, b *Board, want string) {
	t.Helper()
	if got := string(b.File.Document().Text()); got != want {
		t.Fatalf("the file would be\n%s\nwant\n%s", got, want)
	}
}

func TestCuttingAndPastingOnlyMoves(t *testing.T) {
	b := open(t, course)
	b.Select(0)
	clip := b.Cut()
	must(t, b.Paste(clip, num.V(-64, 0)))
	wantText(t, b, strings.NewReplacer("x = 0", "x = -70", "x = 700", "x = 630").Replace(course))
	wantSelection(t, b, 0, 1)

	must(t, b.Paste(clip, num.V(3500, 0))) // a second paste is a copy
	wantSelection(t, b, 4, 5)
	wantThing(t, b, b.Leader(), level.Thing{Kind: "platform", X: -70, Width: 1400, Height: 140})
}

func TestAPlayerKeepsItsSeatThroughEveryCommand(t *testing.T) {
	b := open(t, duel)
	b.Select(0)
	must(t, b.Paste(b.Cut(), num.V(400, 200)))
	wantText(t, b, strings.Replace(duel, "x = 200", "x = 400", 1))
	must(t, b.Duplicate())
	must(t, b.Mirror())
	b.Select(0)
	must(t, b.Delete())
	b.File.History().Undo()
	wantText(t, b, strings.Replace(duel, "x = 200", "x = 400", 1)[:len(duel)-len("x = 800\ny = 200\n")]+"x = 880\ny = 520\n")
}

func TestAnUnsavedStartIsStillTheStartAfterCutAndPaste(t *testing.T) {
	b := open(t, course)
	must(t, b.Fill(1))
	start := b.Level().Things[b.Leader()]
	b.Select(b.Leader())
	must(t, b.Paste(b.Cut(), num.V(start.X, 0)))
	wantThing(t, b, b.Leader(), start)
}

func TestDeletingTheStartLeavesItOnTheNearestPlatform(t *testing.T) {
	b := open(t, course) // the nearest is the last in the file
	b.Select(0)
	must(t, b.Delete())
	saved, err := games.Levels.Read("saved", b.File.Document().Text())
	must(t, err)
	if x := saved.Things[saved.Start()].X; x != 1050 || b.Level().Things[b.Leader()].X != x {
		t.Errorf("it starts at %v", x)
	}
	b.File.History().Undo()
	wantText(t, b, course)
}

func TestAnotherPlayerCanBeMadeTheFirst(t *testing.T) {
	b := open(t, duel)
	b.Select(1)
	must(t, b.Lead())
	wantText(t, b, "game = 'cellular-duel'\n\n[[player]] # red\nx = 800\ny = 200\n\n[[player]] # blue\nx = 200\ny = 200\n")
	wantSelection(t, b, 0)
}
