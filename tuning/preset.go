package tuning

import (
	"slices"
	"strings"

	"tunecade/internal/tomlfile"
)

// FormatVersion is the newest format of preset that can be read.
const FormatVersion = 1

// A Preset is a file of tuning values, as read.
type Preset struct {
	Name        string
	Description string
	// Tuning is the defaults, overridden by the file.
	Tuning *Tuning

	doc   *tomlfile.Document
	nodes map[string]*tomlfile.Node // where the file gives each value, by key
}

// ReadPreset reads a preset strictly. Its error holds [tomlfile.Problems], which
// call the file by the given name.
func ReadPreset(file string, data []byte) (*Preset, error) {
	return readOver(Default(), file, data)
}

func readOver(base *Tuning, file string, data []byte) (*Preset, error) {
	doc, err := tomlfile.Parse(file, data)
	if err != nil {
		return nil, err
	}
	if err := doc.CheckFormat(FormatVersion); err != nil {
		return nil, err
	}
	if game := doc.Root.Get("game"); game != nil {
		return nil, tomlfile.Problems{{File: file, Line: doc.Line(game), Message: "a file with a game key is a level, but a preset is needed here"}}
	}
	p := &Preset{Tuning: base, doc: doc, nodes: map[string]*tomlfile.Node{}}
	for _, n := range doc.Root.Items {
		switch n.Key {
		case "format":
		case "name":
			p.Name, err = n.AsText()
			doc.Check(n, n.Key, err)
		case "description":
			p.Description, err = n.AsText()
			doc.Check(n, n.Key, err)
		default:
			p.readSection(n)
		}
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Preset) readSection(table *tomlfile.Node) {
	switch known := IsSection(table.Key); {
	case strings.Contains(table.Key, "."): // a whole key in quotes, as in "jump.velocity" = 900
		p.readValue(table.Key, table)
	case !known && table.Kind == tomlfile.Table:
		var names []string
		for _, s := range Sections() {
			names = append(names, s.Name)
		}
		p.doc.Unknown(table, table.Key, names)
	case !known:
		p.doc.Unknown(table, table.Key, slices.Concat(topKeys(), declared().keys))
	case table.Kind != tomlfile.Table:
		p.doc.Report(table, "%s must be a section, written [%[1]s], not %v", table.Key, table)
	default:
		for _, n := range table.Items {
			p.readValue(table.Key+"."+n.Key, n)
		}
	}
}

func (p *Preset) readValue(key string, n *tomlfile.Node) {
	i := slices.Index(declared().keys, key)
	switch {
	case i < 0 && slices.Contains(topKeys(), n.Key):
		p.doc.Report(n, "unknown key %q; %s belongs at the top of the file, before any [section]", key, n.Key)
	case i < 0 && n.Kind == tomlfile.Table && IsSection(n.Key):
		p.doc.Report(n, "unknown key %q; the values of %s belong under their own heading, [%[2]s]", key, n.Key)
	case i < 0 && slices.Contains(declared().keys, n.Key):
		section, name, _ := strings.Cut(n.Key, ".")
		p.doc.Report(n, "unknown key %q; write it as %s, without the quotes, under [%s]", key, name, section)
	case i < 0:
		p.doc.Unknown(n, key, declared().keys)
	case p.nodes[key] != nil:
		p.doc.Report(n, "%q is given twice: it is also on line %d. Keep one of them", key, p.doc.Line(p.nodes[key]))
	default:
		p.nodes[key] = n
		if value, fault, err := Fields()[i].read(n); p.doc.Check(fault, key, err) {
			Fields()[i].put(p.Tuning, value)
		}
	}
}

func topKeys() []string { return []string{"format", "name", "description"} }
