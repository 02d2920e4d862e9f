package tuning

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// With returns a copy of t changed by assignments such as "jump.velocity=900".
// A later one overrides an earlier. The error names each that is refused.
func (t *Tuning) With(assignments ...string) (*Tuning, error) {
	changed := *t
	var refused []error
	for _, assignment := range assignments {
		f, value, err := parseAssignment(assignment)
		if err != nil {
			refused = append(refused, err)
			continue
		}
		f.put(&changed, value)
	}
	if refused != nil {
		return nil, errors.Join(refused...)
	}
	return &changed, nil
}

func parseAssignment(assignment string) (Field, Curve, error) {
	key, text, ok := strings.Cut(assignment, "=")
	key = strings.Trim(strings.TrimSpace(key), `"'`)
	if !ok || key == "" {
		return Field{}, nil, fmt.Errorf("%.80q must be KEY=VALUE, as in jump.velocity=900", assignment)
	}
	f, err := Lookup(key)
	if err != nil {
		return Field{}, nil, err
	}
	value, err := f.Parse(text)
	return f, value, err
}

// Differs reports whether the field has different values in a and b.
func (f Field) Differs(a, b *Tuning) bool {
	return a != b && !slices.Equal(f.Get(a), f.Get(b))
}

// Diff lists the fields whose values differ between a and b.
func Diff(a, b *Tuning) []Field {
	var changed []Field
	for _, f := range Fields() {
		if f.Differs(a, b) {
			changed = append(changed, f)
		}
	}
	return changed
}

// Changes returns the assignments that [Tuning.With] needs to turn base into t.
func (t *Tuning) Changes(base *Tuning) []string {
	var assignments []string
	for _, f := range Diff(base, t) {
		assignments = append(assignments, f.Key+"="+Format(f.Get(t)))
	}
	return assignments
}

// Copy returns a copy of t in which the field has the value that it has in from.
func (f Field) Copy(t, from *Tuning) *Tuning {
	changed := *t
	f.put(&changed, f.Get(from))
	return &changed
}
