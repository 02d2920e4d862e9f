package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/tools/windowtest"
)

const (
	moonBase = "name = 'Moon base'\npreset = 'moon.toml'\n[[chapter]]\nname = 'Landing'\nlevels = ['first.toml', 'second.toml']\n" +
		"[[chapter]]\nlevels = ['pool.toml']\n"
	wonAtOnce = "game = 'cellular'\nname = 'Pool'\nplayer = [{x = 99, y = 99}]\ncell = [{x = 500, y = 500, radius = 5}]\n"
)

// packFolder writes a pack of two courses and a dish, each of which wins itself. changes are pairs of a file and its text.
func packFolder(t testing.TB, changes ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "moon")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	files := append([]string{
		"pack.toml", moonBase,
		"moon.toml", "jump.velocity = 777\n",
		"first.toml", "name = 'Touchdown'\ndescription = 'Just walk'\npar = 5\n" + shortCourse,
		"second.toml", "name = 'Crater'\npar = 0.5\n" + strings.Replace(shortCourse, "500", "450", 1),
		"pool.toml", wonAtOnce,
	}, changes...)
	for file := range slices.Chunk(files, 2) {
		windowtest.WriteFile(t, filepath.Join(dir, file[0]), file[1])
	}
	return dir
}

func zipOf(t *testing.T, dir string) string {
	t.Helper()
	p, err := pack.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	data, err := p.Zip()
	if err != nil {
		t.Fatal(err)
	}
	return windowtest.TempFile(t, "moon.zip", string(data))
}

func TestANewcomersFirstPlayTeachesAndTheNextGoesOn(t *testing.T) {
	w := startPlay(t, "--mute")
	w.Press(ebiten.KeyEnter)
	w.Screenshot("map-game-page")
	w.Press(ebiten.KeyEnter)
	w.Frames(30)
	w.Want("First steps", "Jump the gaps", "PAR 18.5")
	w.Screenshot("map-first-play")
	w.Press(ebiten.KeyEscape)
	w.Want("Jump the gaps")
	w.Screenshot("map-paused")
	w.Click("Menu")
	click(w, "Cellular", "Play")
	w.Want("First bite", "until you are large enough")
	w.WantNo("LEVEL")
	w.Screenshot("map-first-dish")

	finish(t, w, "default", "first-steps", 1200)
	finish(t, w, "default (assisted)", "upside-down", 60)
	w.Press(ebiten.KeyEscape)
	click(w, "Menu", "Infinity Run")
	w.WantText("Play", "Play: Heads down")
	w.Click("Levels")
	w.Want("1 / 18", "1 / 54", "20.00 s", "Assisted")
	finish(t, w, "default", "first-steps", 1100) // in another window
	w.Stall(4)
	w.Want("2 / 54", "18.33 s")
	click(w, "Back", "Infinity Run", "Endless")
	w.WantNo("PAR")
}

func finish(t *testing.T, w *windowtest.Window, preset, level string, ticks int) {
	t.Helper()
	if err := storeOf(w).Submit(store.Score{Category: store.Category{Game: "infinity-run", Preset: preset, Level: level}, Finished: true, Ticks: ticks}); err != nil {
		t.Fatal(err)
	}
}

func TestNextLevelGoesThroughABuiltinPackInOrder(t *testing.T) {
	w := startPlay(t, "--level", "leviathan", "--set", "cell.radius=80", "--set", "absorb.growth=1")
	w.Find("Leviathan")
	w.Until("a win", func() bool {
		w.Hold(120, ebiten.KeyA) // round the dish, through its crowds, and into the lair
		return w.Sees("Next level")
	})
	w.Click("Next level")
	w.Click("Against: Expert bot")
	w.Want("Face-off", "THE EXPERT BOT")
	w.WaitFor("Next level") // whoever wins
	w.Click("Next level")
	w.Want("The end", "0 of 18 finished")
	w.Click("Standard")
	w.Find("Level 1")
}

