package store_test

import (
	"os"
	"slices"
	"strings"
	"syscall/js"
	"testing"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
)

// These run under Node: GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec"

const workingStorage = `{
	items: new Map(),
	getItem(key) { return this.items.get(key) ?? null },
	setItem(key, value) { this.items.set(key, value) },
	removeItem(key) { this.items.delete(key) },
	key(i) { return [...this.items.keys()][i] ?? null },
}`

func install(descriptor string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, `+descriptor+`})`)
}

func TestMain(m *testing.M) {
	js.Global().Call("eval", "globalThis.navigator ??= {}")
	install("value: " + workingStorage)
	os.Exit(m.Run())
}

func TestBlockedOrFullStorageIsOnlyANotice(t *testing.T) {
	defer install("value: " + workingStorage)
	for _, descriptor := range []string{
		`get() { throw new Error("SecurityError") }`,
		`value: {...` + workingStorage + `, setItem() { throw new Error("QuotaExceededError") }}`,
	} {
		install(descriptor)
		s := store.Open()
		if got, err := s.UpdateSettings(func(s *store.Settings) { s.Mute = true }); !got.Mute || err == nil || !strings.Contains(err.Error(), "blocked or full") {
			t.Errorf("got %+v, %v", got, err)
		}
		if _, err := s.Preset("easy"); err != nil {
			t.Error(err)
		}
	}
}

func TestOrdinaryReplaysGiveWayInFullStorage(t *testing.T) {
	defer install("value: " + workingStorage)
	install(`value: {...` + workingStorage + `, setItem(key, value) {
		const after = new Map(this.items).set(key, value);
		if ([...after.values()].join("").length > 20000) throw new Error("QuotaExceededError");
		this.items = after;
	}}`)
	s := store.Open()
	succeed(t, s.SaveBest(reached(1), replayOf(t, 1)))
	for range 10 {
		succeed(t, s.SaveLatest(endless, make([]byte, 3000)))
	}
	before := s.Replays()
	if len(before) != 5 || !before[4].Best {
		t.Fatalf("kept %v", before)
	}
	if err := disk.WriteFile("huge", make([]byte, 20000)); err == nil || !slices.Equal(s.Replays(), before) {
		t.Errorf("a file that could never fit gave %v and left %v", err, s.Replays())
	}
	succeed(t, disk.WriteFile("large", make([]byte, 6000)))
	if after := s.Replays(); !slices.Equal(after, slices.Delete(before, 2, 4)) {
		t.Errorf("kept %v", after)
	}
}
