package level_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/tuning"
)

const (
	gameLine = "game = 'infinity-run'\n"
	ground   = "[[platform]] # the start\nx = 0\nwidth = 1400\nheight = 140\n"
	curve    = "[[0, 300], [9, 500]]"
)

// spellings all set the same three values.
var spellings = []string{
	gameLine + "[tuning]\njump.gravity = 2400 # heavy\njump.velocity = 900\npace.minimum = " + curve + "\n" + ground,
	gameLine + ground + "[tuning.jump]\ngravity = 2400 # heavy\nvelocity = 900\n\n[Tuning.Pace]\nminimum = " + curve,
	gameLine + "tuning.jump.gravity = 2400 # heavy\ntuning.pace.minimum = " + curve + "\ntuning.jump.velocity = 900\n" + ground,
	gameLine + "tuning = { jump.gravity = 2400, pace = { minimum = " + curve + " }, jump.velocity = 900 } # heavy\n" + ground,
	gameLine + "[tuning]\njump = { gravity = 2400, velocity = 900 } # heavy\n'pace.minimum' = " + curve + "\n" + ground,
	"format = 1\r\n" + gameLine + "[tuning]\r\npace.minimum = " + curve + "\r\n[tuning.jump]\r\ngravity = 2400 # heavy\r\nvelocity = 900\r\n" + ground,
}

func parsed(t *testing.T, text string) *level.Document {
	t.Helper()
	doc, err := games.Levels.Parse("l", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return doc
}

func TestEverySpellingSetsTheSameValuesOverAPreset(t *testing.T) {
	hard, _ := tuning.Builtin("hard")
	want, _ := hard.With("jump.gravity=2400", "jump.velocity=900", "pace.minimum="+curve)
	for _, text := range spellings {
		l := parsed(t, text).Level()
		if differing := tuning.Diff(l.Tune(hard), want); differing != nil {
			t.Errorf("%v differ in\n%s", differing, text)
		}
		if again := parsed(t, string(games.Levels.TOML(l))).Level(); !reflect.DeepEqual(placed(again), placed(l)) {
			t.Errorf("a fresh file lost something of\n%s", text)
		}
	}
}

func TestALevelHasItsSayOnce(t *testing.T) {
	l, usual := parsed(t, spellings[0]).Level(), tuning.Default()
	later, _ := l.Tune(usual).With(fmt.Sprint("jump.gravity=", usual.Jump.Gravity))
	for values, want := range map[*tuning.Tuning]float64{usual: 2400, l.Tune(usual): 2400, later: usual.Jump.Gravity} {
		w := games.Spec{Game: games.InfinityRun, Tuning: values, Level: l}.NewWorld()
		if w.Tuning.Jump.Gravity != want || w.Tuning.Jump.Velocity != 900 {
			t.Errorf("the world has %+v, want a gravity of %v", w.Tuning.Jump, want)
		}
	}
}

func TestBadValuesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		course + "[tuning]\njump.gravty = 1":                       `7: unknown key "jump.gravty"; did you mean "jump.gravity"?`,
		course + "[tuning.jump]\nvelocity = 90":                    "7: jump.velocity must be a number from 200",
		course + "[tuning]\ngravity = 2400":                        `7: unknown key "gravity"; did you mean "jump.gravity"?`,
		course + "[tuning]\npar = 9":                               `7: unknown key "par" under [tuning]; the level's own par belongs at the top`,
		course + "[tuning.jump]\nfinish = 9":                       `7: unknown key "jump.finish"; finish belongs at the top`,
		course + "[tuning]\npace.minimum = [[5, 300],\n[1, 300]]":  "8: pace.minimum",
		course + "[jump]\ngravity = 2400":                          "6: jump is a section of the tuning, which in a level is written [tuning.jump]",
		course + "[[zone]]\nx = 0\nwidth = 99\njump.gravity = 900": "9: jump is a section of the tuning, whose values in a zone are written tuning.jump.KEY",
		course + "[tunning]":                                       `6: unknown key "tunning"; did you mean "tuning"?`,
		"tuning = 'hard'\n" + course:                               "1: tuning must be a section",
		"par = 0\n" + course:                                       "1: par must be a number from 0.1",
	} {
		if _, err := games.Levels.Read("l", []byte(text)); !strings.HasPrefix(fmt.Sprint(err), "l:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want only %q", text, err, want)
		}
	}
}

func TestAnyEditOfTheValuesReadsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	others, _ := tuning.Default().With("jump.gravity=1000", "jump.velocity=700", "pace.minimum=[[0, 300], [4, 350], [9, 500]]")
	var fields []tuning.Field
	for _, key := range []string{"jump.gravity", "jump.velocity", "jump.cut", "pace.minimum", "pace.sprint", "runner.width"} {
		f, _ := tuning.Lookup(key)
		fields = append(fields, f)
	}
	for _, start := range append(spellings, gameLine+ground, gameLine+"[tuning]\n"+ground, gameLine+"tuning = {}\n"+ground) {
		for range 40 {
			text := start
			for range 3 { // each save is read again
				doc := parsed(t, text)
				own := doc.Tuning()
				for range 1 + r.IntN(4) {
					if f := fields[r.IntN(len(fields))]; r.IntN(2) == 0 {
						own = own.Without(f)
					} else {
						own = own.With(f, others)
					}
				}
				edited := string(doc.WithTuning(own).Text())
				if got := parsed(t, edited).Tuning(); got != own || !strings.Contains(edited, ground) {
					t.Fatalf("%s\nshould have come to set\n%s\nbut became\n%s", text, own.TOML(), edited)
				}
				text = edited
			}
		}
	}
}

func TestChangingOneValueChangesOnlyItsBytes(t *testing.T) {
	gravity, _ := tuning.Lookup("jump.gravity")
	lighter, _ := tuning.Default().With("jump.gravity=1000")
	for _, text := range spellings {
		doc := parsed(t, text)
		if got := string(doc.WithTuning(doc.Tuning().With(gravity, lighter)).Text()); got != strings.Replace(text, "2400", "1000", 1) {
			t.Errorf("%s\nbecame\n%s", text, got)
		}
	}
}

// 0.1.1 refuses format 2 as newer, where it would call the keys unknown.
func TestOnlyALevelThatNeedsFormatTwoIsGivenIt(t *testing.T) {
	for _, text := range []string{course, "format = 1\n" + course} {
		plain := parsed(t, text)
		named, _ := plain.ChangeHeader(func(l *level.Level) { l.Name = "A" })
		timed, _ := plain.ChangeHeader(func(l *level.Level) { l.Par = 15.5 })
		tuned := plain.WithTuning(parsed(t, spellings[0]).Tuning())
		for doc, want := range map[*level.Document]bool{named: false, timed: true, tuned: true} {
			for _, written := range []string{string(doc.Text()), string(games.Levels.TOML(doc.Level()))} {
				if strings.Contains(written, "format = 2\n") != want || parsed(t, written).Level().Par != doc.Level().Par {
					t.Errorf("want format 2 to be %v in\n%s", want, written)
				}
			}
		}
		sum := func(doc *level.Document) uint32 { return games.Levels.Checksum(doc.Level()) }
		if sum(timed) != sum(plain) || sum(tuned) == sum(plain) {
			t.Error("records must go by a level's values, and not by its par")
		}
	}
}
