package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheGuidesStepsBuildTheExampleInAnotherModule(t *testing.T) {
	clone, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	guide, err := os.ReadFile(filepath.Join(clone, "docs", "livetune.md"))
	if err != nil {
		t.Fatal(err)
	}
	steps := regexp.MustCompile("(?s)## Depend on it from a clone.*?```sh\n(.*?)```").FindSubmatch(guide)
	if steps == nil {
		t.Fatal("the guide has no steps")
	}
	folder := t.TempDir()
	if err := os.Symlink(clone, filepath.Join(folder, "tunecade")); err != nil {
		t.Fatal(err)
	}
	shell := exec.Command("sh", "-ec", string(steps[1]))
	shell.Dir = folder
	if out, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if _, err := os.Stat(filepath.Join(folder, "mygame", "mygame")); err != nil {
		t.Error(err)
	}
}
