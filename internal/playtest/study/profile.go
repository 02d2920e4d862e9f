package study

import (
	"fmt"
	"strings"

	"tunecade/internal/profile"
)

// assignment returns the trait that was found, as a line of a profile.
func (f Findings) assignment() string {
	key, trait := "lag", f.Lag
	if f.Timing != nil {
		key, trait = "timing_error", &f.Timing.Trait
	}
	return fmt.Sprintf("%s = %.4f", key, trait.Value)
}

// Profile returns the text of a new profile. The trait must be known.
func (f Findings) Profile() []byte { return profile.New(f.assignment()) }

// WriteProfile saves the trait that was found, as [profile.Set] does.
func (f Findings) WriteProfile(path string) error {
	if f.Unknown != "" {
		return fmt.Errorf("%s was not written, since the %s is unknown: %s", path, strings.ToLower(f.Trait().Question), f.Unknown)
	}
	return profile.Set(path, f.assignment())
}
