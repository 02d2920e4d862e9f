package tuning

import (
	"fmt"
	"strings"

	"tunecade/internal/tomlfile"
)

// TOML writes every value as a preset, each with its unit and help.
func (t *Tuning) TOML() []byte {
	text := fmt.Appendf(nil, "format = %d\n", FormatVersion)
	for _, s := range Sections() {
		text = fmt.Appendf(text, "\n[%s] # %s\n", s.Name, s.Help)
		for _, f := range s.Fields {
			text = fmt.Appendf(text, "%s = %s # %s\n", f.Name, f.Format(t), f.Help)
		}
	}
	return text
}

// JSON writes every value in an object of sections, in the order of
// declaration. Numbers and curves are spelt the same in JSON as in TOML.
func (t *Tuning) JSON() []byte {
	var sections []string
	for _, s := range Sections() {
		var values []string
		for _, f := range s.Fields {
			values = append(values, fmt.Sprintf("    %q: %s", f.Name, f.Format(t)))
		}
		sections = append(sections, fmt.Sprintf("  %q: {\n%s\n  }", s.Name, strings.Join(values, ",\n")))
	}
	return []byte("{\n" + strings.Join(sections, ",\n") + "\n}\n")
}

// Text returns the preset's file edited to hold the values of t. Only the bytes
// of the values that differ change, and a new key goes in its section.
func (p *Preset) Text(t *Tuning) []byte {
	edit := p.doc.Edit()
	Sections().Edit(edit, p.doc.Root, p.Tuning, t)
	return edit.Bytes()
}

// Retitled returns the preset with another name and description, wherever its file has them.
func (p *Preset) Retitled(name, description string) *Preset {
	edit := p.doc.Edit()
	for key, text := range map[string]string{"name": name, "description": description} {
		if n := p.doc.Root.Get(key); n != nil {
			edit.Replace(n, tomlfile.Encode(text))
		}
	}
	if retitled, err := ReadPreset(p.doc.Name, edit.Bytes()); err == nil {
		return retitled
	}
	return p // it was at the limit of a file's size
}
