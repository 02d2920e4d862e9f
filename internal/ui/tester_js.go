package ui

import (
	"encoding/json"
	"syscall/js"

	"tunecade/internal/ui/probe"
)

// tester lets the page read what is on the canvas, so that browser tests run on the very site that is published.
type tester struct {
	report probe.Report
	whole  probe.Report // the latest finished frame's, since a frame may wait for the browser part-way
}

func (t *tester) connect() error {
	t.report.Values, t.whole.Values = map[string]float64{}, map[string]float64{}
	js.Global().Set(probe.PageFunction, js.FuncOf(func(js.Value, []js.Value) any {
		text, _ := json.Marshal(t.whole) // a test that gets nothing says so
		return string(text)
	}))
	return nil
}

func (t *tester) around(elapsed float64, frame func(float64) error) error {
	t.report.Clear()
	defer func() { t.report, t.whole = t.whole, t.report }()
	return frame(elapsed)
}

func (*tester) zoom() float64      { return 1 }
func (*tester) closing() bool      { return false }
func (*tester) dropped() []Dropped { return nil }
