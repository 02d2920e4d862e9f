package main

import (
	"crypto/sha512"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/tools/windowtest"
)

// gapped is a level whose one gap is as wide as given. With none, doing nothing wins it in under two seconds.
func gapped(name string, gap int) string {
	const text = "game = \"infinity-run\"\nname = %q\nfinish = %d\n\n[[platform]]\nx = 0\nwidth = 500\nheight = 140\n\n[[platform]]\nx = %d\nwidth = 900\nheight = 140\n"
	return fmt.Sprintf(text, name, 600+gap, 500+gap)
}

const moonList = `# Ours.
name = "Moon base"

[[chapter]]
name = "Landing"
levels = ["flat.toml", "hop.toml"]

[[chapter]]
name = "Far side"
levels = ["chasm.toml"]
`

// moon writes a pack as a folder.
func moon(t testing.TB) (folder string) {
	folder = filepath.Dir(windowtest.TempFile(t, "pack.toml", moonList))
	for name, gap := range map[string]int{"Flat": 0, "Hop": 150, "Chasm": 3000} {
		windowtest.WriteFile(t, filepath.Join(folder, strings.ToLower(name)+".toml"), gapped(name, gap))
	}
	return folder
}

func (w window) savedPack(ref string) *pack.Pack {
	w.t.Helper()
	p, err := store.At(filepath.Join(w.Config, "tunecade")).Pack(ref)
	if err != nil {
		w.t.Fatal(err)
	}
	return p.Pack
}

// wantOrder fails the test unless a pack's chapters and files are as given.
func wantOrder(t testing.TB, p *pack.Pack, want string) {
	t.Helper()
	var chapters []string
	for _, c := range p.Chapters {
		chapters = append(chapters, c.Name+": "+strings.Join(c.Files, " "))
	}
	if got := strings.Join(chapters, "; "); got != want {
		t.Errorf("the pack is %q, not %q", got, want)
	}
}

// copiedPack answers the question of a site's address, and reads the link from the clipboard.
func (w window) copiedPack() *pack.Pack {
	w.t.Helper()
	w.Type("https://example.org/play/")
	w.Press(ebiten.KeyEnter)
	address, err := exec.Command(windowtest.Need(w.t, "xclip"), "-out", "-selection", "clipboard").Output()
	if err != nil {
		w.t.Fatal(err)
	}
	p, err := link.ReadPack(strings.TrimPrefix(string(address), "https://example.org/play/#"))
	if err != nil {
		w.t.Fatal(err)
	}
	return p
}

func (w window) export(path string) {
	w.Click("Save a file…")
	w.Type(path)
	w.Press(ebiten.KeyEnter)
}

func TestThreeLevelsAreBuiltAndSentAsOneLinkOrFile(t *testing.T) {
	windowtest.Need(t, "xclip")
	w := start(t, windowtest.Options{})
	w.Screenshot("editor-start")
	w.Click("New pack")
	w.Screenshot("pack-empty")
	w.Enter("Pack title", "Moon base")
	for _, l := range [][2]string{{"New course", "Landing"}, {"New course", "Crater"}, {"New dish", "Pond"}} {
		w.Click(l[0])
		w.Enter("name", l[1])
		w.Screenshot("pack-level")
		w.Click("Back to the pack")
	}
	w.Click("Pack preset")
	w.Click("easy")
	w.Click("Share")
	w.WaitFor("Every level passes the check.")
	w.Screenshot("pack-share")
	w.Click("Copy link")
	sent := w.copiedPack()
	const order = "Chapter 1: landing.toml crater.toml pond.toml"
	wantOrder(t, sent, order)
	if sent.Name != "Moon base" || sent.Preset != "easy" || sent.Levels()[2].Level.Game != "cellular" {
		t.Errorf("the link holds:\n%s", sent.Text())
	}

	file := filepath.Join(t.TempDir(), "sent.zip")
	w.Click("Share")
	w.export(file)
	wantOrder(t, w.savedPack(file), order)

	w.Click("Share")
	w.Click("Web site…")
	w.Want("unsaved edits would be left out")
	w.Click("Save")
	w.Want("release site --pack " + filepath.Join(w.Config, "tunecade", "packs", "moon-base.zip"))
	w.Screenshot("pack-site")
	w.Click("Close")
	wantOrder(t, w.savedPack("moon-base"), order)
	w.Ctrl(ebiten.KeyW)
	w.Click("moon-base")
	w.WantValue("levels", 3)
}

