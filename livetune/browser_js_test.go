package livetune_test

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"testing"
)

func installStorage(descriptor string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, `+descriptor+`})`)
}

func TestABrowserSavesInItsStorage(t *testing.T) {
	installStorage(`value: {getItem(key) { return this[key] ?? null }, setItem(key, value) { this[key] = value }}`)
	first, second := openAt(t, "tuning.toml"), openAt(t, "tuning.toml")
	succeed(t, errors.Join(first.Set("seed=7"), first.Save()))
	until(t, second, "the other tab sees it", func() bool { return second.Value().Seed == 7 })
	if seed := openAt(t, "tuning.toml").Value().Seed; seed != 7 {
		t.Errorf("after a reload the seed is %d", seed)
	}
}

func TestBlockedStorageLeavesTheDefaultsToTune(t *testing.T) {
	installStorage(`get() { throw new Error("SecurityError") }`)
	live := openAt(t, "tuning.toml")
	succeed(t, live.Set("seed=7"))
	if err := live.Save(); !strings.Contains(fmt.Sprint(err), "blocked") || live.Problem() == nil || live.Value().Seed != 7 {
		t.Errorf("got %v, and %+v", err, live.Value())
	}
}
