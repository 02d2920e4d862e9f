// Package launch starts a program that has a window, and sees that its user learns why if it cannot start.
package launch

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"tunecade/internal/version"
)

// Main reads the command line into flags and calls run. Help and errors name the program as it was called.
func Main[Flags any](run func(Flags) error, options ...kong.Option) {
	name := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	unread := goesUnread(consoleOutlivesUs(), os.Stderr)
	var said strings.Builder
	exit := func(code int) {
		if code != 0 && unread {
			alert(said.String())
		}
		os.Exit(code)
	}
	var flags Flags
	command := kong.Parse(&flags, append(options, kong.Name(name), kong.Vars{"version": version.Of(name)},
		kong.Writers(os.Stdout, io.MultiWriter(&said, os.Stderr)), kong.Exit(exit))...) // said is first, since a write to no console fails
	command.FatalIfErrorf(run(flags))
}

// goesUnread reports whether nobody will see an error. A script that takes it in a pipe or a file must not be held up by an alert.
func goesUnread(hasConsole bool, stderr fs.File) bool {
	info, err := stderr.Stat()
	redirected := err == nil && info.Mode()&fs.ModeCharDevice == 0
	return !hasConsole && !redirected
}
