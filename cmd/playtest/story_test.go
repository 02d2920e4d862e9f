package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The lab's page tells one story in console blocks. This types it into a shell, and holds it to what it says is printed.
func TestTheLabsStoryIsTrue(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the story is written for sh")
	}
	page, err := os.ReadFile("../../docs/lab.md")
	if err != nil {
		t.Fatal(err)
	}
	var steps []string
	for _, block := range regexp.MustCompile("(?s)```console(.*?)\n```").FindAllStringSubmatch(string(page), -1) {
		steps = append(steps, strings.Split(block[1], "\n$ ")[1:]...)
	}
	if len(steps) == 0 {
		t.Fatal("the page has no story")
	}
	dir := t.TempDir()
	for i, step := range steps {
		command, said, _ := strings.Cut(step, "\n")
		shell := exec.CommandContext(t.Context(), "sh", "-c", command)
		shell.Dir, shell.Env = dir, append(os.Environ(), "HOME="+dir, "XDG_CONFIG_HOME="+dir, "AppData="+dir)
		printed, err := shell.CombinedOutput()
		if isLast := i == len(steps)-1; isLast != (err != nil) {
			t.Errorf("only the last command should fail, but %q gave %v", command, err)
		}
		pattern := strings.ReplaceAll(regexp.QuoteMeta(said), "…", ".*")
		if !regexp.MustCompile("(?s)^" + pattern + "$").Match(bytes.TrimSpace(printed)) {
			t.Fatalf("%s printed:\n%s\nand the page says:\n%s", command, printed, said)
		}
	}
}
