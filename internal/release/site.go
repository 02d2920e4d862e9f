package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"html/template"
	"image/png"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"tunecade/assets"
	"tunecade/internal/files/store"
)

// A sitePage runs one program. A visitor downloads no other page's.
type sitePage struct {
	File    string
	Program string // its name in cmd
	Title   string
	Tagline string
	Pack    string // the zip that it opens straight into, if any, in base64
	limit   int    // the most that its files may come to when gzipped, in bytes
}

var (
	gamePage   = sitePage{"index.html", "play", "Tunecade", "Arcade games that you can tune as you play", "", 6_000_000}
	editorPage = sitePage{"editor.html", "editor", "Tunecade editor", "Make levels, and send them to your friends", "", 7_000_000}
	sitePages  = []sitePage{gamePage, editorPage}
)

func (p sitePage) wasm() string { return p.Program + ".wasm" }

// needs reports whether a file of the site is part of the page's download.
func (p sitePage) needs(name string) bool {
	return !slices.ContainsFunc(sitePages, func(other sitePage) bool { return other != p && (name == other.File || name == other.wasm()) })
}

const web target = "js/wasm"

//go:embed site
var siteFiles embed.FS

type siteCommand struct {
	Out   string `default:"dist/site" help:"The folder to build in (${default})."`
	Serve bool   `help:"Then serve it, to this computer only."`
	Port  uint16 `default:"8080" help:"The port to serve on (${default}); 0 for any free one."`

	Opening packFlags `embed:""`
}

func (c siteCommand) Run() error {
	front, err := c.Opening.page(store.Open())
	if err != nil {
		return err
	}
	sizes, err := buildSite(c.Out)
	if err == nil && front != gamePage {
		err = front.writeHTML(c.Out)
	}
	if err != nil {
		return err
	}
	for _, p := range sitePages {
		fmt.Printf("%s: %d bytes gzipped, of at most %d\n", filepath.Join(c.Out, p.File), sizes[p], p.limit)
		if sizes[p] > p.limit {
			return fmt.Errorf("%s is too large a download", p.File)
		}
	}
	if !c.Serve {
		return nil
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", c.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops)\n", listener.Addr())
	return (&http.Server{Handler: http.FileServer(http.Dir(c.Out)), ReadHeaderTimeout: time.Minute}).Serve(listener)
}

// buildSite fills dir, and returns the gzipped size of each page's download.
func buildSite(dir string) (sizes map[sitePage]int, err error) {
	scratch, err := os.MkdirTemp("", "tunecade-site") // so that whatever else is in dir is neither counted nor removed
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	for _, p := range sitePages {
		if err := p.write(scratch); err != nil {
			return nil, err
		}
	}
	terms := writeTerms(scratch, web, "tunecade/cmd/play", "tunecade/cmd/editor")
	if err := errors.Join(terms, writeLoader(scratch), writeIcon(scratch), os.MkdirAll(dir, 0o755)); err != nil {
		return nil, err
	}
	sizes = map[sitePage]int{}
	entries, err := os.ReadDir(scratch)
	for _, entry := range entries {
		data, readErr := os.ReadFile(filepath.Join(scratch, entry.Name()))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, entry.Name()), data, 0o644))
		size := gzippedSize(data)
		for _, p := range sitePages {
			if p.needs(entry.Name()) {
				sizes[p] += size
			}
		}
	}
	return sizes, err
}

// write builds the page's program, and then the page.
func (p sitePage) write(dir string) error {
	if err := buildWasm(filepath.Join(dir, p.wasm()), "tunecade/cmd/"+p.Program); err != nil {
		return err
	}
	return p.writeHTML(dir)
}

// writeLoader writes the script that runs a program, from the Go release that built it.
func writeLoader(dir string) error {
	goRoot, err := web.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	return copyFile(filepath.Join(dir, "wasm_exec.js"), filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}

func writeIcon(dir string) error {
	icon, err := assets.Icon()
	if err != nil {
		return err
	}
	var data bytes.Buffer
	return errors.Join(png.Encode(&data, icon), os.WriteFile(filepath.Join(dir, "icon.png"), data.Bytes(), 0o644))
}

// writeHTML writes the page and its scripts. The page knows the program's size, since a server that compresses
// does not say it, and asks for each file by a checksum of them all, so that no cache mixes two releases.
func (p sitePage) writeHTML(dir string) error {
	program, err := os.ReadFile(filepath.Join(dir, p.wasm()))
	if err != nil {
		return err
	}
	stamp := crc32.ChecksumIEEE(program)
	for name, parts := range pageFiles() {
		data, readErr := joined(parts)
		stamp ^= crc32.ChecksumIEEE(data)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	var page bytes.Buffer
	facts := struct {
		sitePage
		Bytes, Stamp uint32
	}{p, uint32(len(program)), stamp}
	return errors.Join(err, template.Must(template.ParseFS(siteFiles, "site/index.html")).Execute(&page, facts),
		os.WriteFile(filepath.Join(dir, p.File), page.Bytes(), 0o644))
}

// pageFiles maps the name of each script and style sheet on the site to the pattern of its sources.
func pageFiles() map[string]string {
	files := map[string]string{"page.css": "site/page.css", "page.js": "site/parts/*.js"}
	scripts, _ := fs.Glob(siteFiles, "site/*.js") // fails only on a bad pattern
	for _, script := range scripts {
		files[path.Base(script)] = script
	}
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

func gzippedSize(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes anything
	_ = w.Close()
	return packed.Len()
}
