package launch

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnErrorNeedsAnAlertOnlyWhereNothingElseTakesIt(t *testing.T) {
	open := func(file *os.File, err error) *os.File {
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = file.Close() })
		return file
	}
	reader, writer, err := os.Pipe()
	pipe, closed := open(writer, err), open(reader, err)
	_ = closed.Close()
	device, log := open(os.Open(os.DevNull)), open(os.Create(filepath.Join(t.TempDir(), "log")))
	for name, c := range map[string]struct {
		hasConsole bool
		stderr     *os.File
		want       bool
	}{
		"Explorer, with the console closed": {false, closed, true},
		"Explorer, with a console to close": {false, device, true},
		"a command prompt":                  {true, device, false},
		"a script's pipe":                   {false, pipe, false},
		"a script's log":                    {false, log, false},
	} {
		if got := goesUnread(c.hasConsole, c.stderr); got != c.want {
			t.Errorf("%s: an alert is shown: %v", name, got)
		}
	}
}
