package windowtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const guestTag = "-tags=ebitenginevmguest"

// Build compiles the main package pkg for testing, once, and returns the binary's path.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	NeedGraphics(t)
	builds := os.Getenv(buildsVariable)
	if builds == "" {
		t.Fatal("this package's TestMain must call windowtest.Main")
	}
	binary := filepath.Join(builds, strings.ReplaceAll(pkg, "/", "-"))
	if _, err := os.Stat(binary); err != nil {
		build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", guestTag, "-o", binary, pkg)
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("building %s: %v\n%s", pkg, err, out)
		}
		dependOnSources(t, pkg)
	}
	return binary
}

// dependOnSources looks at each of the module's files that goes into pkg. go test cannot see what
// another process reads, and would otherwise report a cached pass for a program that has changed.
func dependOnSources(t testing.TB, pkg string) {
	t.Helper()
	const files = `{{if and .Module .Module.Main}}
		{{range .GoFiles}}{{$.Dir}}/{{println .}}{{end}}
		{{range .EmbedFiles}}{{$.Dir}}/{{println .}}{{end}}
	{{end}}`
	out, err := exec.Command("go", "list", "-buildvcs=false", guestTag, "-deps", "-f", files, pkg).Output()
	if err != nil {
		t.Fatalf("listing the files of %s: %v", pkg, err)
	}
	for line := range strings.Lines(string(out)) {
		if path := strings.TrimSpace(line); path != "" {
			_, err := os.Stat(path)
			must(t, err)
		}
	}
}
