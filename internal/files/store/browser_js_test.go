package store_test

import (
	"errors"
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

const smallStorage = `value: {...` + workingStorage + `, setItem(key, value) {
	const after = new Map(this.items).set(key, value);
	if ([...after.values()].join("").length > 20000) throw new Error("QuotaExceededError");
	this.items = after;
}}`

func TestAnImportIntoFullStorageSaysSoAndPushesNothingOut(t *testing.T) {
	defer install("value: " + workingStorage)
	install("value: " + workingStorage)
	s := store.Open()
	put(t, s.Dir()+"/levels/large.toml", strings.Repeat("#", 6000))
	put(t, s.Dir()+"/levels/small.toml", "#")
	succeed(t, s.Submit(reached(7)), s.SaveLatest(endless, make([]byte, 5000)))
	backup := backupOf(t, s)

	install(smallStorage)
	for range 4 {
		succeed(t, s.SaveLatest(endless, make([]byte, 3000)))
	}
	before := s.Replays()
	got := s.Import(backup)
	if got.Added.String() != "1 level and 1 record" || got.LeftOut.String() != "1 level and 1 replay" || !errors.Is(got.Why, disk.ErrBrowser) {
		t.Errorf("got %+v", got)
	}
	if !slices.Equal(s.Replays(), before) {
		t.Errorf("the replays that were here are now %v", s.Replays())
	}
	succeed(t, disk.WriteFile("large", make([]byte, 6000))) // they give way to a save again
}

func TestOrdinaryReplaysGiveWayInFullStorage(t *testing.T) {
	defer install("value: " + workingStorage)
	install(smallStorage)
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
