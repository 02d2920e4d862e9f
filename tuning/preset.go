package tuning

import (
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

// FormatVersion is the newest format of preset that can be read.
const FormatVersion = 1

// A Preset is a file of tuning values, as read.
type Preset struct {
	Name        string `help:"The title by which the preset can be found"`
	Description string `help:"A line that is shown where presets are listed"`
	// Tuning is the defaults, overridden by the file.
	Tuning *Tuning `toml:"-"`

	doc *tomlfile.Document
}

var (
	titleFields = schema.MustOf[Preset]()
	topKeys     = append([]string{"format"}, titleFields.Keys()...)
)

// ReadPreset reads a preset strictly. Its error holds [tomlfile.Problems], which
// call the file by the given name.
func ReadPreset(file string, data []byte) (*Preset, error) {
	return readOver(Default(), file, data)
}

func readOver(base *Tuning, file string, data []byte) (*Preset, error) {
	doc, err := tomlfile.Parse(file, data, append(titleFields.TextKeys(), "game")...)
	if err != nil {
		return nil, err
	}
	if err := schema.CheckVersion(doc, "format", FormatVersion, "Tunecade"); err != nil {
		return nil, err
	}
	if game := doc.Root.Get("game"); game != nil {
		return nil, tomlfile.Problems{{File: file, Line: doc.Line(game), Message: "a file with a game key is a level, but a preset is needed here"}}
	}
	p := &Preset{Tuning: base, doc: doc}
	for _, n := range doc.Root.Items {
		if titleFields.Find(n.Key) != nil {
			titleFields.ReadKey(doc, doc.Root, n, p)
		} else {
			Sections().ReadKey(doc, doc.Root, n, p.Tuning, topKeys...)
		}
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return p, nil
}