func TestAPackIsPlayedThroughWithItsPresetAndKeepsItsProgress(t *testing.T) {
	w := startPlay(t, "--pack", packFolder(t), "--mute")
	w.Want("Moon base", "Landing", "Chapter 2", "Preset: Moon", "0 / 6")
	w.Press(ebiten.KeyEnter)
	w.Want("Touchdown", "Just walk")
	for range 2 {
		w.WaitFor("Next level")
		w.Want("at full speed with Moon", "Finish", "Under ")
		w.Frames(20)
		w.Screenshot("map-result")
		w.Press(ebiten.KeyEnter)
	}
	w.Want("Pool")
	w.Press(ebiten.KeyF1)
	w.Want("moon")
	w.Press(ebiten.KeyF1)
	w.WaitFor("Next level")
	w.Click("Next level")
	w.Want("Complete!", "3 of 3 finished", "4 of 6 medals")
	w.Screenshot("map-ending")
	click(w, "Levels", "Back")
	w.WantNo("Preset: ")
	click(w, "Replays", "Replay 2")
	w.Click("Take over")
	w.WaitFor("No record: taken over")
	w.Click("Retry")
	w.WaitFor("at full speed with Moon")
	w.WantNo("No record")
	w.Kill()

	moved := packFolder(t,
		"pack.toml", "name = 'Luna'\npreset = 'moon.toml'\n[[chapter]]\nlevels = ['pool.toml', 'arrival.toml', 'second.toml']\n",
		"arrival.toml", "name = 'Arrival'\npar = 5\n"+shortCourse,
		"second.toml", "name = 'Crater'\n"+strings.Replace(shortCourse, "500", "400", 1))
	again := startAgain(t, w, "--pack", zipOf(t, moved))
	again.Want("2 / 3", "3 / 5")
	if got := again.Focused(); got != "3. Crater" {
		t.Errorf("the focus is on %q, and not on the level that was changed", got)
	}
	startAgain(t, w, "--pack", moved, "--preset", "easy").Want("0 / 3", "Preset: Easy")
}

func TestAHelpedRunEarnsNothing(t *testing.T) {
	dir := packFolder(t)
	tuned := startPlay(t, "--pack", dir, "--level", "first", "--set", "jump.cut=0.2")
	tuned.WaitFor("No record: tuned")
	tuned.Click("Levels")
	tuned.Want("0 / 6", "No medals while")

	w := startAgain(t, tuned, "--pack", dir)
	w.Press(ebiten.KeyEnter)
	w.Press(ebiten.KeyF1)
	click(w, "Step back", "Play")
	w.Press(ebiten.KeyF1)
	w.WaitFor("No record: rewound")
	w.Press(ebiten.KeyEscape)
	w.Want("0 / 6")

	if _, err := storeOf(w).UpdateSettings(func(s *store.Settings) { s.Speed = 0.9 }); err != nil {
		t.Fatal(err)
	}
	w = startAgain(t, w, "--pack", dir)
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Next level")
	w.WantNo("Under 5 s")
	w.Click("Levels")
	w.Want("0 / 6", "Assisted")
}

func TestDroppedPacksAreAddedReplacedRemovedAndRestored(t *testing.T) {
	w, dir := startPlay(t, "--game", "cellular", "--mute"), packFolder(t)
	wantOwn := func(kept, deleted int) {
		t.Helper()
		if all, gone := storeOf(w).List(store.Packs), storeOf(w).Deleted(store.Packs); len(all) != 2+kept || len(gone) != deleted {
			t.Fatalf("the shelf has %v, and %v are deleted", all, gone)
		}
	}
	w.Drop(packFolder(t, "second.toml", shortCourse+"wdth = 1\n"))
	w.Want("cannot be added", "moon/pack.toml:5", "\nmoon/second.toml:7")
	w.Screenshot("map-bad-pack")
	w.Click("OK")
	wantOwn(0, 0)

	w.Drop(dir)
	w.Want("Added Moon base")
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Next level")
	w.Drop(zipOf(t, dir))
	w.Want("1 / 3")
	wantOwn(1, 0)

	newer := packFolder(t, "second.toml", "name = 'Deeper'\n"+flatCourse)
	w.Drop(filepath.Join(newer, "pack.toml"))
	w.Screenshot("map-new-version")
	w.Click("Replace")
	w.Want("Deeper", "1 / 3")
	wantOwn(1, 1)
	w.Drop(dir)
	w.Click("Keep both")
	w.Want("Crater", "Moon base (moon-base")
	wantOwn(2, 1)

	w.Click("Remove this pack")
	w.WantNo("Moon base (")
	wantOwn(1, 2)
	w.Kill()
	w = startAgain(t, w)
	click(w, "Levels", "Your files", "Restore pack moon-base-2", "Done")
	w.Want("Moon base (")
	wantOwn(2, 1)
}

