package tuning

// Off turns off each mechanic that came after the first release, by the fields' off tags. A replay that
// lacks one of these keys gets it from here, and so plays out as it did.
func Off() (assignments []string) {
	for _, f := range Fields() {
		if value, tagged := f.Tag.Lookup("off"); tagged {
			assignments = append(assignments, f.Key+"="+value)
		}
	}
	return assignments
}
