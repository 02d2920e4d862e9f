package tuning

// With returns a copy of t changed by assignments such as "jump.velocity=900".
// A later one overrides an earlier. The error names each that is refused.
func (t *Tuning) With(assignments ...string) (*Tuning, error) {
	return Format().With(t, assignments...)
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
