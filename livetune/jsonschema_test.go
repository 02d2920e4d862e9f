//go:build !js

package livetune_test

import (
	"encoding/json"
	"fmt"
	"log"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/livetune"
)

func ExampleJSONSchema() {
	type Values struct {
		Lives int `range:"1 9" help:"Tries before the game ends"`
	}
	text, err := livetune.JSONSchema(Values{Lives: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(text))
	// Output:
	// {
	//   "type": "object",
	//   "properties": {
	//     "lives": {
	//       "type": "integer",
	//       "description": "Tries before the game ends.\n\nFrom 1 to 9. The default is `3`.",
	//       "default": 3,
	//       "minimum": 1,
	//       "maximum": 9
	//     }
	//   },
	//   "$schema": "http://json-schema.org/draft-07/schema#",
	//   "title": "Values",
	//   "additionalProperties": false
	// }
}

func TestTheSchemaAndTheReaderAgreeOnEveryKind(t *testing.T) {
	format, err := livetune.NewFormat(defaults(), livetune.Header{Version: 2, Labels: []string{"about"}})
	succeed(t, err)
	text, err := format.JSONSchema()
	var parsed jsonschema.Schema
	succeed(t, err)
	succeed(t, json.Unmarshal(text, &parsed))
	schema, err := parsed.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
	succeed(t, err)
	for file, good := range map[string]bool{
		string(format.TOML(format.Defaults())): true, "thrust = 1": false,
		"format = 2": true, "format = 3": false, "about = 'x'": true, "about = 1": false,
		"ship.lives = 255": true, "ship.lives = -1": false, "seed = -9007199254740993": true, "seed = 0.5": false,
		"ship.drag = -1e30": true, "ship.gun.shot = 'laser'": true, "ship.gun.shot = 1": false,
		"ship.gun.reload = '0'": true, "ship.gun.reload = '1.5 s'": true, "ship.gun.reload = '1s250µs'": true,
		"ship.gun.reload = '2'": false, "ship.gun.reload = 2": false, "ship.gun.reload = '2 days'": false,
		"sky = '#Ff8000'": true, "glow = '#ff800080'": true, "sky = 'ff8000'": false, "sky = '#ff80001'": false,
	} {
		var values map[string]any
		succeed(t, toml.Unmarshal([]byte(file), &values))
		_, refusal := format.Read("f", []byte(file))
		if err := schema.Validate(values); (err == nil) != good || (refusal == nil) != good {
			t.Errorf("%s: the schema says %v, and the reader %v", file, err, refusal)
		}
	}
}
