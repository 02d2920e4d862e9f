package model

import (
	"regexp"
	"strings"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/workfile"
	"tunecade/internal/pack"
	"tunecade/tuning"
)

// PackOfLevel returns a level in the form in which it travels, with the values that it is played with.
// The default ones are left out, the named built-in's go by that name, and of any others only what differs is written.
func PackOfLevel(name string, text []byte, preset string, values *tuning.Tuning) (*pack.Pack, error) {
	p, err := pack.OfLevel(name, schemafile.Unlink(text))
	if err != nil || len(values.Changes(tuning.Default())) == 0 {
		return p, err
	}
	if builtin, err := tuning.Builtin(preset); err == nil && len(values.Changes(builtin)) == 0 {
		return p.WithPreset(preset, nil)
	}
	empty, err := tuning.Format().Read(preset, []byte(workfile.EmptyPreset))
	if err != nil {
		return nil, err
	}
	return p.WithOwnPreset(empty.Text(values))
}

var plainPath = regexp.MustCompile(`^[\pL\pN_./:-]+$`)

// Quoted is a path as one word of a shell's command.
func Quoted(path string) string {
	switch {
	case plainPath.MatchString(path):
		return path
	case strings.ContainsAny(path, "\"$`!"):
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return `"` + path + `"` // which Windows takes too
}
