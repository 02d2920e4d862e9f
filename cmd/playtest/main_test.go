package main

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"tunecade/internal/disk"
	"tunecade/internal/replay"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"playtest": main}) }

func TestScripts(t *testing.T) {
	commands := map[string]func(*testscript.TestScript, bool, []string){"await": await, "export": export}
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: commands, Setup: func(env *testscript.Env) error {
		for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
			env.Setenv(name, filepath.Join(env.WorkDir, "config"))
		}
		return nil
	}})
}

// await waits for a file to appear.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for began := time.Now(); !disk.Exists(ts.MkAbs(args[0])); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			ts.Fatalf("%s never appeared", args[0])
		}
	}
}

// export writes a set of replays, as the game does for a pack. The first argument names the set, and the rest go in it.
func export(ts *testscript.TestScript, _ bool, args []string) {
	var files []replay.File
	for _, name := range args[1:] {
		files = append(files, replay.File{Name: name, Data: []byte(ts.ReadFile(name))})
	}
	set, err := replay.EncodeSet(files)
	ts.Check(err)
	ts.Check(disk.WriteFile(ts.MkAbs(args[0]), set))
}
