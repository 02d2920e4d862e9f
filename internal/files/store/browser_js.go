package store

import (
	"slices"
	"syscall/js"

	"tunecade/internal/disk"
)

// HasFolders says whether a file can be saved at a path. In a browser nothing but the shelves could find it again.
const HasFolders = false

func init() { disk.Expendable, disk.Stored = ordinaryReplays, tellPage }

// tellPage lets the page ask for lasting storage, once there is something worth keeping.
func tellPage(path string) {
	if heed := js.Global().Get("tunecadeStored"); heed.Truthy() {
		heed.Invoke(path)
	}
}

// spareReplays has full storage refuse a write, rather than make room for it, until resume is called.
func spareReplays() (resume func()) {
	disk.Expendable = func() []string { return nil }
	return func() { disk.Expendable = ordinaryReplays }
}

// ordinaryReplays lists those that hold no record, the oldest first.
func ordinaryReplays() (paths []string) {
	for _, r := range slices.Backward(Open().Replays()) {
		if !r.Best {
			paths = append(paths, r.Path)
		}
	}
	return paths
}

func configDir() (string, error) { return "", nil }

// lock has nothing to do: a change to localStorage never waits part-way.
func lock(string) (unlock func(), err error) { return func() {}, nil }

// claim takes a Web Lock, which the browser frees when the tab goes. It waits
// for the browser's answer, so it must not be called from a js.Func.
func claim(path string) (release func(), err error) {
	locks := js.Global().Get("navigator").Get("locks")
	if locks.IsUndefined() { // a page served without HTTPS
		return func() {}, nil
	}
	answer := make(chan error, 1)
	var letGo js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any {
		letGo = args[0]
		return nil
	})
	defer keep.Release()
	held := js.Global().Get("Promise").New(keep) // the lock lasts until this resolves
	granted := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			answer <- errHeld
			return nil
		}
		answer <- nil
		return held
	})
	defer granted.Release()
	refused := js.FuncOf(func(js.Value, []js.Value) any {
		answer <- disk.ErrBrowser
		return nil
	})
	defer refused.Release()
	locks.Call("request", path, map[string]any{"ifAvailable": true}, granted).Call("catch", refused)
	return func() { letGo.Invoke() }, <-answer
}
