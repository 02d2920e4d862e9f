//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"tunecade/internal/tools/windowtest"
	"tunecade/internal/ui/probe"
)

// desk is a browser's own window on a display of its own, worked with the display's mouse and keyboard.
// Unlike a driver's, those give real gestures and follow the keyboard's layout. testdata/remote.js reads the page.
type desk struct {
	*windowtest.Screen
	t         *testing.T
	home      string // has the browser's settings and its downloads
	env       []string
	audible   bool        // the browser runs a page's sound though there is no device
	hostDown  atomic.Bool // the server then refuses the site's files
	address   string
	questions chan string
	answers   chan []byte
}

// newDesk serves the site and starts a display, with no browser on it yet.
func newDesk(t *testing.T) *desk {
	t.Helper()
	for _, program := range []string{"Xvfb", "openbox", "xdotool", "xclip", "setxkbmap"} {
		windowtest.Need(t, program)
	}
	d := &desk{t: t, home: t.TempDir(), questions: make(chan string), answers: make(chan []byte, 1)}
	d.Screen = windowtest.NewScreen(t, func() probe.Report { return ask[probe.Report](d, "report(%q)", probe.PageFunction) })
	d.serve()
	nowhere := filepath.Join(d.home, "nowhere")
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "TMPDIR=" + d.home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + nowhere, "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", // nothing of the user's desktop
		"PULSE_SERVER=unix:" + nowhere, "ALSA_CONFIG_PATH=" + nowhere,
	}
	display := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "960x720x24", "-nolisten", "tcp", "-noreset")
	number := bufio.NewReader(must(display.StdoutPipe())(t))
	display.Stderr = io.Discard       // it names every display that is taken
	d.start(display, syscall.SIGTERM) // so that it gives up its number
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(must(number.ReadString('\n'))(t)))
	d.start(exec.Command("openbox"), syscall.SIGKILL)
	return d
}

func (d *desk) serve() {
	script := "<head><script>" + string(must(os.ReadFile("testdata/remote.js"))(d.t)) + listening
	if !lifelike(d.t) {
		script += undrawn
	}
	files := maps.Clone(site(d.t))
	for _, p := range sitePages {
		files[p.File] = &fstest.MapFile{Data: bytes.Replace(files[p.File].Data, []byte("<head>"), []byte(script+"</script>"), 1)}
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /arcade/", func(w http.ResponseWriter, r *http.Request) {
		if d.hostDown.Load() {
			panic(http.ErrAbortHandler)
		}
		http.StripPrefix("/arcade", http.FileServerFS(files)).ServeHTTP(w, r)
	})
	routes.Handle("GET /replays/", http.StripPrefix("/replays", http.FileServerFS(recordedRuns)))
	routes.HandleFunc("POST /question", func(w http.ResponseWriter, r *http.Request) {
		select {
		case question := <-d.questions:
			fmt.Fprint(w, question)
		case <-r.Context().Done():
		}
	})
	routes.HandleFunc("POST /answer", func(_ http.ResponseWriter, r *http.Request) {
		answer, _ := io.ReadAll(r.Body) // ask fails on a part of one
		d.answers <- answer
	})
	server := httptest.NewServer(routes)
	d.t.Cleanup(server.Close)
	d.address = server.URL + "/arcade/"
}

// start runs a program until the test ends, when it and its children get a signal.
func (d *desk) start(cmd *exec.Cmd, end syscall.Signal) {
	d.t.Helper()
	var complaints bytes.Buffer
	cmd.Env = append(cmd.Env, d.env...)
	cmd.Dir, cmd.WaitDelay = d.home, 10*time.Second
	if cmd.Stderr == nil {
		cmd.Stderr = &complaints
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: end}
	must(0, cmd.Start())(d.t)
	d.t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, end) // it may have gone already
		_ = cmd.Wait()
		if d.t.Failed() && complaints.Len() > 0 {
			d.t.Logf("%s said:\n%s", cmd.Args[0], &complaints)
		}
	})
}

