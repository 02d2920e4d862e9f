package page

import (
	"context"
	"errors"
	"syscall/js"

	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

// WithWorkers has Web Workers play the bots' runs, off the thread of the frames. Each is another copy of this program,
// which finds itself [InWorker]. The other half is workers.js. The frame that it returns also warns of their failure.
func WithWorkers(frame func(*ui.UI) error) func(*ui.UI) error {
	w := workers{script().Get("workers")}
	playtest.Hire(w)
	warned := false
	return func(u *ui.UI) error {
		if !warned && w.script.Get("failed").Bool() {
			warned = true
			u.Warn("A Web Worker failed, so bots will play more slowly")
		}
		return frame(u)
	}
}

type workers struct{ script js.Value }

func (w workers) Size() int { return w.script.Get("size").Int() }

func (w workers) Fill(ctx context.Context, order []byte) ([]byte, error) {
	answered, hear := listener()
	defer hear.Release()
	withdraw := w.script.Call("give", bytesToJS(order), hear)
	select {
	case answer := <-answered:
		if answer.IsNull() {
			return nil, errors.New("no worker could fill the order")
		}
		return bytesToGo(answer), nil
	case <-ctx.Done():
		withdraw.Invoke()
		return nil, ctx.Err()
	}
}

// listener returns a function for a script to call once, and the channel on which its argument comes.
func listener() (<-chan js.Value, js.Func) {
	heard := make(chan js.Value, 1)
	return heard, js.FuncOf(func(_ js.Value, args []js.Value) any {
		heard <- args[0]
		return nil
	})
}

func bytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesToGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
