package store

import (
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

func configDir() (string, error) { return "", nil }

// Exists reports whether something is at path.
func Exists(path string) bool {
	item, err := storage("getItem", path)
	return err == nil && !item.IsNull()
}

// Target is path itself: a browser has no links.
func Target(path string) string { return path }

// Absolute is path itself: a browser has no working folder.
func Absolute(path string) string { return path }

// storage calls a method of localStorage. A browser that blocks it throws as
// soon as it is named, which Go can catch only inside a call.
func storage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = ErrBrowser
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func read(path string, most int) ([]byte, error) {
	item, err := storage("getItem", path)
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	data, err := base64.StdEncoding.DecodeString(item.String())
	if err != nil {
		data = []byte(item.String()) // not ours: its reader will keep it aside
	}
	return data[:min(len(data), most)], nil
}

func write(path string, data []byte) error {
	return setItem(path, base64.StdEncoding.EncodeToString(data))
}

// setItem stores text. Where storage is full, ordinary replays give way to it, the oldest first.
// If it does not fit even so, they are put back.
func setItem(path, text string) error {
	_, refusal := storage("setItem", path, text)
	if refusal == nil {
		return nil
	}
	evicted := map[string]js.Value{}
	for _, r := range slices.Backward(Open().Replays()) {
		item, err := storage("getItem", r.Path)
		if r.Best || err != nil || item.IsNull() || remove(r.Path) != nil {
			continue
		}
		evicted[r.Path] = item
		if _, err := storage("setItem", path, text); err == nil {
			return nil
		}
	}
	for key, item := range evicted {
		_, _ = storage("setItem", key, item) // it fitted a moment ago
	}
	return refusal
}

func list(dir string) []string {
	var names []string
	for i := 0; ; i++ {
		key, err := storage("key", i)
		if err != nil || key.IsNull() {
			slices.Sort(names)
			return names
		}
		if name, ok := strings.CutPrefix(key.String(), dir+"/"); ok {
			names = append(names, name)
		}
	}
}

func remove(path string) error {
	_, err := storage("removeItem", path)
	return err
}

func rename(from, to string) error {
	item, err := storage("getItem", from)
	if err == nil {
		err = setItem(to, item.String())
	}
	if err != nil {
		return err
	}
	return remove(from)
}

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
		answer <- ErrBrowser
		return nil
	})
	defer refused.Release()
	locks.Call("request", path, map[string]any{"ifAvailable": true}, granted).Call("catch", refused)
	return func() { letGo.Invoke() }, <-answer
}
