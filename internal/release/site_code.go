package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

const (
	loader        = "wasm_exec.js" // the script that runs a program, from the Go release that built it
	programSuffix = ".wasm.gz"     // the page unpacks it, so a host need not compress
	serviceWorker = "offline.js"   // of no release, since a browser loses messages to one that it is replacing
	stampComment  = "\n/* release %s */\n"
)

// code is the programs, scripts and style sheet of one release, by their names on the site. None works with another release's.
type code map[string][]byte

// siteCode builds the programs, in a folder that it leaves as it was, and gathers the rest.
func siteCode(scratch string) (code, error) {
	goRoot, err := web.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	c := code{}
	c[loader], err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", loader))
	if err != nil {
		return nil, err
	}
	for name, parts := range pageFiles() {
		c[name], err = joined(parts)
		if err != nil {
			return nil, err
		}
	}
	for _, p := range sitePages {
		output := filepath.Join(scratch, p.Program)
		if err := buildWasm(output, "tunecade/cmd/"+p.Program); err != nil {
			return nil, err
		}
		c[p.wasm()], err = os.ReadFile(output)
		if err := errors.Join(err, os.Remove(output)); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// pageFiles maps the name of each script and style sheet on the site to the pattern of its sources.
func pageFiles() map[string]string {
	files := map[string]string{"page.css": "site/page.css", "page.js": "site/parts/*.js"}
	scripts, _ := fs.Glob(siteFiles, "site/*.js") // fails only on a bad pattern
	for _, script := range scripts {
		files[path.Base(script)] = script
	}
	delete(files, serviceWorker)
	return files
}

// joined returns the site's files that match a pattern, one after another. Each job has a script, and a visitor asks for them as one.
func joined(pattern string) (whole []byte, err error) {
	names, err := fs.Glob(siteFiles, pattern)
	for _, name := range names {
		part, readErr := siteFiles.ReadFile(name)
		whole = append(whole, part...)
		err = errors.Join(err, readErr)
	}
	return whole, err
}

// stamp is a checksum of it all.
func (c code) stamp() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(c)) {
		sum.Write(c[name])
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}

// write puts the stamp in every file. A page asks for each by the stamp too, but a host takes no notice of that,
// and answers with whatever it has, even half-way through an upload.
func (c code) write(dir string) error {
	stamp := c.stamp()
	var writing errgroup.Group
	for name, data := range c {
		writing.Go(func() error {
			if strings.HasSuffix(name, programSuffix) {
				return os.WriteFile(filepath.Join(dir, name), gzipped(withSection(data, stamp)), 0o644)
			}
			return os.WriteFile(filepath.Join(dir, name), fmt.Appendf(slices.Clip(data), stampComment, stamp), 0o644)
		})
	}
	worker, err := siteFiles.ReadFile("site/" + serviceWorker)
	return errors.Join(writing.Wait(), err, os.WriteFile(filepath.Join(dir, serviceWorker), worker, 0o644))
}

// stampIn reads the stamp of the code that has been written to dir.
func stampIn(dir string) (stamp string, err error) {
	script, err := os.ReadFile(filepath.Join(dir, loader))
	if err != nil {
		return "", err
	}
	_, err = fmt.Sscanf(string(script[max(0, bytes.LastIndex(script, []byte("\n/*"))):]), stampComment, &stamp)
	return stamp, err
}
