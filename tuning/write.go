package tuning

import (
	"fmt"
	"strings"
)

// TOML writes every value as a preset, each with its unit and help.
func (t *Tuning) TOML() []byte {
	text := fmt.Appendf(nil, "format = %d\n", FormatVersion)
	return Sections().Append(text, t, func(f Field) string { return f.Help })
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
