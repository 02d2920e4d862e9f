package main

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"tunecade/internal/disk"
)

// safePrefix makes a program's name one that no other has. The editor always needs it: on
// Debian, editor is the user's text editor, which git and visudo call.
const safePrefix = "tunecade-"

// A program is a package below cmd, and the name of its file.
type program struct{ pkg, name string }

var shipped = []program{{"play", "play"}, {"editor", safePrefix + "editor"}, {"playtest", "playtest"}}

func (t target) executable(name string) string {
	if system, _ := t.split(); system == "windows" {
		return name + ".exe"
	}
	return name
}

func (t target) buildProgram(dir string, p program) error {
	return t.build(filepath.Join(dir, t.executable(p.name)), "tunecade/cmd/"+p.pkg)
}

const thisComputer = target(runtime.GOOS + "/" + runtime.GOARCH)

type installCommand struct {
	To string `placeholder:"DIR" help:"The folder to put them in. It is that of go install unless given."`
}

func (c installCommand) Run() error {
	if c.To == "" {
		usual, err := thisComputer.goTool("list", "-f", "{{.Target}}", "tunecade/cmd/play")
		if err != nil {
			return err
		}
		c.To = filepath.Dir(usual)
	}
	for _, p := range shipped {
		if rival := c.rival(p.name); rival != "" {
			fmt.Printf("%s is another program, so ours is called %s%s\n", rival, safePrefix, p.name)
			p.name = safePrefix + p.name
		}
		if err := thisComputer.buildProgram(c.To, p); err != nil {
			return err
		}
		fmt.Println("Installed", c.place(p.name))
	}
	if old := c.place("editor"); isOurs(old) {
		fmt.Println("Removing", old+", an earlier Tunecade's, which can hide your text editor")
		return os.Remove(old)
	}
	return nil
}

func (c installCommand) place(name string) string {
	return filepath.Join(c.To, thisComputer.executable(name))
}

// rival is the path of another program that a name would replace, hide or be hidden by, as with SoX's play.
// A name under which Tunecade is installed already is kept, since scripts may go by it.
func (c installCommand) rival(name string) string {
	path := c.place(name)
	if !disk.Exists(path) {
		path, _ = exec.LookPath(name) // it is empty if there is none
	}
	if isOurs(path) {
		return ""
	}
	return path
}

func isOurs(path string) bool {
	info, err := buildinfo.ReadFile(path)
	return err == nil && strings.HasPrefix(info.Path, "tunecade/")
}
