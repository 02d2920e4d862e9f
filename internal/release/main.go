// Release builds what is handed to players: the web site, and an archive for each desktop. See docs/browser.md and docs/installing.md.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/alecthomas/kong"
)

type commands struct {
	Site     siteCommand     `cmd:"" help:"Build play and editor as a static web site."`
	Archives archivesCommand `cmd:"" help:"Build archives of play, tunecade-editor and playtest."`
	Install  installCommand  `cmd:"" help:"Install play, tunecade-editor and playtest on this computer, hiding no other program."`
}

func main() {
	command := kong.Parse(&commands{}, kong.Name("go run ./internal/release"), kong.Description("Build Tunecade for players."))
	command.FatalIfErrorf(command.Run())
}

// target is a system and a processor, as in linux/amd64.
type target string

func (t target) split() (system, processor string) {
	system, processor, _ = strings.Cut(string(t), "/")
	return system, processor
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	system, processor := t.split()
	var problems bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), &problems
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w\n%s", args[0], t, err, &problems)
	}
	return strings.TrimSpace(string(out)), nil
}

// build compiles with the commit, if there is one, but no symbols and none of this computer's paths.
func (t target) build(output string, flagsAndPackages ...string) error {
	_, err := t.goTool(append([]string{"build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", output}, flagsAndPackages...)...)
	return err
}
