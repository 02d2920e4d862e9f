// Package windowtest drives the real programs in tests, on a display of its own.
//
// A package with window tests hands over its TestMain, then starts programs:
//
//	func TestMain(m *testing.M) { windowtest.Main(m) }
//
//	func TestQuit(t *testing.T) {
//		w := windowtest.Start(t, "tunecade/cmd/play", windowtest.Options{})
//		w.Click("Quit")
//		w.WantExit()
//	}
//
// The program runs as a guest of the test, which gives it every frame and every
// input, so a test takes the same course on any machine. Controls are found by
// name. If TUNECADE_SHOTS names a folder, screenshots are saved there.
package windowtest

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Main passes on to the tests, through the environment, why there is no display and where builds go.
const (
	missingVariable = "TUNECADE_TEST_NO_DISPLAY"
	buildsVariable  = "TUNECADE_TEST_BUILDS"
)

// Main runs a package's tests inside a graphics context on a new Xvfb display, and exits.
// Where Xvfb is missing they run without one, and [NeedGraphics] stops those that need it.
func Main(m *testing.M) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "windowtest:", err)
		code = 1
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	// With -terminate the server goes when this process does, even after a panic.
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-terminate")
	if xvfb.Err != nil {
		err = os.Setenv(missingVariable, xvfb.Err.Error())
		return m.Run(), err
	}
	out, err := xvfb.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := xvfb.Start(); err != nil {
		return 0, err
	}
	defer func() { _ = xvfb.Process.Signal(os.Interrupt) }() // the clipboard's holder would keep it alive
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return 0, fmt.Errorf("starting Xvfb: %w", errors.Join(err, xvfb.Wait()))
	}
	builds, err := os.MkdirTemp("", "windowtest")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(builds)) }()
	if err := errors.Join(os.Setenv("DISPLAY", ":"+strings.TrimSpace(number)), os.Setenv(buildsVariable, builds)); err != nil {
		return 0, err
	}
	ebiten.SetWindowVisible(false)
	err = ebiten.RunGame(host(func() { code = m.Run() }))
	return code, err
}

// host is a game whose only frame runs the tests.
type host func()

func (h host) Update() error {
	h()
	return ebiten.Termination
}

func (host) Draw(*ebiten.Image)         {}
func (host) Layout(int, int) (int, int) { return 1, 1 }

// NeedGraphics skips a test that draws if [Main] found no Xvfb, or fails it when CI is set.
func NeedGraphics(t testing.TB) {
	t.Helper()
	if reason := os.Getenv(missingVariable); reason != "" {
		missing(t, reason)
	}
}

// Need returns the path of a program. Without it the test is skipped, or fails when CI is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		missing(t, err.Error())
	}
	return path
}

func missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
