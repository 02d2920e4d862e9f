package store_test

import (
	"os"
	"strings"
	"syscall/js"
	"testing"

	"tunecade/internal/store"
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