func TestAPackIsReorderedRenamedAndUndone(t *testing.T) {
	folder := moon(t)
	w := edit(t, folder)
	saved := func(want string) {
		t.Helper()
		w.Ctrl(ebiten.KeyS)
		wantOrder(t, w.savedPack(folder), want)
	}
	w.Drag(w.Find("flat.toml").Centre(), w.Find("chasm.toml").At(0.5, 1))
	saved("Landing: hop.toml; Far side: chasm.toml flat.toml")
	w.Press(ebiten.KeyShiftLeft, ebiten.KeyUp)
	w.Press(ebiten.KeyShiftLeft, ebiten.KeyUp)
	saved("Landing: hop.toml flat.toml; Far side: chasm.toml")
	w.Drag(w.Find("Far side").Centre(), w.Find("Landing").At(0.5, 0))
	w.Press(ebiten.KeyF2)
	w.Frames(1)
	w.Type("Dark side")
	w.Press(ebiten.KeyEnter)
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyDelete)
	w.Drop(windowtest.TempFile(t, "hop.toml", gapped("Skip", 100)))
	w.Ctrl(ebiten.KeyD)
	w.Enter("Level name", "Leap")
	w.Click("New chapter")
	w.Click("Add existing")
	w.Click("first-steps")
	saved("Dark side: hop-2.toml leap.toml; Landing: hop.toml flat.toml; Chapter 3: first-steps.toml")
	for range 11 {
		w.Ctrl(ebiten.KeyZ)
	}
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, filepath.Join(folder, "pack.toml"), moonList)
}

func TestAPackIsJudgedPlayedThroughAndSharedWithAWarning(t *testing.T) {
	w := edit(t, moon(t))
	w.Until("the bots to finish", func() bool { return w.Value("tried") == 3 })
	w.Want("Can be beaten", "Cannot be beaten", "100%", "0%")
	w.Click("chasm.toml")
	w.Want("No jump or flip crosses the gap")
	w.Screenshot("pack-verdicts")
	w.Click("Share")
	w.Want("Chasm cannot be beaten.")
	w.Screenshot("pack-share-warning")
	w.Click("Copy link")
	w.Want("Share it all the same?")
	w.Click("Cancel")

	w.Press(ebiten.KeyF5)
	w.Want("1 of 3: Flat")
	w.WaitFor("2 of 3: Hop")
	w.Screenshot("pack-play")
	w.Click("Edit this level")
	w.WantText("name", "Hop")
	w.Ctrl(ebiten.KeyB)
	w.Press(ebiten.KeyP)
	w.Want("2 of 3: Hop")
	w.Click("Skip")
	w.Click("Skip")
	w.Want("That was the last level", "Far side")
}

func TestALevelIsEditedInItsPackWithThePacksPreset(t *testing.T) {
	folder := moon(t)
	windowtest.WriteFile(t, filepath.Join(folder, "pack.toml"), "preset = \"moon.toml\"\n"+moonList)
	windowtest.WriteFile(t, filepath.Join(folder, "moon.toml"), "# Low.\n[jump]\ngravity = 1500\n")
	w := edit(t, folder+":hop")
	w.Enter("finish", "800")
	w.Press(ebiten.KeyF1)
	w.WantText("jump.gravity value", "1500")
	w.Enter("jump.gravity value", "1400")
	w.Screenshot("pack-tuning")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, filepath.Join(folder, "moon.toml"), "# Low.\n[jump]\ngravity = 1400\n")
	windowtest.WantFile(t, filepath.Join(folder, "hop.toml"), strings.Replace(gapped("Hop", 150), "750", "800", 1))

	w.Ctrl(ebiten.KeyE)
	file := filepath.Join(t.TempDir(), "hop.zip")
	w.export(file)
	if p := w.savedPack(file); p.PresetFile.Tuning.Jump.Gravity != 1400 || p.Levels()[0].Level.Finish != 800 {
		t.Errorf("the level was shared with:\n%s", p.PresetFile.Data)
	}
	w.Ctrl(ebiten.KeyW)
	w.Click("New course")
	w.WantText("Tune", "default")
}

