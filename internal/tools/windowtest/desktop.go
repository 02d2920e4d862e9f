package windowtest

import (
	"os/exec"
	"strings"
	"testing"

	"tunecade/internal/ui/probe"
)

// Desktop is a program in a real window, running in real time. It is for what a
// guest never meets, such as the loss of focus.
type Desktop struct{ *Program }

// StartOnDesktop builds the main package pkg and starts it on the test's display.
func StartOnDesktop(t testing.TB, pkg string, o Options) Desktop {
	t.Helper()
	Need(t, "xdotool")
	d := Desktop{launch(t, pkg, o, probe.Request{})}
	d.Until("the first frame", func() bool { return len(d.Items()) > 0 })
	return d
}

// Xdotool runs xdotool on the test's display and returns what it prints.
func (d Desktop) Xdotool(args ...string) string {
	d.t.Helper()
	out, err := exec.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}
