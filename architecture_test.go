// Package tunecade_test holds the rules that span the whole module.
package tunecade_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A package imports only what is before it here. An entry covers the folders
// below it that have none of their own.
var (
	library    = []string{"internal/num", "internal/tomlfile", "internal/schema", "internal/disk", "internal/livefile", "livetune"}
	simulation = []string{
		"tuning", "internal/level", "internal/profile",
		"components", "internal/sim", "components/events", "archetypes",
		"internal/runner/reach", "internal/cellular/grid", "internal/cellular/terrain", "internal/things", "internal/cellular/layout", "internal/runner/phrase", "internal/runner/scout",
		"systems", "systems/runner", "systems/cellular",
		"internal/runner/route", "internal/runner/bound", "internal/runner/pathfinder", "internal/runner/bots", "internal/cellular/bots", "internal/games",
	}
	tools = []string{
		"internal/replay", "internal/pack", "internal/files/schemafile", "internal/files/store", "internal/files/workfile", "internal/files/link",
		"internal/session", "internal/playtest", "internal/playtest/report", "cmd/playtest",
	}
	headless = slices.Concat([]string{"assets", "internal/tools/art", "internal/version", "internal/axis"}, library, simulation, tools)
	layers   = append(headless,
		"internal/ui", "livetune/panel", "livetune/example",
		"internal/view", "internal/sound", "internal/input", "internal/page", "internal/handout", "internal/viewport", "internal/tuner",
		"internal/ownfiles", "internal/launch", "internal/app", "internal/editor", "internal/tools", "internal/release", "cmd")
)

// onlyImporter lists the packages that one layer keeps to itself.
var onlyImporter = map[string]string{
	"gonum.org/":                        "internal/playtest/report",
	"tunecade/internal/playtest/report": "cmd/playtest",
}

func layerOf(pkg string) int {
	for path := strings.TrimPrefix(pkg, "tunecade/"); ; path = path[:strings.LastIndex(path, "/")] {
		if i := slices.Index(layers, path); i >= 0 || !strings.Contains(path, "/") {
			return i
		}
	}
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	// go test caches a result until something that the test itself opened has changed.
	for _, folders := range []string{"*", "*/*", "*/*/*", "*/*/*/*"} {
		_, _ = filepath.Glob(folders + "/*.go") // fails only on a bad pattern
	}
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestImportsPointUpTheLayers(t *testing.T) {
	for line := range strings.Lines(goCommand(t, nil, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		pkg, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		layer := layerOf(pkg)
		if layer < 0 {
			if len(imports) > 0 {
				t.Errorf("%s is in no layer; add it to the list and to docs/architecture.md", pkg)
			}
			continue
		}
		for _, imported := range imports {
			if strings.HasPrefix(imported, "tunecade/") && layerOf(imported) > layer {
				t.Errorf("%s imports %s, which comes after it", pkg, imported)
			}
			if layer < len(headless) && strings.Contains(imported, "ebiten") {
				t.Errorf("%s must run with no display, but imports %s", pkg, imported)
			}
			for prefix, owner := range onlyImporter {
				if strings.HasPrefix(imported, prefix) && layers[layer] != owner {
					t.Errorf("%s imports %s, which only %s may", pkg, imported, owner)
				}
			}
		}
	}
}

func TestTheLibraryKnowsNoGameAndNeedsNoDisplay(t *testing.T) {
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for pkg := range strings.FieldsSeq(goCommand(t, env, "list", "-deps", "./livetune")) {
			ours := strings.HasPrefix(pkg, "tunecade/")
			if ours && !slices.Contains(library, layers[layerOf(pkg)]) || strings.Contains(pkg, "donburi") || strings.Contains(pkg, "ebiten") {
				t.Errorf("livetune depends on %s", pkg)
			}
		}
	}
}

func TestThePanelAndItsExampleKnowNoneOfOurGames(t *testing.T) {
	allowed := slices.Concat(library, []string{"internal/axis", "internal/ui", "livetune/panel", "livetune/example"})
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for pkg := range strings.FieldsSeq(goCommand(t, env, "list", "-deps", "./livetune/...")) {
			ours := strings.HasPrefix(pkg, "tunecade/")
			if ours && !slices.Contains(allowed, layers[layerOf(pkg)]) || strings.Contains(pkg, "donburi") || strings.Contains(pkg, "/oto") {
				t.Errorf("livetune's panel depends on %s", pkg)
			}
		}
	}
}

func TestNothingThatShipsImportsTheTools(t *testing.T) {
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for pkg := range strings.Lines(goCommand(t, env, "list", "-deps", "./cmd/...")) {
			if strings.HasPrefix(pkg, "tunecade/internal/tools/") {
				t.Errorf("a program depends on %s, which only builds or tests the rest", strings.TrimSpace(pkg))
			}
		}
	}
}

// unportable matches, in arm64 assembly, a fused multiply-add or a call to a
// function whose last bits differ between CPUs.
var unportable = regexp.MustCompile(`\tFN?M(ADD|SUB)[SD]\t|` +
	`CALL\tmath\.(arch|[a-z])?(A?(?i:sin|cos|tan)|(?i:exp|log|pow|hypot|cbrt|erf|gamma))|NormFloat64|ExpFloat64`)

func TestTheSimulationUsesOnlyPortableArithmetic(t *testing.T) {
	offences := func(packages ...string) (lines []string) {
		assembly := goCommand(t, []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}, append([]string{"build", "-gcflags=-S"}, packages...)...)
		for line := range strings.Lines(assembly) {
			if unportable.MatchString(line) {
				lines = append(lines, line)
			}
		}
		return lines
	}
	if found := offences("./testdata/unportable"); len(found) != 2 {
		t.Fatalf("the check finds %d of the 2 faults planted for it:\n%s", len(found), found)
	}
	var packages []string
	for _, path := range slices.Concat(library, simulation) {
		packages = append(packages, "./"+path)
	}
	for _, line := range offences(packages...) {
		t.Errorf("wrap the product in num.Mul, or use package num: %s", strings.TrimSpace(line))
	}
}
