package store_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tunecade/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAWriteKeepsLinksAndModes(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "far", "real.toml"), filepath.Join(dir, "link.toml")
	check(t, os.Symlink("far/real.toml", link))
	for _, want := range []os.FileMode{0o644, 0o640} { // a new file's, then its owner's choice
		put(t, link, want.String())
		info, err := os.Stat(target)
		check(t, err)
		if _, err := os.Readlink(link); err != nil || info.Mode() != want || get(t, target) != want.String() {
			t.Errorf("mode %v, want %v; link: %v", info.Mode(), want, err)
		}
		check(t, os.Chmod(target, 0o640))
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "p.toml")
	put(t, path, "old")
	refused := func(cause string, err error) {
		t.Helper()
		left, _ := os.ReadDir(dir)
		if err == nil || !strings.Contains(err.Error(), cause) || get(t, path) != "old" || len(left) != 1 {
			t.Errorf("%s: got %v, %q and %d files", cause, err, get(t, path), len(left))
		}
	}

	var limit syscall.Rlimit // a limit on file size stands in for a full disk
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := store.WriteFile(path, make([]byte, 2<<20))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	refused("too large", err)

	if os.Geteuid() != 0 { // root may write in any folder
		check(t, os.Chmod(dir, 0o555))
		refused("permission denied", store.WriteFile(path, []byte("new")))
		check(t, os.Chmod(dir, 0o755))
	}
	check(t, os.Chmod(path, 0o444))
	refused("read-only", store.WriteFile(path, []byte("new")))
}

// TestAKillDuringASaveLeavesAWholeFile runs itself as the program that is killed.
func TestAKillDuringASaveLeavesAWholeFile(t *testing.T) {
	whole := strings.Repeat("x", 4<<20)
	for path := os.Getenv("VICTIM_FILE"); path != ""; {
		put(t, path, whole)
	}
	for delay := range 4 {
		path := filepath.Join(t.TempDir(), "p.toml")
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), "VICTIM_FILE="+path)
		check(t, victim.Start())
		for deadline := time.Now().Add(20 * time.Second); !store.Exists(path) && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Duration(delay) * time.Millisecond)
		check(t, victim.Process.Kill())
		if _ = victim.Wait(); get(t, path) != whole {
			t.Errorf("%d of %d bytes are left", len(get(t, path)), len(whole))
		}
	}
}

func TestWithNoFolderSettingsAndBuiltinsStillWork(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("HOME", "")
	s := store.Open()
	if got, err := s.UpdateSettings(func(s *store.Settings) { s.Mute = true }); err == nil || !got.Mute || got.Speed != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err := s.Preset("hard")
	check(t, err)
}
