package schemafile_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/livetune"
	"tunecade/tuning"
)

const presetLine = "#:schema ./tunecade-preset.schema.json\n"

func write(path, text string) string {
	must(0, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func openPreset(t *testing.T, ref string) *workfile.Preset {
	p := must(workfile.OpenPreset(store.At(t.TempDir()), &livetune.History{}, ref))
	t.Cleanup(func() { must(0, p.Discard()) })
	return p
}

func setVelocity(p *workfile.Preset, v float64) {
	must(0, p.SetCurve(must(tuning.Lookup("jump.velocity")), tuning.Number(v)))
}

// freshSaves saves a built-in preset on its shelf and then elsewhere, and a new level of each sort twice.
func freshSaves(t *testing.T) (paths []string) {
	elsewhere := filepath.Join(t.TempDir(), "my folder")
	p := openPreset(t, "easy")
	setVelocity(p, 900)
	must(0, p.Save())
	paths = append(paths, p.Entry().Path)
	must(0, p.SaveAs(filepath.Join(elsewhere, "copy.toml"), false))
	paths = append(paths, p.Entry().Path)
	for _, sort := range games.Sorts() {
		blank := sort.Blank
		blank.Game = games.With(sort)[0].ID
		l := must(workfile.NewLevel(store.At(t.TempDir()), &livetune.History{}, store.File{Data: games.Levels.TOML(&blank)}))
		must(0, l.SaveAs(filepath.Join(elsewhere, sort.Noun+".toml"), false))
		l.Edit("move", l.Document().Change([]int{0}, func(thing *level.Thing) { thing.X++ }))
		must(0, l.Save())
		paths = append(paths, l.Entry().Path)
		must(0, l.Discard())
	}
	return paths
}

func TestAFreshSaveHasOneLineAndItsSchemaBesideIt(t *testing.T) {
	for i, path := range freshSaves(t) {
		name, text := []string{"preset", "preset", "course", "dish"}[i], readLines(path)
		file := schemafile.FileName(name)
		if !strings.HasPrefix(text, "#:schema ./"+file+"\nformat = 1\n") || strings.Count(text, "#:") != 1 {
			t.Errorf("%s holds\n%s", path, text)
		}
		if readLines(filepath.Join(filepath.Dir(path), file)) != string(schemafile.All()[name]) {
			t.Errorf("%s has no %s beside it", path, file)
		}
	}
}

func TestAUsersFileGetsNoLineAndKeepsItsOwn(t *testing.T) {
	for _, head := range []string{"", "#:schema ./mine.json\n", "description = '''\n" + presetLine + "'''\n"} {
		folder := t.TempDir()
		p := openPreset(t, write(filepath.Join(folder, "a.toml"), head+"jump.velocity = 900\n"))
		setVelocity(p, 901)
		must(0, p.Save())
		if got := readLines(p.Entry().Path); got != head+"jump.velocity = 901\n" || len(must(os.ReadDir(folder))) != 1 {
			t.Errorf("the file holds %q, in a folder of %v", got, must(os.ReadDir(folder)))
		}
	}
}

func TestASaveRenewsTheSchemaAndLeavesTheLineWhereItIs(t *testing.T) {
	const head = "\ufeff# Moon\r\n\r\n#:schema ./tunecade-preset.schema.json\r\n"
	folder := t.TempDir()
	beside := write(filepath.Join(folder, schemafile.FileName("preset")), "{}")
	p := openPreset(t, write(filepath.Join(folder, "a.toml"), head+"jump.velocity = 900\r\n"))
	setVelocity(p, 901)
	must(0, p.Save())
	if got := string(must(os.ReadFile(p.Entry().Path))); got != head+"jump.velocity = 901\r\n" || readLines(beside) != string(schemafile.All()["preset"]) {
		t.Errorf("the file holds %q, and the schema %.20q", got, readLines(beside))
	}
}

func TestNoLinePointsAtNothing(t *testing.T) {
	folder, p := t.TempDir(), openPreset(t, "easy")
	if download := string(p.Text(p.Saved())); !strings.HasPrefix(download, "format = 1") {
		t.Errorf("a download holds\n%s", download)
	}
	must(0, os.Mkdir(filepath.Join(folder, schemafile.FileName("preset")), 0o755))
	must(0, p.SaveAs(filepath.Join(folder, "a.toml"), false))
	if got := readLines(p.Entry().Path); !strings.HasPrefix(got, "format = 1") {
		t.Errorf("where no schema can be written, a save holds\n%s", got)
	}
}

func TestABrowsersBuildLeavesTheLibraryOut(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "tunecade/cmd/play")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if strings.Contains(string(must(list.Output())), "jsonschema") {
		t.Error("the site links the JSON Schema library")
	}
}

// lint has Taplo check files, by their own #:schema lines unless it is given a flag.
func lint(t *testing.T, args ...string) (string, error) {
	if _, err := exec.LookPath("taplo"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("taplo is not installed; .ci/run shows how")
	}
	out, err := exec.Command("taplo", append([]string{"lint", "--no-auto-config", "--colors", "never"}, args...)...).CombinedOutput()
	return string(out), err
}

func TestTaploPassesGoodFilesAndFindsMistakes(t *testing.T) {
	saves := freshSaves(t)
	good := saves
	for _, path := range builtIns() {
		good = append(good, must(filepath.Abs(path)))
	}
	if out, err := lint(t, good...); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	anyLevel := "--schema=file://" + write(filepath.Join(t.TempDir(), "level.json"), string(schemafile.All()["level"]))
	if out, err := lint(t, append([]string{anyLevel}, must(filepath.Glob(must(filepath.Abs("../../../assets/levels/*.toml"))))...)...); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	shelved, preset, course, dish := saves[0], saves[1], saves[2], saves[3]
	for _, c := range []struct {
		path, old, new, want string
		flags                []string
	}{
		{shelved, "velocity", "velocty", "'velocty' was unexpected", nil},
		{preset, "velocity = 900", "velocity = 90", "90 is less than the minimum of 200", nil},
		{preset, "[240, 720]", "[240, 72000]", "72000 is greater than the maximum", nil},
		{course, "[[platform]]", "[[cell]]", "'cell' was unexpected", nil},
		{course, "[[platform]]", "[[cell]]\nx = 1\ny = 1\nradius = 1\n[[platform]]", `"cell" is not one of`, []string{anyLevel}},
		{dish, "radius = 10", "radius = 10\nbehaviour = 'hide'", `"hide" is not one of`, nil},
	} {
		bad := write(filepath.Join(filepath.Dir(c.path), "bad.toml"), strings.Replace(readLines(c.path), c.old, c.new, 1))
		if out, err := lint(t, append(c.flags, bad)...); err == nil || !strings.Contains(out, c.want) {
			t.Errorf("with %q, want %q, got %v\n%s", c.new, c.want, err, out)
		}
	}
}
