//go:build ebitenginevmguest

package ui

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"sync"

	"tunecade/internal/ui/probe"
)

// tester tells a window test what is on the screen, and stands in for the clock,
// the display's scale and the desktop, which a virtual machine's host cannot inject.
type tester struct {
	mu      sync.Mutex // held throughout a frame
	request probe.Request
	report  probe.Report
}

func (t *tester) connect() error {
	t.report.Values = map[string]float64{}
	path := os.Getenv(probe.SocketVariable)
	if path == "" {
		return nil
	}
	conn, err := net.Dial("unix", path)
	if err != nil {
		return err
	}
	requests, reports := json.NewDecoder(conn), json.NewEncoder(conn)
	answer := func() error {
		var next probe.Request
		if err := requests.Decode(&next); err != nil {
			return err
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		next.Drop, next.Close = cmp.Or(next.Drop, t.request.Drop), next.Close || t.request.Close
		t.request = next
		return reports.Encode(t.report)
	}
	if err := answer(); err != nil {
		return err
	}
	go func() {
		for err == nil { // until the test hangs up
			err = answer()
		}
	}()
	return nil
}

func (t *tester) around(elapsed float64, frame func(float64) error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.report.Clear()
	err := frame(cmp.Or(t.request.FrameSeconds, elapsed))
	t.request.Drop, t.request.Close = "", false
	return err
}

func (t *tester) zoom() float64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return cmp.Or(t.request.Zoom, 1)
}

func (t *tester) closing() bool { return t.request.Close }

func (t *tester) dropped() []Dropped {
	path := t.request.Drop
	if path == "" {
		return nil
	}
	return []Dropped{{Name: filepath.Base(path), Path: path, Open: func() (fs.File, error) { return os.Open(path) }}}
}
