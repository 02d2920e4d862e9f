package tuning_test

//go:generate go test -run TestReferenceIsCurrent -update .

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"testing"

	"tunecade/tuning"
)

var update = flag.Bool("update", false, "rewrite the reference page")

const referencePage = "../docs/tuning-reference.md"

func reference() []byte {
	page := []byte(`# Tuning reference

Every key that a [preset](files.md#presets) may hold. ` + "`go generate ./tuning`" + ` writes this page from the
declarations and the default preset, so change those instead. The range of a curve limits each point's value.
Where two values bound a random draw, their order does not matter, so their sliders may cross.

| When | A change takes effect |
|---|---|
`)
	for _, e := range []tuning.Effect{tuning.EffectNow, tuning.EffectAhead, tuning.EffectLevel} {
		page = fmt.Appendf(page, "| %s | %s |\n", e, e.Words())
	}
	defaults := tuning.Default()
	for _, s := range tuning.Sections() {
		page = fmt.Appendf(page, "\n## %s\n\n%s.\n\n| Key | Default | Range | When | Meaning |\n|---|---|---|---|---|\n", s.Name, s.Help)
		for _, f := range s.Fields {
			allowed := f.Span()
			switch {
			case f.IsCurve():
				allowed += "; a curve over " + f.OverName()
			case f.Whole:
				allowed += "; whole"
			}
			page = fmt.Appendf(page, "| `%s` | `%s` | %s | %s | %s |\n", f.Key, f.Format(defaults), allowed, tuning.EffectOf(f), f.Help)
		}
	}
	return page
}

func TestReferenceIsCurrent(t *testing.T) {
	if *update {
		if err := os.WriteFile(referencePage, reference(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	page, err := os.ReadFile(referencePage)
	if err != nil || !bytes.Equal(bytes.ReplaceAll(page, []byte("\r\n"), []byte("\n")), reference()) {
		t.Errorf("%s is out of date; run go generate ./tuning (%v)", referencePage, err)
	}
}