func TestAPackThatCannotBeStoredCanStillBePlayed(t *testing.T) {
	w := startPlay(t)
	windowtest.WriteFile(t, filepath.Join(w.Config, "tunecade"), "a file where the folder should be")
	w.Drop(packFolder(t))
	w.Want("played now, but not kept")
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Next level")
	w.Click("Next level")
	w.Want("Crater")
	w.Press(ebiten.KeyEscape)
	w.Click("Levels")
	w.Want("1 / 3")
}

func TestTheMapShowsTheRecordsOfTheFirstRelease(t *testing.T) {
	w := startPlay(t)
	if err := os.MkdirAll(storeOf(w).Dir(), 0o755); err != nil {
		t.Fatal(err)
	}
	windowtest.WriteFile(t, filepath.Join(storeOf(w).Dir(), "scores.json"), `{"format": 1, "data": [
		{"game": "infinity-run", "preset": "default", "level": "first-steps", "score": 194.3, "seed": 1},
		{"game": "infinity-run", "preset": "default", "level": "thin-ice", "score": 80.5, "seed": 1}]}`)
	w.Click("Levels")
	w.Want("Finished", "1 / 18", "1 / 54", "Best 80 m")
}

func TestTheMapByKeysPadAndTouch(t *testing.T) {
	w := startPlay(t, "--pack", "courses")
	wantFocus := func(name string) {
		t.Helper()
		if got := w.Focused(); got != name {
			t.Fatalf("the focus is on %q, want %q", got, name)
		}
	}
	w.Press(ebiten.KeyRight)
	w.Press(ebiten.KeyDown)
	wantFocus("8. Leapfrog")
	w.Want("The walkers", "Under 37.5 s")
	w.PressPad(ebiten.StandardGamepadButtonFrontTopRight)
	w.PressPad(ebiten.StandardGamepadButtonLeftRight)
	wantFocus("2. Pecking order")
	w.PressPad(ebiten.StandardGamepadButtonRightBottom)
	w.Want("SCORE", "Pecking order")
	w.PressPad(ebiten.StandardGamepadButtonCenterRight)
	w.Click("Levels")
	wantFocus("2. Pecking order")

	w.Resize(390, 500)
	before := w.Find("2. Pecking order")
	rest := slices.Repeat([]windowtest.Point{before.At(0.5, -0.5)}, 20) // or the road would coast on
	w.Touch(append([]windowtest.Point{before.Centre(), before.At(0.5, 0.2)}, rest...)...)
	if after := w.Find("2. Pecking order"); after.Y >= before.Y {
		t.Errorf("a swipe moved the card from %v to %v", before.Y, after.Y)
	}
	w.Touch(w.Find("3. The back door").Centre())
	w.Want("SCORE", "The back door")
}

