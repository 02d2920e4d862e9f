package disk

import (
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
	"time"
)

// Exists reports whether something is at path.
func Exists(path string) bool {
	item, err := storage("getItem", path)
	return err == nil && !item.IsNull()
}

// Target is path itself: a browser has no links.
func Target(path string) string { return path }

// Absolute is path itself: a browser has no working folder.
func Absolute(path string) string { return path }

// Shown is how a message names a file. Nobody sees a browser's paths, so that is only the last part.
func Shown(path string) string { return path[strings.LastIndex(path, "/")+1:] }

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
	err := setItem(path, base64.StdEncoding.EncodeToString(data))
	if err == nil {
		Stored(path)
	}
	return err
}

// Stored is called after each write.
var Stored = func(string) {}

// Expendable lists the files that may be deleted to make room, in the order in which they should go.
var Expendable = func() []string { return nil }

// setItem stores text. Where storage is full, the [Expendable] files give way to it.
// If it does not fit even so, they are put back.
func setItem(path, text string) error {
	_, refusal := storage("setItem", path, text)
	if refusal == nil {
		return nil
	}
	evicted := map[string]js.Value{}
	for _, spare := range Expendable() {
		item, err := storage("getItem", spare)
		if err != nil || item.IsNull() || Remove(spare) != nil {
			continue
		}
		evicted[spare] = item
		if _, err := storage("setItem", path, text); err == nil {
			return nil
		}
	}
	for key, item := range evicted {
		_, _ = storage("setItem", key, item) // it fitted a moment ago
	}
	return refusal
}

// Remove deletes a file.
func Remove(path string) error {
	_, err := storage("removeItem", path)
	return err
}

// Rename moves a file.
func Rename(from, to string) error {
	item, err := storage("getItem", from)
	if err == nil {
		err = setItem(to, item.String())
	}
	if err != nil {
		return err
	}
	return Remove(from)
}

// replace is write: no other tab runs between a read and the write that follows it.
func replace(path string, _, data []byte) error { return write(path, data) }

// stillFor is true, since no write to localStorage stops part-way.
func stillFor(string, time.Duration) bool { return true }

// Keys lists all that the site has stored, sorted.
func Keys() (keys []string) {
	items, err := storage("valueOf") // found once, since there may be thousands of keys
	if err != nil {
		return nil
	}
	for {
		key := items.Call("key", len(keys))
		if key.IsNull() {
			slices.Sort(keys)
			return keys
		}
		keys = append(keys, key.String())
	}
}

// List returns the names of the files in a folder, sorted.
func List(dir string) (names []string) {
	for _, key := range Keys() {
		if name, ok := strings.CutPrefix(key, dir+"/"); ok {
			names = append(names, name)
		}
	}
	return names
}