func TestUnsavedWorkOnAPackOutlivesACrashAndAnOutsideEdit(t *testing.T) {
	folder := moon(t)
	w := edit(t, folder)
	w.Press(ebiten.KeyShiftLeft, ebiten.KeyDown)
	w.Press(ebiten.KeyEnter)
	w.Enter("name", "Plain")
	w.Close()
	w.Want("Save your changes to")
	w.Click("Cancel")
	w.crashAfterDraftOf("Plain")

	windowtest.WriteFile(t, filepath.Join(folder, "hop.toml"), gapped("Hop twice", 150))
	w = start(t, windowtest.Options{Config: w.Config})
	w.Click("Restore")
	w.WantText("name", "Plain")
	w.Click("Back to the pack")
	w.Want("Plain", "Hop twice")
	windowtest.WriteFile(t, filepath.Join(folder, "flat.toml"), gapped("Level ground", 0))
	w.WaitFor("Changed both here and outside: flat.toml")
	w.Screenshot("pack-clash")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, filepath.Join(folder, "flat.toml"), gapped("Level ground", 0))
	w.Click("Keep mine")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, filepath.Join(folder, "flat.toml"), gapped("Plain", 0))
	wantOrder(t, w.savedPack(folder), "Landing: hop.toml flat.toml; Far side: chasm.toml")
}

func (w window) crashAfterDraftOf(text string) {
	w.Until("a draft", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(w.Config, "tunecade", "drafts", "*.json"))
		return slices.ContainsFunc(drafts, func(path string) bool { return holdsDraftOf(path, text) })
	})
	w.Kill()
}

func holdsDraftOf(path, text string) bool {
	var record struct{ Data store.Draft }
	data, _ := os.ReadFile(path)
	return json.Unmarshal(data, &record) == nil && strings.Contains(string(record.Data.Edited), text)
}

func TestMissingAndBadMembersAreShownAndMended(t *testing.T) {
	folder := moon(t)
	windowtest.WriteFile(t, filepath.Join(folder, "flat.toml"), strings.Replace(gapped("Flat", 0), "width", "wdth", 1))
	if err := os.Remove(filepath.Join(folder, "chasm.toml")); err != nil {
		t.Fatal(err)
	}
	w := start(t, windowtest.Options{Width: 800, Height: 540})
	w.Drop(folder)
	w.Want("flat.toml:7: unknown key", `pack.toml:10: "chasm.toml" is not in the pack`)
	w.Screenshot("pack-faults-small")
	w.Click("Share")
	w.Want("It cannot be played until this is mended")
	w.Screenshot("pack-share-small")
	w.Click("Close")
	w.Enter("Line 7", "width = 500")
	w.Drop(windowtest.TempFile(t, "chasm.toml", gapped("Crack", 100)))
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, filepath.Join(folder, "flat.toml"), gapped("Flat", 0))
	wantOrder(t, w.savedPack(folder), "Landing: flat.toml hop.toml; Far side: chasm.toml")
	game := windowtest.Start(t, "tunecade/cmd/play", windowtest.Options{Config: w.Config})
	game.Click("Levels")
	game.Click("Pack Moon base")
	game.Want("Crack")
	w.Press(ebiten.KeyEnter)
	w.Screenshot("pack-level-small")
}

func TestABuiltInPackIsOpenedAsACopy(t *testing.T) {
	w := edit(t, "courses")
	if os.Getenv(windowtest.ShotsVariable) != "" {
		w.Until("the bots to finish", func() bool { return w.Value("tried") == w.Value("levels") })
		for range 4 { // a few thumbnails are made on each
			w.Draw()
			w.Frames(1)
		}
		w.Screenshot("editor-pack")
	}
	w.Ctrl(ebiten.KeyS)
	if got, want := w.savedPack("my-courses"), w.savedPack("courses"); got.Name != "My courses" || len(got.Levels()) != len(want.Levels()) {
		t.Errorf("the copy is:\n%s", got.Text())
	}
	w.Monkey(3, 60)
}

