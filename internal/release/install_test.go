//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnInstallTakesNoOtherProgramsName(t *testing.T) {
	system, c := t.TempDir(), installCommand{To: t.TempDir()}
	t.Setenv("PATH", system)
	script := func(path string) error { return os.WriteFile(path, []byte("#!/bin/sh\n"), 0o755) }
	ours := func(path string) error { return os.Symlink(must(os.Executable())(t), path) }
	for path, create := range map[string]func(string) error{
		filepath.Join(system, "sox"): script, filepath.Join(system, "older"): ours, c.place("theirs"): script,
		filepath.Join(system, "in-use"): script, c.place("in-use"): ours,
	} {
		if err := create(path); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"new": "", "sox": filepath.Join(system, "sox"), "older": "", "theirs": c.place("theirs"), "in-use": ""} {
		if got := c.rival(name); got != want {
			t.Errorf("the rival of %s is %q, want %q", name, got, want)
		}
	}
}