// run returns what a program prints, which is nothing if it fails, as xdotool and xclip do when they find nothing.
func (d *desk) run(program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Env = d.env
	out, _ := cmd.Output()
	return strings.TrimSpace(string(out))
}

// ask returns the value of an expression in the page.
func ask[T any](d *desk, format string, args ...any) T {
	d.t.Helper()
	question, deadline := fmt.Sprintf(format, args...), time.After(90*time.Second)
	var answer struct {
		Value T
		Error string
	}
	select {
	case d.questions <- question:
	case <-deadline:
		d.t.Fatalf("no page is there to answer %s", question)
	}
	select {
	case text := <-d.answers:
		must(0, json.Unmarshal(text, &answer))(d.t)
	case <-deadline:
		d.t.Fatalf("the page did not answer %s", question)
	}
	if answer.Error != "" {
		d.t.Fatalf("%s: %s", question, answer.Error)
	}
	return answer.Value
}

// visit loads another page of the site.
func (d *desk) visit(page string) {
	d.t.Helper()
	ask[string](d, "window.destination = %q", d.address+page)
	d.awaitStart()
}

func (d *desk) awaitStart() {
	d.t.Helper()
	d.Until("the first picture", func() bool { return len(d.Items()) > 0 })
	d.awaitFocus()
}

func (d *desk) awaitFocus() {
	d.t.Helper()
	d.Until("the page to have the keyboard", func() bool { return ask[bool](d, "document.hasFocus()") })
}

// send has xdotool work the mouse or the keyboard, and waits until the page has had an event and some frames after it.
func (d *desk) send(event string, args ...string) {
	d.t.Helper()
	ask[bool](d, "expect(%q)", event)
	d.run("xdotool", args...)
	d.Until(fmt.Sprint(event, " after ", args), func() bool { return ask[bool](d, "settled()") })
}

// point waits for a control or a text, and moves the mouse onto it.
func (d *desk) point(name string) {
	d.t.Helper()
	d.Until(name, func() bool {
		return slices.ContainsFunc(d.Items(), func(i windowtest.Item) bool { return i.Name == name || i.Text == name })
	})
	to := d.Find(name).Centre()
	from := ask[*windowtest.Point](d, "window.pointer")
	if from == nil {
		d.send("mousemove", "mousemove", "400", "400", "mousemove_relative", "1", "1")
		from = ask[*windowtest.Point](d, "pointer")
	}
	if x, y := int(to.X-from.X), int(to.Y-from.Y); x != 0 || y != 0 {
		d.send("mousemove", "mousemove_relative", "--", fmt.Sprint(x), fmt.Sprint(y))
	}
}

func (d *desk) click(names ...string) {
	d.t.Helper()
	for _, name := range names {
		d.point(name)
		d.send("mouseup", "click", "1")
	}
}

// press takes keys by what they bear in the layout, such as "ctrl+z".
func (d *desk) press(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		d.send("keyup", "key", key)
	}
}

// enter types into a field.
func (d *desk) enter(name, text string) {
	d.t.Helper()
	d.click(name)
	for _, letter := range text {
		d.press(string(letter))
	}
	d.press("Return")
}

func (d *desk) clipboard() string { return d.run("xclip", "-out", "-selection", "clipboard") }

// choose waits for the browser's dialog for opening a file, and gives it a new one.
func (d *desk) choose(name, text string) {
	d.t.Helper()
	path := windowtest.TempFile(d.t, name, text)
	active := func() bool { return strings.Contains(d.run("xdotool", "getactivewindow", "getwindowname"), "File") }
	d.Until("the dialog for opening a file", active)
	clip := exec.Command("xclip", "-selection", "clipboard") // typing would race with the dialog's suggestions
	clip.Env, clip.Stdin = d.env, strings.NewReader(path)
	must(0, clip.Run())(d.t)
	d.Until("the path on the clipboard", func() bool { return d.clipboard() == path })
	d.run("xdotool", "key", "ctrl+l", "ctrl+v")
	d.Until("the dialog to close", func() bool {
		d.run("xdotool", "key", "alt+o", "sleep", "0.5") // Open, which a page ignores; too early, it does nothing
		return !active()
	})
	d.awaitFocus()
}
