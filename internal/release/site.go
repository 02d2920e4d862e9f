package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"image/png"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	editorPage = sitePage{"editor.html", "editor", "Tunecade editor", "Make levels, and send them to your friends", "", 6_400_000}
	sitePages  = []sitePage{gamePage, editorPage}
)

func (p sitePage) wasm() string { return p.Program + programSuffix }

// needs reports whether a file of the site is part of the page's download. The terms are only linked to.
func (p sitePage) needs(name string) bool {
	if filepath.Ext(name) == ".txt" {
		return false
	}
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
	return (&http.Server{Handler: serve(os.DirFS(c.Out)), ReadHeaderTimeout: time.Minute}).Serve(listener)
}

// serve has browsers ask for each file again, so that they never show an earlier build.
func serve(files fs.FS) http.Handler {
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		server.ServeHTTP(w, r)
	})
}

// buildSite fills dir, and returns the gzipped size of each page's download.
func buildSite(dir string) (sizes map[sitePage]int, err error) {
	scratch, err := os.MkdirTemp("", "tunecade-site") // so that whatever else is in dir is neither counted nor removed
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	code, err := siteCode(scratch)
	if err != nil {
		return nil, err
	}
	if err := code.write(scratch); err != nil {
		return nil, err
	}
	terms := writeTerms(scratch, web, "tunecade/cmd/play", "tunecade/cmd/editor")
	if err := errors.Join(terms, writeIcon(scratch), gamePage.writeHTML(scratch), editorPage.writeHTML(scratch), os.MkdirAll(dir, 0o755)); err != nil {
		return nil, err
	}
	sizes = map[sitePage]int{}
	entries, err := os.ReadDir(scratch)
	for _, entry := range entries {
		data, readErr := os.ReadFile(filepath.Join(scratch, entry.Name()))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, entry.Name()), data, 0o644))
		size := len(data)
		if !strings.HasSuffix(entry.Name(), programSuffix) {
			size = len(gzipped(data))
		}
		for _, p := range sitePages {
			if p.needs(entry.Name()) {
				sizes[p] += size
			}
		}
	}
	return sizes, err
}

func writeIcon(dir string) error {
	icon, err := assets.Icon()
	if err != nil {
		return err
	}
	var data bytes.Buffer
	return errors.Join(png.Encode(&data, icon), os.WriteFile(filepath.Join(dir, "icon.png"), data.Bytes(), 0o644))
}

// writeHTML writes the page for the code that is in dir. It knows the program's size, since not every server says it.
func (p sitePage) writeHTML(dir string) error {
	program, err := os.ReadFile(filepath.Join(dir, p.wasm()))
	if err != nil {
		return err
	}
	stamp, err := stampIn(dir)
	if err != nil {
		return err
	}
	facts := struct {
		sitePage
		Wasm, Stamp, Parts string
		Packed, Unpacked   int
	}{p, p.wasm(), stamp, strings.Join(append(slices.Sorted(maps.Keys(pageFiles())), loader), " "), len(program), unpackedSize(program)}
	var page bytes.Buffer
	err = template.Must(template.ParseFS(siteFiles, "site/index.html")).Execute(&page, facts)
	return errors.Join(err, os.WriteFile(filepath.Join(dir, p.File), page.Bytes(), 0o644), p.writeManifest(dir))
}

// writeManifest lets a browser put the game's page on a home screen.
func (p sitePage) writeManifest(dir string) error {
	if p.File != gamePage.File {
		return nil
	}
	const manifest = `{"name": %s, "start_url": ".", "display": "standalone", "background_color": "#100c22", "icons": [{"src": "icon.png", "sizes": "128x128"}]}`
	name, err := json.Marshal(p.Title)
	return errors.Join(err, os.WriteFile(filepath.Join(dir, "manifest.json"), fmt.Appendf(nil, manifest, name), 0o644))
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // that level exists
	_, _ = w.Write(data)                                       // and a buffer takes anything
	_ = w.Close()
	return packed.Bytes()
}

// unpackedSize is what a gzip file says that it holds, in bytes.
func unpackedSize(packed []byte) int { return int(binary.LittleEndian.Uint32(packed[len(packed)-4:])) }
