package store_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAWriteKeepsLinksAndModes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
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

func TestANewFileAndItsFolderFollowTheUmask(t *testing.T) {
	for _, umask := range []os.FileMode{0o077, 0o002} {
		path := filepath.Join(t.TempDir(), "new", "p.toml")
		before := syscall.Umask(int(umask))
		put(t, path, "text")
		syscall.Umask(before)
		for name, full := range map[string]os.FileMode{path: 0o666, filepath.Dir(path): 0o777} {
			info, err := os.Stat(name)
			check(t, err)
			if info.Mode().Perm() != full&^umask {
				t.Errorf("under umask %o, %s is %v", umask, name, info.Mode())
			}
		}
	}
}

func TestAWriteKeepsTheOwner(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.toml")
	put(t, path, "old")
	if err := os.Chown(path, 1234, 5678); err != nil {
		t.Skip("only root may give a file away:", err)
	}
	put(t, path, "new")
	var stat syscall.Stat_t
	check(t, syscall.Stat(path, &stat))
	if stat.Uid != 1234 || stat.Gid != 5678 {
		t.Errorf("it belongs to %d:%d", stat.Uid, stat.Gid)
	}
}

// writeSlowly writes the start of a file now, and returns what writes the rest.
func writeSlowly(t *testing.T, path, start, rest string) (finish func()) {
	t.Helper()
	file, err := os.Create(path)
	check(t, err)
	_, err = file.WriteString(start)
	check(t, err)
	return func() {
		_, err := file.WriteString(rest)
		if err := errors.Join(err, file.Close()); err != nil {
			t.Error(err)
		}
	}
}

func TestSetAndSettingsWaitForASlowWriter(t *testing.T) {
	s := store.At(t.TempDir())
	preset, settings := filepath.Join(s.Dir(), "p.toml"), filepath.Join(s.Dir(), "settings.toml")

	time.AfterFunc(200*time.Millisecond, writeSlowly(t, preset, "[jump]\nvelocity = 90", "0\ngravity = 600\n"))
	check(t, s.SetValues(preset, "jump.velocity=950"))
	if got := get(t, preset); got != "[jump]\nvelocity = 950\ngravity = 600\n" {
		t.Errorf("the preset is %q", got)
	}

	time.AfterFunc(200*time.Millisecond, writeSlowly(t, settings, "volume = 0.", "25\n"))
	_, err := s.UpdateSettings(func(s *store.Settings) { s.Mute = true })
	check(t, err)
	if got := get(t, settings); got != "volume = 0.25\nmute = true\n" {
		t.Errorf("the settings are %q", got)
	}
}

func TestAFileLeftOpenIsReadButNotReplaced(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "p.toml")
	finish := writeSlowly(t, path, "jump.velocity = 900\n", "jump.gravity = 600\n")
	if p, err := s.Preset(path); err != nil || p.Tuning.Jump.Velocity != 900 { // as a script's temporary file is
		t.Errorf("reading gave %v", err)
	}
	if err := disk.WriteFile(path, []byte("new")); !errors.Is(err, disk.ErrBeingWritten) {
		t.Errorf("writing gave %v", err)
	}
	finish()
	err := disk.ReplaceFile(path, []byte("jump.velocity = 900\n"), []byte("new"))
	if got := get(t, path); err == nil || got != "jump.velocity = 900\njump.gravity = 600\n" {
		t.Errorf("an edit of the first half gave %v and %q", err, got)
	}
}

func TestASaveClearsAwayAbandonedSpareFiles(t *testing.T) {
	dir := t.TempDir()
	long := time.Now().Add(-time.Hour)
	for name, written := range map[string]time.Time{".tunecade-saving-old": long, ".tunecade-saving-new": time.Now(), "notes": long} {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o644))
		check(t, os.Chtimes(filepath.Join(dir, name), written, written))
	}
	put(t, filepath.Join(dir, "p.toml"), "text")
	if left, _ := os.ReadDir(dir); len(left) != 3 || disk.Exists(filepath.Join(dir, ".tunecade-saving-old")) {
		t.Errorf("left: %v", left)
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "p.toml")
	put(t, path, "old")
	refused := func(cause string, err error) {
		t.Helper()
		left, _ := os.ReadDir(dir)
		if fmt.Sprint(err) != "cannot write "+path+": "+cause || get(t, path) != "old" || len(left) != 1 {
			t.Errorf("%s: got %v, %q and %d files", cause, err, get(t, path), len(left))
		}
	}

	var limit syscall.Rlimit // a limit on file size stands in for a full disk
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := disk.WriteFile(path, make([]byte, 2<<20))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	refused("file too large", err)

	if os.Geteuid() != 0 { // root may write in any folder
		check(t, os.Chmod(dir, 0o555))
		refused("permission denied", disk.WriteFile(path, []byte("new")))
		check(t, os.Chmod(dir, 0o755))
	}
	check(t, os.Chmod(path, 0o444))
	refused("it is read-only", disk.WriteFile(path, []byte("new")))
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
		for deadline := time.Now().Add(20 * time.Second); !disk.Exists(path) && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Duration(delay) * time.Millisecond)
		check(t, victim.Process.Kill())
		if _ = victim.Wait(); get(t, path) != whole {
			t.Errorf("%d of %d bytes are left", len(get(t, path)), len(whole))
		}
		left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
		for _, name := range left { // a spare file has a name only for the instant before its rename
			if get(t, name) != whole {
				t.Errorf("a part-written %s is left", name)
			}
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
