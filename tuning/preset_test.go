package tuning_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

func ExampleTuning_With() {
	moon, _ := tuning.Default().With("jump.gravity=2000", "pace.minimum=[[0, 300], [60, 500]]")
	fmt.Println(moon.Changes(tuning.Default()))
	_, err := moon.With("jump.gravty=2000")
	fmt.Println(err)
	// Output:
	// [jump.gravity=2000 pace.minimum=[[0, 300], [60, 500]]]
	// unknown key "jump.gravty"; did you mean "jump.gravity"?
}

func field(t testing.TB, key string) tuning.Field {
	t.Helper()
	f, err := tuning.Lookup(key)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestBuiltinsReadAndEveryFieldIsExplained(t *testing.T) {
	for _, name := range tuning.BuiltinNames() {
		values, err := tuning.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if same := tuning.Diff(values, tuning.Default()) == nil; same != (name == tuning.DefaultName) {
			t.Errorf("%s: same as the defaults is %v", name, same)
		}
	}
	for _, f := range tuning.Fields() {
		if f.Help == "" || f.Step <= 0 || f.Min >= f.Max {
			t.Errorf("%s needs help text, a step and a range: %+v", f.Key, f)
		}
	}
}

func TestEveryProblemIsReportedWithItsLine(t *testing.T) {
	_, err := tuning.ReadPreset("p.toml", []byte(`velocity = 900
name = 5
[jump]
velocity = nan
gravty = 1
gravity = 12,5
description = "late"
[cell]
thrust = "fast"
friction = -1
[pace]
minimum = [[0, 300],
  [50, 400],
  [20, 500]]
[terain]
[dish]
count = []
`))
	want := []string{
		`1: unknown key "velocity"; did you mean "jump.velocity"?`, "2: name must be text in quotes, not 5",
		"4: jump.velocity must be a number from 200 to 3000 px/s, not nan", `5: unknown key "jump.gravty"; did you mean "jump.gravity"?`,
		"6: a number cannot hold a comma", "7: unknown key \"jump.description\"; description belongs at the top",
		"9: cell.thrust must be a number from 0 to", "10: cell.friction must be a number from 0 to", "14: pace.minimum goes backwards at point 3",
		`15: unknown key "terain"; did you mean "terrain"?`, "17: dish.count needs at least one point",
	}
	lines := strings.Split(fmt.Sprint(err), "\n")
	if !slices.EqualFunc(lines, want, func(got, want string) bool { return strings.HasPrefix(got, "p.toml:"+want) }) {
		t.Errorf("got\n%v", err)
	}
}

func TestWholeFileRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"format = 2\n[warp]\n": "p.toml:1: format 2 is newer",
		"format = 0":           "p.toml:1: format must be",
		"game = 'cellular'":    "is a level",
		"[[jump]]":             "jump must be a section",
		"pace.minimum = [" + strings.Repeat("[0, 99],", schema.MaxPoints+1) + "]": "limit of 1000",
	} {
		if _, err := tuning.ReadPreset("p.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.30q: got %v, want only %q", text, err, want)
		}
	}
}

func TestTypedNonsenseIsRefused(t *testing.T) {
	growth := field(t, "Absorb.Growth")
	for _, typed := range []string{"0,5", "", "NaN", "nan", "inf", "1e999", "2", "0.5 px", "[[0, 1]]", "0.5\nx = 1", "true"} {
		if value, err := growth.Parse(tuning.Default(), typed); err == nil || !strings.Contains(err.Error(), growth.Key) {
			t.Errorf("%q gave %v, %v", typed, value, err)
		}
	}
	for _, value := range []tuning.Curve{nil, tuning.Number(math.NaN()), {{X: 5, Y: 300}, {X: 5, Y: 400}}} {
		if _, err := field(t, "pace.minimum").WithCurve(tuning.Default(), value); err == nil {
			t.Errorf("%v was accepted", value)
		}
	}
}

func TestSnappedValuesAreWrittenAsShown(t *testing.T) {
	growth := field(t, "absorb.growth")
	for v, want := range map[float64]string{0.1 + 0.2: "0.3", 0.574: "0.57", 7: "1", -0.001: "0"} {
		if got := tomlfile.FormatNumber(growth.Snap(v, 0.01)); got != want {
			t.Errorf("%v snapped to %s, want %s", v, got, want)
		}
	}
}

func TestEditsNeverReachTheDefaults(t *testing.T) {
	pace := field(t, "pace.minimum")
	want := pace.Format(tuning.Default())
	pace.Curve(tuning.Default())[0].Y++
	tuning.Default().Pace.Minimum[0].Y++
	if got := pace.Format(tuning.Default()); got != want {
		t.Errorf("the default went from %s to %s", want, got)
	}
}

func TestWrittenValuesReadBack(t *testing.T) {
	values, err := tuning.Default().With("jump.velocity=901.5", "pace.minimum=[[1, 100], [2.5, 200]]")
	if err != nil {
		t.Fatal(err)
	}
	if p, err := tuning.ReadPreset("all", values.TOML()); err != nil || tuning.Diff(p.Tuning, values) != nil {
		t.Errorf("TOML does not read back: %v", err)
	}
	var nested struct {
		Jump struct{ Velocity float64 }
		Pace struct{ Minimum [][2]float64 }
	}
	if err := json.Unmarshal(values.JSON(), &nested); err != nil || nested.Jump.Velocity != 901.5 || nested.Pace.Minimum[1] != [2]float64{2.5, 200} {
		t.Errorf("JSON gave %+v, %v", nested, err)
	}
}

// FuzzPreset reads anything, and edits whatever it accepts.
func FuzzPreset(f *testing.F) {
	f.Add("[jump]\nvelocity = 900 # v\n[pace]\nminimum = [[0, 360], # a\n[9, 400]]", "pace.minimum=[[1,100],[2,200],[50,300]]")
	f.Add("JUMP = {Gravity = 2e3}\r\npace.minimum = 100\r\n", "jump.velocity=1_000")
	f.Fuzz(func(t *testing.T, text, assignment string) {
		p, err := tuning.ReadPreset("p", []byte(text))
		if err != nil {
			return
		}
		want, err := p.Tuning.With(assignment, "cell.thrust=7")
		if err != nil {
			return
		}
		if back, err := tuning.ReadPreset("p", p.Text(want)); err != nil || tuning.Diff(back.Tuning, want) != nil {
			t.Errorf("%q became %q: %v", text, p.Text(want), err)
		}
	})
}
