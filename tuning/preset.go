package tuning

import (
	"sync"

	"tunecade/livetune"
)

// FormatVersion is the newest format of preset that can be read.
const FormatVersion = 1

// Format is that of a preset. Its defaults, and each value's help, are in the default one.
var Format = sync.OnceValue(func() *livetune.Format[Tuning] {
	format := must(livetune.ParseFormat[Tuning](must(BuiltinText(DefaultName)), livetune.Header{
		Version: FormatVersion,
		Program: "Tunecade",
		Labels:  []string{"name", "description"},
		Foreign: map[string]string{
			"game":         "a file with a game key is a level, but a preset is needed here",
			"timing_error": "a file with a timing_error is a profile, which --bot takes, but a preset is needed here",
		},
	}))
	for _, f := range format.Fields() {
		if f.Help == "" || EffectOf(f).Words() == "" {
			panic("tuning: " + f.Key + " needs an effect tag, and a line with a comment in presets/default.toml")
		}
	}
	return format
})

// A Preset is a file of tuning values, as read.
type Preset struct {
	Name        string `help:"The title by which the preset can be found"`
	Description string `help:"A line that is shown where presets are listed"`
	// Tuning is the defaults, overridden by the file.
	Tuning *Tuning `toml:"-"`

	*livetune.Source[Tuning] `toml:"-"`
}

// ReadPreset reads a preset strictly. Its error holds [livetune.Problems], which
// call the file by the given name.
func ReadPreset(file string, data []byte) (*Preset, error) {
	source, err := Format().Read(file, data)
	if err != nil {
		return nil, err
	}
	return &Preset{source.Label("name"), source.Label("description"), source.Value(), source}, nil
}
