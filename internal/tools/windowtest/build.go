package windowtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const guestTag = "-tags=ebitenginevmguest"

// arm64Libraries is where Debian's libc6-arm64-cross puts them.
const arm64Libraries = "/usr/aarch64-linux-gnu"

// Build compiles the main package pkg for testing, once, and returns the binary's path.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	return buildFor(t, pkg, runtime.GOARCH)
}

// command builds pkg, and returns the command that starts it.
func command(t testing.TB, pkg string, o Options) *exec.Cmd {
	t.Helper()
	if !o.Arm64 || runtime.GOARCH == "arm64" {
		return exec.Command(Build(t, pkg), o.Args...)
	}
	qemu := Need(t, "qemu-aarch64")
	Need(t, filepath.Join(arm64Libraries, "lib", "ld-linux-aarch64.so.1"))
	return exec.Command(qemu, append([]string{"-L", arm64Libraries, buildFor(t, pkg, "arm64")}, o.Args...)...)
}

func buildFor(t testing.TB, pkg, processor string) string {
	t.Helper()
	NeedGraphics(t)
	builds := os.Getenv(buildsVariable)
	if builds == "" {
		t.Fatal("this package's TestMain must call windowtest.Main")
	}
	binary := filepath.Join(builds, strings.ReplaceAll(pkg, "/", "-")+"-"+processor)
	if _, err := os.Stat(binary); err != nil {
		build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", guestTag, "-o", binary, pkg)
		build.Env = append(os.Environ(), "GOARCH="+processor)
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
