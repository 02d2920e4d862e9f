package model

import (
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

const duel = "game = 'cellular-duel'\n\n[[player]] # blue\nx = 200\ny = 200\n\n[[player]] # red\nx = 800\ny = 200\n"

func wantText(t *testing.T, ws *Workspace, want string) {
	t.Helper()
	if got := string(ws.File.Document().Text()); got != want {
		t.Fatalf("the file would be\n%s\nwant\n%s", got, want)
	}
}

func TestCuttingAndPastingOnlyMoves(t *testing.T) {
	ws := open(t, course)
	ws.Select(0)
	clip := ws.Cut()
	must(t, ws.Paste(clip, num.V(-64, 0)))
	wantText(t, ws, strings.NewReplacer("x = 0", "x = -70", "x = 700", "x = 630").Replace(course))
	wantSelection(t, ws, 0, 1)

	must(t, ws.Paste(clip, num.V(3500, 0))) // a second paste is a copy
	wantSelection(t, ws, 4, 5)
	wantThing(t, ws, ws.Leader(), level.Thing{Kind: "platform", X: -70, Width: 1400, Height: 140})
}

func TestAPlayerKeepsItsSeatThroughEveryCommand(t *testing.T) {
	ws := open(t, duel)
	ws.Select(0)
	must(t, ws.Paste(ws.Cut(), num.V(400, 200)))
	wantText(t, ws, strings.Replace(duel, "x = 200", "x = 400", 1))
	must(t, ws.Duplicate())
	must(t, ws.Mirror())
	ws.Select(0)
	must(t, ws.Delete())
	ws.File.History().Undo()
	wantText(t, ws, strings.Replace(duel, "x = 200", "x = 400", 1)[:len(duel)-len("x = 800\ny = 200\n")]+"x = 880\ny = 520\n")
}

func TestAnUnsavedStartIsStillTheStartAfterCutAndPaste(t *testing.T) {
	ws := open(t, course)
	must(t, ws.Fill(1))
	start := ws.Level().Things[ws.Leader()]
	ws.Select(ws.Leader())
	must(t, ws.Paste(ws.Cut(), num.V(start.X, 0)))
	wantThing(t, ws, ws.Leader(), start)
}

func TestDeletingTheStartLeavesItOnTheNearestPlatform(t *testing.T) {
	ws := open(t, course) // the nearest is the last in the file
	ws.Select(0)
	must(t, ws.Delete())
	saved, err := games.Levels.Read("saved", ws.File.Document().Text())
	must(t, err)
	if x := saved.Things[saved.Start()].X; x != 1050 || ws.Level().Things[ws.Leader()].X != x {
		t.Errorf("it starts at %v", x)
	}
	ws.File.History().Undo()
	wantText(t, ws, course)
}

func TestAnotherPlayerCanBeMadeTheFirst(t *testing.T) {
	ws := open(t, duel)
	ws.Select(1)
	must(t, ws.Lead())
	wantText(t, ws, "game = 'cellular-duel'\n\n[[player]] # red\nx = 800\ny = 200\n\n[[player]] # blue\nx = 200\ny = 200\n")
	wantSelection(t, ws, 0)
}
