package schemajson_test

import (
	"encoding/json"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/internal/schema"
	"tunecade/internal/schema/schemajson"
)

type config struct {
	Ship struct {
		Engine struct {
			Thrust float64 `range:"0 10" unit:"N" help:"How hard it pushes"`
		}
	}
	Free  float64
	Lives int `range:"1 9"`
	Wrap  bool
	Title string
	Mode  string       `choices:"calm wild"`
	Pace  schema.Curve `range:"1 5"`
	Tags  []string
	Keys  map[string][]string
}

func resolve(t *testing.T, defaults *config) *jsonschema.Resolved {
	text, err := schemajson.Marshal("Ship", *schemajson.Table(schema.MustOf[config](), defaults))
	var s jsonschema.Schema
	if err != nil || json.Unmarshal(text, &s) != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	resolved, err := s.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

func TestEveryKindOfFieldIsChecked(t *testing.T) {
	resolved := resolve(t, &config{}) // several of these zeros are not allowed, and so are no defaults
	for text, good := range map[string]bool{
		`{}`: true, `{"other": 1}`: false,
		`{"ship": {"engine": {"thrust": 10}}}`: true, `{"ship": {"engine": {"thrust": 11}}}`: false, `{"ship": {"thrust": 1}}`: false,
		`{"free": -1e300}`: true, `{"free": "1"}`: false,
		`{"lives": 9}`: true, `{"lives": 1.5}`: false,
		`{"wrap": true}`: true, `{"wrap": 1}`: false,
		`{"title": ""}`: true, `{"title": 1}`: false,
		`{"mode": "wild"}`: true, `{"mode": "mild"}`: false,
		`{"pace": 2}`: true, `{"pace": [[0, 1], [9, 5]]}`: true, `{"pace": 0}`: false, `{"pace": [[0, 6]]}`: false, `{"pace": []}`: false,
		`{"tags": ["a"]}`: true, `{"tags": [1]}`: false,
		`{"keys": {"any": ["a"]}}`: true, `{"keys": {"any": "a"}}`: false,
	} {
		var value map[string]any
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		if err := resolved.Validate(value); (err == nil) != good {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestHelpUnitsAndDefaultsAreShown(t *testing.T) {
	defaults := &config{Title: "\"A\"\t\x01", Mode: "wild", Pace: schema.Curve{{X: 0, Y: 1}, {X: 9, Y: 2}}, Tags: []string{"a"}}
	defaults.Ship.Engine.Thrust = 2.5
	keys := resolve(t, defaults).Schema().Properties
	if got := keys["ship"].Properties["engine"].Properties["thrust"].Description; got != "How hard it pushes.\n\nFrom 0 to 10 N. The default is `2.5`." {
		t.Errorf("got %q", got)
	}
	for key, want := range map[string]string{"title": `"\"A\"\t\u0001"`, "mode": `"wild"`, "pace": `[[0,1],[9,2]]`, "tags": `["a"]`, "wrap": "false", "lives": "null"} {
		if got, _ := json.Marshal(keys[key].Default); string(got) != want {
			t.Errorf("%s has the default %s, want %s", key, got, want)
		}
	}
}