// largePack writes a zip of n courses, each with a comment of its own that does not compress.
func largePack(t testing.TB, n int) (path string) {
	courses, err := pack.Builtin("courses")
	if err != nil {
		t.Fatal(err)
	}
	files, list := fstest.MapFS{}, "name = 'Large'\n[[chapter]]\nlevels = [\n"
	for i := range n {
		file := fmt.Sprintf("level-%d.toml", i+1)
		note := fmt.Appendf(nil, "# %x\n", sha512.Sum512([]byte(file)))
		files[file] = &fstest.MapFile{Data: append(note, courses.Levels()[i%len(courses.Levels())].Data...)}
		list += fmt.Sprintf("%q,\n", file)
	}
	files[pack.Manifest] = &fstest.MapFile{Data: []byte(list + "]\n")}
	p, err := pack.Read("large", files)
	if err != nil {
		t.Fatal(err)
	}
	zip, err := p.Zip()
	if err != nil {
		t.Fatal(err)
	}
	return windowtest.TempFile(t, "large.zip", string(zip))
}

func TestALargePackIsCheckedWhereItIsInViewAndIsSentAsAFile(t *testing.T) {
	w := edit(t, largePack(t, 500))
	w.Press(ebiten.KeyEnd)
	w.Frames(1)
	w.Want("level-500.toml")
	w.Until("the verdicts in view", func() bool { return !w.Sees("Checking…") })
	w.Screenshot("pack-large")
	w.Click("Share")
	w.Want("Too large", "Send the file instead", "levels to go")
	w.Screenshot("pack-share-large")
	file := filepath.Join(t.TempDir(), "sent.zip")
	w.export(file)
	if got := len(w.savedPack(file).Levels()); got != 500 {
		t.Errorf("the file has %d levels", got)
	}
}

func TestALoneLevelIsSharedWithItsUnsavedEdits(t *testing.T) {
	windowtest.Need(t, "xclip")
	w := edit(t, windowtest.TempFile(t, "hop.toml", gapped("Hop", 150)))
	w.Enter("name", "Skip")
	file := filepath.Join(t.TempDir(), "skip.toml")
	w.Click("Share")
	w.export(file)
	windowtest.WantFile(t, file, gapped("Skip", 150))
	w.Click("Share")
	w.Click("Copy link")
	if p := w.copiedPack(); string(p.Levels()[0].Data) != gapped("Skip", 150) {
		t.Errorf("the link holds:\n%s", p.Levels()[0].Data)
	}
}

// BenchmarkPack times the real program's frames, without their drawing, while the checks run behind.
func BenchmarkPack(b *testing.B) {
	for _, form := range []string{"zip", "folder"} {
		for _, n := range []int{10, 500} {
			b.Run(fmt.Sprint(form, "/", n), func(b *testing.B) {
				w, path := start(b, windowtest.Options{}), largePack(b, n)
				if form == "folder" {
					folder := b.TempDir()
					if err := w.savedPack(path).SaveTo(folder, nil); err != nil {
						b.Fatal(err)
					}
					path = folder
				}
				times := map[string][]float64{}
				measure := func(unit string, do func()) { times[unit] = append(times[unit], milliseconds(do)) }
				for b.Loop() {
					measure("open-ms", func() { w.Drop(path) })
					measure("move-ms", func() { w.Press(ebiten.KeyShiftLeft, ebiten.KeyDown) })
					w.Want("Large *")
					measure("save-ms", func() { w.Ctrl(ebiten.KeyS) })
					w.WantNo("Large *")
					for range 30 {
						measure("frame-ms", func() { w.Frames(1) })
					}
				}
				b.ReportMetric(0, "ns/op")
				for unit, all := range times {
					slices.Sort(all)
					b.ReportMetric(all[len(all)/2], unit)
				}
			})
		}
	}
}