func TestTheMapAndTheWayThroughAPackFitEveryScreen(t *testing.T) {
	w := startPlay(t, "--mute", "--pack", packFolder(t))
	finish(t, w, "default", "first-steps", 1100)
	finish(t, w, "default", "upside-down", 1400)
	atEverySize := func(screen string) {
		t.Helper()
		for _, size := range [][2]int{{800, 540}, {844, 390}, {390, 844}, {320, 568}, {1280, 720}} {
			w.Resize(size[0], size[1])
			w.Frames(2)
			for _, item := range w.Items() {
				isControl := item.Name != "" && !strings.HasSuffix(item.Name, "scroll bar")
				isCard := strings.Contains(item.Name, ". ") // which the edge of the road may cut short
				if isControl && !isCard && min(size[0], size[1]) < 400 && min(item.W, item.H) < 44 || item.X < 0 || item.X+item.W > float64(size[0]) {
					t.Errorf("%s, at %v: %+v is too small or runs off", screen, size, item)
				}
			}
			screenshotMap(w, fmt.Sprintf("map-%s-%dx%d", screen, size[0], size[1]))
		}
	}
	w.Press(ebiten.KeyEnter)
	w.WaitFor("Next level")
	atEverySize("result")
	click(w, "Levels", "3. Pool")
	w.WaitFor("Next level")
	w.Click("Next level")
	atEverySize("ending")
	click(w, "Levels", "Pack Courses")
	atEverySize("courses")
	w.Drop(packFolder(t))
	w.Click("Your files")
	atEverySize("files")
	w.Press(ebiten.KeyEscape)
	w.Resize(390, 844)
	w.Click("More")
	if item := w.Find("Remove this pack"); item.H < 44 {
		t.Errorf("%+v is too small", item)
	}
}

func TestEachCardShowsItsOwnLevel(t *testing.T) {
	const giant = "game = 'cellular'\nplayer = [{x = 99, y = 99}]\ncell = [{x = 640, y = 360, radius = 200}]\n"
	w := startPlay(t, "--mute", "--pack", packFolder(t, "first.toml", giant, "second.toml", wonAtOnce))
	picture := w.Picture()
	green := func(card string) uint8 {
		middle := w.Find(card).At(0.5, 0.37)
		return picture.RGBAAt(int(middle.X), int(middle.Y)).G
	}
	if cell, water := green("1. first"), green("2. Pool"); water < 220 || cell > 180 || cell < 25 {
		t.Errorf("the middles of the pictures are %d and %d green; want a cell, and clear water", cell, water)
	}
}

// screenshotMap waits for the thumbnails, which come a few to a picture.
func screenshotMap(w *windowtest.Window, name string) {
	for range 5 {
		w.Screenshot(name)
		w.Frames(1)
	}
}

func TestALargePackWithOddTextsShowsOnlyWhatIsInView(t *testing.T) {
	odd := `<b>%s %d {jump}\n\u202e\u0007 ` + strings.Repeat("Wide ", 2000)
	var files, list []string
	for i := range 500 {
		name := fmt.Sprintf("l%d.toml", i)
		text := fmt.Sprintf("name = \"%d %s\"\ndescription = \"%[2]s\"\n", i, odd[:200+i%2*5000]) + strings.Replace(flatCourse, "90000", fmt.Sprint(9000+i), 1)
		files, list = append(files, name, text), append(list, "'"+name+"'")
	}
	manifest := fmt.Sprintf("name = \"%s\"\ndescription = \"%[1]s\"\n[[chapter]]\nname = \"%[1]s\"\nlevels = [%s]\n", odd, strings.Join(list, ", "))
	w := startPlay(t, "--mute", "--pack", packFolder(t, append(files, "pack.toml", manifest)...))
	w.Want("<b>%s %d {jump}", "0 / 500")
	w.Screenshot("map-odd")
	w.Press(ebiten.KeyEnd)
	w.Press(ebiten.KeyUp)
	w.Press(ebiten.KeyDown)
	if got, items := w.Focused(), len(w.Items()); !strings.HasPrefix(got, "500. ") || items > 200 {
		t.Errorf("the focus is on %.20q, among %d items", got, items)
	}
	screenshotMap(w, "map-500")
	w.Press(ebiten.KeyEnter)
	w.Want("499 <b>")
	w.Screenshot("map-odd-hint")
}
