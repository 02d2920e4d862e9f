package schema_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

type values struct {
	Title string `toml:"title,omitempty"`
	Ship  struct {
		Thrust float64 `range:"0 900" unit:"px/s²" step:"10" help:"Push of the engine"`
		Lives  int     `range:"1 9"`
		Gun    struct {
			Auto bool
			Shot string       `choices:"pea laser"`
			Rate schema.Curve `range:"0 10"`
		}
	}
	Drift  float64
	Crew   []string
	Keys   map[string][]string
	Hidden chan int `toml:"-"`
}

var fields = schema.MustOf[values]()

func read(text string) (*tomlfile.Document, *values, error) {
	v := &values{}
	doc, _ := tomlfile.Parse("f", []byte(text), fields.TextKeys()...)
	schema.Read(fields, doc, doc.Root, v, "version")
	return doc, v, doc.Err()
}

func ExampleEdit() {
	doc, saved, _ := read("[ship]\nthrust = 300 # gentle\n")
	edited, _ := fields.Find("ship.thrust").Parse(saved, "450")
	edit := doc.Edit()
	schema.Edit(fields, edit, doc.Root, saved, edited)
	fmt.Print(string(edit.Bytes()))
	// Output:
	// [ship]
	// thrust = 450 # gentle
}

func TestTagsDescribeTheFields(t *testing.T) {
	want := []string{"title", "ship.thrust", "ship.lives", "ship.gun.auto", "ship.gun.shot", "ship.gun.rate", "drift", "crew", "keys"}
	if got := fields.Values().Keys(); !reflect.DeepEqual(got, want) {
		t.Errorf("the keys are %v", got)
	}
	if f := fields.Find("ship.thrust"); f.Span() != "0 to 900 px/s²" || f.Step != 10 || f.Help != "Push of the engine" || f.Section != "ship" {
		t.Errorf("got %+v", f)
	}
}

func TestABadDeclarationIsNamed(t *testing.T) {
	_, unsupported := schema.Of[struct{ Inner struct{ Bad []int } }]()
	_, short := schema.Of[struct {
		Bad float64 `range:"5"`
	}]()
	_, backwards := schema.Of[struct {
		Bad int `range:"5 1"`
	}]()
	for i, err := range []error{unsupported, short, backwards} {
		if !strings.Contains(fmt.Sprint(err), "Bad: the ") {
			t.Errorf("%d: got %v", i, err)
		}
	}
}

func TestABadValueIsExplainedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"title = 5":                         "title must be text in quotes, not 5",
		"title = Moon base # mine":          `put words in quotes, as in "Moon base"`,
		"drift = fast":                      "write a number in digits",
		"drift = nan":                       "drift must be a number, not nan",
		"drift = -inf":                      "drift must be a number, not -inf",
		"drift = 1e999":                     "drift must be a number, not 1e999",
		"drift = 1979-13-45":                "drift must be a number, not 1979-13-45",
		"ship.lives = 1.5":                  "ship.lives must be a whole number from 1 to 9, not 1.5",
		"ship.lives = 99999999999999999999": "ship.lives must be a whole number from 1 to 9, not 99999999999999999999",
		"ship.gun.auto = 1":                 "ship.gun.auto must be true or false, not 1",
		"ship.gun.shot = 'bow'":             `ship.gun.shot must be one of "pea", "laser", not the text "bow"`,
		"ship.gun.rate = [[0, 1], [5, 11]]": "ship.gun.rate point 2: its value must be a number from 0 to 10, not 11",
		"ship.gun = 5":                      "ship.gun must be a section, written [ship.gun], not 5",
		"ship.gun.aut = true":               `unknown key "ship.gun.aut"; did you mean "ship.gun.auto"?`,
		"ship.drift = 1":                    `unknown key "ship.drift"; drift belongs at the top`,
		"ship.version = 1":                  `unknown key "ship.version"; version belongs at the top`,
		"crew = ['a', 5]":                   "crew must be text in quotes, not 5",
		"[kes]":                             `unknown key "kes"; did you mean "keys"?`,
	} {
		_, got, err := read(text)
		if !strings.HasPrefix(fmt.Sprint(err), "f:1: "+want) || strings.Contains(err.Error(), "\n") || fields.Diff(got, &values{}) != nil {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

// Each spelling is edited to the values of each other.
func TestEveryKindIsEditedInAnySpelling(t *testing.T) {
	spellings := []string{
		"version = 1 # keep\n",
		"title = 'a'\nship.gun.rate = [\n[0, 1],\n[2, 3]] # keep\n",
		"ship = { gun.auto = true, lives = 2 } # keep\ncrew = ['x', 'y']\nkeys.fire = ['Z']\n",
		"[SHIP.Gun] # keep\nshot = 'Laser'\nrate = 4\n[keys]\n'a.b' = ['Q']\nfire = ['X', 'Z']\n",
		"drift = -1e3\n'ship.gun.auto' = true\ncrew = ['y']\n[ship] # keep\nthrust = 5\n",
		"ship = {} # keep\nkeys = {}\n",
	}
	for _, from := range spellings {
		for _, to := range spellings {
			doc, old, _ := read(from)
			_, want, err := read(to)
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range fields.Diff(old, want) {
				if f.Kind != schema.TextsMapKind && f.Kind != schema.TextsKind && !f.Optional && !f.Differs(want, &values{}) {
					want = f.Copy(want, old) // this zero may be no value that a file can hold
				}
			}
			edit := doc.Edit()
			schema.Edit(fields, edit, doc.Root, old, want)
			text := string(edit.Bytes())
			if _, got, err := read(text); err != nil || fields.Diff(got, want) != nil || !strings.Contains(text, "# keep") {
				t.Errorf("%s\nedited to\n%s\nbecame\n%s\n%v", from, to, text, err)
			}
		}
	}
}
