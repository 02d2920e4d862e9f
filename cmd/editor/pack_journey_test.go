package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/replay"
	"tunecade/internal/tools/windowtest"
)

func TestAnOpenLevelFollowsItsFileAndClosesWhenItLeavesThePack(t *testing.T) {
	folder := moon(t)
	in := func(file string) string { return filepath.Join(folder, file) }
	w := edit(t, folder+":hop")
	w.Enter("finish", "777")
	if err := os.Rename(in("hop.toml"), in("one.toml")); err != nil {
		t.Fatal(err)
	}
	w.WaitFor("find hop.toml")
	w.Screenshot("pack-gone")
	windowtest.WriteFile(t, in("pack.toml"), strings.Replace(moonList, "hop", "one", 1))
	w.Until("the new name", func() bool { return !w.Sees("find hop.toml") })
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, in("one.toml"), strings.Replace(gapped("Hop", 150), "750", "777", 1))

	w.Enter("finish", "888")
	windowtest.WriteFile(t, in("pack.toml"), strings.Replace(moonList, `, "hop.toml"`, "", 1))
	w.WaitFor("taken out of the pack or changed outside: one.toml")
	w.Click("Take the file's")
	w.WaitFor("The pack no longer has one")
	w.WantValue("levels", 2)
	w.Ctrl(ebiten.KeyZ)
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, in("one.toml"), strings.Replace(gapped("Hop", 150), "750", "888", 1))
}

func TestANewPackIsTitledAtOnceAndRestoredInItsOpenLevel(t *testing.T) {
	w := start(t, windowtest.Options{})
	w.Click("New pack")
	w.Frames(1)
	w.Type("Moon base")
	w.Click("New course")
	w.Press(ebiten.KeyF1)
	w.Want("Edits go to all its levels")
	w.Click("Edits go to the level")
	w.Want("Edits go to this level alone")
	w.Press(ebiten.KeyF1)
	w.Enter("name", "Landing")
	w.crashAfterDraftOf("Landing")

	w = start(t, windowtest.Options{Config: w.Config})
	w.Want(`The pack "Moon base" was left`)
	w.Click("Restore")
	w.WantText("name", "Landing")
	w.Ctrl(ebiten.KeyS)
	wantOrder(t, w.savedPack("moon-base"), "Chapter 1: landing.toml")
}

func TestOneDropOfReplaysServesEveryLevelOfAPack(t *testing.T) {
	var files []replay.File
	for _, text := range []string{gapped("Flat", 0), gapped("Hop", 150)} {
		played(t, text, 1, func(rec *replay.Recording) {
			data, err := rec.Encode()
			if err != nil {
				t.Error(err)
			}
			files = append(files, replay.File{Name: fmt.Sprint(len(files)), Data: data})
		})
	}
	set, err := replay.EncodeSet(files)
	if err != nil {
		t.Fatal(err)
	}
	w := edit(t, moon(t))
	w.Drop(windowtest.TempFile(t, "ann.replays", string(set)))
	w.Want("Took 2 replays")
	for range 2 {
		w.Press(ebiten.KeyEnter)
		w.Frames(2)
		w.Until("the replays", func() bool { return !w.Sees("Replays to read") })
		w.WantValue("recorded runs", 1)
		w.Ctrl(ebiten.KeyB)
		w.Press(ebiten.KeyDown)
	}
}

func TestAPlayThroughNamesWhatItLeavesOutAndCoversNothing(t *testing.T) {
	folder := moon(t)
	windowtest.WriteFile(t, filepath.Join(folder, "pack.toml"), strings.Replace(moonList, "hop", "lost", 1))
	w := start(t, windowtest.Options{Width: 800, Height: 540, Args: []string{folder}})
	w.Press(ebiten.KeyF5)
	w.Want("1 of 3: Flat", "Left out, as missing or bad: lost.toml")
	w.WaitFor("3 of 3: Chasm")
	w.Screenshot("pack-play-small")
	result := w.Find("Flat: Won in 0:01.7").Centre()
	if result.Y < w.Find("Sprint").Centre().Y {
		t.Errorf("the result is at %v, over the game", result)
	}
}
