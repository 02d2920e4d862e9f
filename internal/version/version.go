// Package version says which Tunecade a program belongs to, however it was built.
package version

import (
	"fmt"
	"runtime/debug"
)

// Number is the release. It also names the archives.
const Number = "0.2.0"

// Of is what a program prints for --version: the release and, if it was built in a checkout, the commit.
func Of(program string) string {
	text := program + " " + Number
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.7s)", text, setting.Value)
			}
		}
	}
	return text
}
