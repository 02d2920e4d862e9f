package main

import (
	"slices"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"tunecade/components"
	"tunecade/internal/tools/windowtest"
)

// frames waits for n frames, since a widget answers to where it was on the previous one.
func (b *tab) frames(n float64) {
	b.t.Helper()
	end := b.Value("frames") + n
	b.Until("some frames", func() bool { return b.Value("frames") >= end })
}

// at waits for a control or a text, and returns a point in it in CSS pixels.
func (b *tab) at(name string, across float64) windowtest.Point {
	b.t.Helper()
	b.Until(name, func() bool {
		return slices.ContainsFunc(b.Items(), func(i windowtest.Item) bool { return i.Name == name || i.Text == name })
	})
	p := b.Find(name).At(across, 0.5)
	return windowtest.Point{X: p.X / b.device.scale, Y: p.Y / b.device.scale}
}

// click presses controls in turn, with the mouse or with a tap.
func (b *tab) click(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.clickAt(b.at(name, 0.5))
	}
}

func (b *tab) clickAt(p windowtest.Point) {
	b.t.Helper()
	if b.device.touch {
		b.touch(input.DispatchTouchEventTypeTouchStart, p)
		b.touch(input.DispatchTouchEventTypeTouchEnd)
	} else {
		b.do(chromedp.MouseClickXY(p.X, p.Y))
	}
	b.frames(3)
}

func (b *tab) touch(kind input.DispatchTouchEventType, fingers ...windowtest.Point) {
	b.t.Helper()
	points := []*input.TouchPoint{}
	for i, p := range fingers {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// hold keeps the key in a position, such as "Space", down while during runs.
func (b *tab) hold(code string, during func()) {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Code: code, Key: code})
	during()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: code})
}

func (b *tab) press(code string) {
	b.t.Helper()
	b.hold(code, func() {})
	b.frames(3)
}

// enter types into a field.
func (b *tab) enter(name, text string) {
	b.t.Helper()
	b.click(name)
	b.do(chromedp.KeyEvent(text))
	b.frames(2)
	b.press("Enter")
}

func (b *tab) drop(path string) {
	b.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 200, Data: data})
	}
}

// wantHeld waits until the simulation is given exactly these buttons.
func (b *tab) wantHeld(buttons components.Buttons) {
	b.t.Helper()
	b.Until("the buttons to reach the game", func() bool { return b.Value("buttons1") == float64(buttons) })
}
