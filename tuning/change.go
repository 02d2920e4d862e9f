package tuning

import (
	"errors"
	"fmt"
	"strings"
)

// With returns a copy of t changed by assignments such as "jump.velocity=900".
// A later one overrides an earlier. The error names each that is refused.
func (t *Tuning) With(assignments ...string) (*Tuning, error) {
	var refused []error
	changed := new(*t)
	for _, assignment := range assignments {
		if next, err := changed.assigned(assignment); err != nil {
			refused = append(refused, err)
		} else {
			changed = next
		}
	}
	if refused != nil {
		return nil, errors.Join(refused...)
	}
	return changed, nil
}

func (t *Tuning) assigned(assignment string) (*Tuning, error) {
	key, text, ok := strings.Cut(assignment, "=")
	key = strings.Trim(strings.TrimSpace(key), `"'`)
	if !ok || key == "" {
		return nil, fmt.Errorf("%.80q must be KEY=VALUE, as in jump.velocity=900", assignment)
	}
	f, err := Lookup(key)
	if err != nil {
		return nil, err
	}
	return f.Parse(t, text)
}

// Diff lists the fields whose values differ between a and b.
func Diff(a, b *Tuning) []Field { return Fields().Diff(a, b) }

// Changes returns the assignments that [Tuning.With] needs to turn base into t.
func (t *Tuning) Changes(base *Tuning) []string {
	var assignments []string
	for _, f := range Diff(base, t) {
		assignments = append(assignments, f.Key+"="+f.Format(t))
	}
	return assignments
}
