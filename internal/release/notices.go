package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceFile matches the names under which modules keep their terms.
var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)`)

// otherTerms are those that a module keeps under no such name, or holds for something else.
var otherTerms = map[string][]noticeSource{
	"golang.org/x/image":         {{"The Go fonts", "font/gofont/ttfs/README"}, {"The Go runtime and standard library", "LICENSE"}},
	"github.com/golang/freetype": {{"Based in part on the work of the FreeType Team, under the FreeType License", "licenses/ftl.txt"}},
}

// writeTerms puts in dir the project's licence, and the notices of everything linked into the packages.
func writeTerms(dir string, t target, packages ...string) error {
	root, err := t.goTool("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	sources, err := noticeSources(t, packages...)
	if err != nil {
		return err
	}
	notices := bytes.NewBufferString("Tunecade contains the following, each under its own terms.\n")
	for _, source := range sources {
		text, err := os.ReadFile(source.path)
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n\n======== %s ========\n\n%s", source.of, text)
	}
	return errors.Join(copyFile(filepath.Join(dir, "LICENSE.txt"), filepath.Join(root, "LICENSE")),
		os.WriteFile(filepath.Join(dir, "NOTICES.txt"), notices.Bytes(), 0o644))
}

type noticeSource struct{ of, path string }

func noticeSources(t target, packages ...string) (sources []noticeSource, err error) {
	listing, err := t.goTool(append([]string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"}, packages...)...)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listing, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		before := len(sources)
		for _, entry := range entries {
			if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
				sources = append(sources, noticeSource{module, filepath.Join(dir, entry.Name())})
			}
		}
		if len(sources) == before {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
		}
		for _, other := range otherTerms[module] {
			sources = append(sources, noticeSource{other.of, filepath.Join(dir, other.path)})
		}
	}
	return sources, nil
}

func copyFile(to, from string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
