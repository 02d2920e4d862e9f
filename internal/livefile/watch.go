package livefile

import (
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"tunecade/internal/disk"
)

const (
	// settleTime is how long a file must lie still before it is read. An editor
	// that truncates and then writes is done well within it.
	settleTime = 120 * time.Millisecond
	// retryTime is how often a file is looked at while its folder cannot be
	// watched: it has been deleted, or this is a browser.
	retryTime = 200 * time.Millisecond
)

// A watcher says when a file is worth reading again. It watches folders, since
// a save by rename replaces the file itself. A nil watcher is never due.
type watcher struct {
	path   string
	medium Medium
	events *fsnotify.Watcher // nil if the system has none to give

	mu    sync.Mutex
	names []string  // the file, what it links to, and their folders
	inner []string  // folders in which every file matters
	next  time.Time // when to read; zero if there is no need
}

func watch(path string, m Medium) *watcher {
	if path == "" {
		return nil
	}
	w := &watcher{path: disk.Absolute(path), medium: m}
	if events, err := fsnotify.NewWatcher(); err == nil {
		w.events = events
		go w.listen()
	}
	w.aim()
	w.readIn(settleTime) // it may have changed since it was read
	return w
}

// aim watches the folders that the path leads to now.
func (w *watcher) aim() {
	folder := disk.Target(filepath.Dir(w.path))
	target := disk.Target(w.path)
	folders := []string{folder, filepath.Dir(target)}
	inner := w.medium.Folders(target)
	w.mu.Lock()
	w.inner = inner
	w.names, w.next = append(folders, filepath.Join(folder, filepath.Base(w.path)), target), time.Time{}
	w.mu.Unlock()
	for _, dir := range slices.Concat(folders, inner) {
		if w.events == nil || w.events.Add(dir) != nil {
			w.readIn(retryTime)
		}
	}
}

func (w *watcher) listen() {
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.concerns(event.Name) {
				w.readIn(settleTime)
			}
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			w.readIn(settleTime) // events were lost
		}
	}
}

// concerns takes any spelling, since macOS and Windows report a file as its folder lists it, and not as it was typed.
func (w *watcher) concerns(name string) bool {
	among := func(paths []string, wanted string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return disk.SameName(path, wanted) })
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return among(w.names, name) || among(w.inner, filepath.Dir(name))
}

func (w *watcher) readIn(delay time.Duration) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.next = time.Now().Add(delay)
}

// due reports, once, that the file has changed and settled.
func (w *watcher) due() bool {
	if w == nil {
		return false
	}
	w.mu.Lock()
	due := !w.next.IsZero() && time.Now().After(w.next)
	w.mu.Unlock()
	if due {
		w.aim()
	}
	return due
}

func (w *watcher) close() {
	if w != nil && w.events != nil {
		_ = w.events.Close() // nothing more is wanted from it
	}
}
