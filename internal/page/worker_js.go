package page

import (
	"syscall/js"
	"time"

	"tunecade/internal/playtest"
)

// inbox is a worker's half, in worker.js.
func inbox() js.Value { return js.Global().Get("inbox") }

// InWorker reports whether this copy of the program is a Web Worker's, with no page around it.
func InWorker() bool { return inbox().Truthy() }

// PlayOrders is all that a worker does. It never returns.
func PlayOrders() {
	// A worker hears nothing while it computes, and shared memory needs headers that few servers send.
	const betweenLooks = 10 * time.Millisecond
	var clerk playtest.Clerk
	for {
		order := bytesToGo(await(inbox().Call("next")))
		looked := time.Now()
		answer, err := clerk.Fill(order, func() bool {
			if time.Since(looked) < betweenLooks {
				return true
			}
			looked = time.Now()
			return await(inbox().Call("stillWanted")).Bool()
		})
		if err != nil {
			inbox().Call("answer", nil)
		} else {
			inbox().Call("answer", bytesToJS(answer))
		}
	}
}

// await waits for a promise that cannot be rejected.
func await(promise js.Value) js.Value {
	settled, hear := listener()
	defer hear.Release()
	promise.Call("then", hear)
	return <-settled
}
