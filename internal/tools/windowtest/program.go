package windowtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"tunecade/internal/ui/probe"
)

// patience is how long a program may keep a test waiting, on however busy a machine.
const patience = 4 * time.Minute

// Options says how to start a program. The zero value is a 1280x720 window at 60 Hz with a new config folder.
type Options struct {
	Args          []string
	Width, Height int     // in logical units
	Scale         float64 // device pixels to a logical unit
	Hz            float64 // frames in a second of the program's time
	Config        string  // the config folder of an earlier run, to start again with its files
	Dir           string  // the working directory
	Arm64         bool    // run it on that processor, under qemu if need be
}

// Program is a running program, seen through its probe. It has no sound device.
type Program struct {
	*Screen
	// Config stands in for the user's config folder; the program's files are under tunecade/ in it.
	Config string

	cmd      *exec.Cmd
	output   bytes.Buffer
	exited   chan struct{}
	settings probe.Request
	conn     net.Conn
	reports  *json.Decoder
}

func launch(t testing.TB, pkg string, o Options, settings probe.Request, env ...string) *Program {
	t.Helper()
	p := &Program{Config: cmp.Or(o.Config, t.TempDir()), settings: settings, exited: make(chan struct{})}
	p.Screen = NewScreen(t, func() probe.Report { return p.ask(p.settings) })
	listener := listen(t)
	nowhere := filepath.Join(p.Config, "no-sound-device")
	p.cmd = command(t, pkg, o)
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = o.Dir, &p.output, &p.output
	p.cmd.Env = append(append(os.Environ(), env...), probe.SocketVariable+"="+listener.Addr().String(),
		"XDG_CONFIG_HOME="+p.Config, "HOME="+p.Config, "PULSE_SERVER=unix:"+nowhere, "ALSA_CONFIG_PATH="+nowhere)
	must(p.t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // WantExit reads the status
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.Kill()
		if t.Failed() && p.output.Len() > 0 {
			t.Logf("the program's output:\n%s", &p.output)
		}
	})
	p.conn = p.accept(listener)
	t.Cleanup(func() { _ = p.conn.Close() })
	p.reports = json.NewDecoder(p.conn)
	p.ask(settings)
	return p
}

// listen opens a socket in the builds folder, whose path is short enough for one.
func listen(t testing.TB) net.Listener {
	t.Helper()
	folder, err := os.MkdirTemp(os.Getenv(buildsVariable), "") //nolint:usetesting // t.TempDir is too long
	must(t, err)
	listener, err := net.Listen("unix", filepath.Join(folder, "s"))
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func (p *Program) accept(listener net.Listener) net.Conn {
	p.t.Helper()
	go func() {
		select {
		case <-p.exited:
		case <-time.After(patience):
		}
		_ = listener.Close() // ends an Accept that would never return
	}()
	conn, err := listener.Accept()
	if err != nil {
		p.t.Fatalf("the program did not open its window: %v", err)
	}
	return conn
}

func (p *Program) ask(request probe.Request) (report probe.Report) {
	p.t.Helper()
	must(p.t, p.conn.SetDeadline(time.Now().Add(patience)))
	must(p.t, json.NewEncoder(p.conn).Encode(request))
	must(p.t, p.reports.Decode(&report))
	return report
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Kill ends the program at once, as a crash would.
func (p *Program) Kill() {
	_ = p.cmd.Process.Kill() // it may have gone already
	<-p.exited
}

// WantExit fails the test unless the program ends, with status 0.
func (p *Program) WantExit() {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatal("the program is still running")
	}
	if !p.cmd.ProcessState.Success() {
		p.t.Fatalf("the program ended with %v", p.cmd.ProcessState)
	}
}
