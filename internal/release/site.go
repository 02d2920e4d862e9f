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
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"tunecade/assets"
)

// sizeLimit is the most that all the site's files may come to when gzipped, in bytes.
const sizeLimit = 6_000_000

const web target = "js/wasm"

//go:embed site
var siteFiles embed.FS

// coldPackages run at start-up, once for each new piece of text, or to lay out a screen. Compiling them without inlining
// takes about 0.5 MB off the download, and leaves the games, the drawing and the runtime at full speed.
var coldPackages = []string{
	"archive/...", "encoding/json", "encoding/gob", "encoding/xml", "go/...", "log/...", "math/big", "net/...", "regexp/...", "text/...",
	"compress/...", "crypto/...", "io/...", "os/...", "time", "tunecade/internal/files/...", "tunecade/internal/tomlfile",
	"tunecade/internal/disk", "tunecade/internal/livefile", "tunecade/livetune/...", "tunecade/internal/tuner", "tunecade/internal/app",
	"github.com/BurntSushi/...", "github.com/pelletier/...", "github.com/go-text/...", "github.com/srwiley/...", "golang.org/x/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"bufio", "fmt", "image/jpeg", "internal/buildcfg", "internal/reflectlite", "reflect",
	"tunecade/internal/ownfiles", "tunecade/internal/page", "tunecade/internal/ui/textedit",
	"github.com/hajimehoshi/ebiten/v2/exp/...", "github.com/hajimehoshi/ebiten/v2/text/v2/internal/oksvg",
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader", "github.com/hajimehoshi/ebiten/v2/internal/png",
}

type siteCommand struct {
	Out   string `default:"dist/site" help:"The folder to build in (${default})."`
	Serve bool   `help:"Then serve it, to this computer only."`
	Port  uint16 `default:"8080" help:"The port to serve on (${default}); 0 for any free one."`
}

func (c siteCommand) Run() error {
	size, err := buildSite(c.Out)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d bytes gzipped, of at most %d\n", c.Out, size, sizeLimit)
	if size > sizeLimit {
		return errors.New("the site is too large")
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

// buildSite fills dir, and returns the gzipped size of what it put there.
func buildSite(dir string) (size int, err error) {
	scratch, err := os.MkdirTemp("", "tunecade-site") // so that whatever else is in dir is neither counted nor removed
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if err := errors.Join(writeProgram(scratch), writeIcon(scratch), writeTerms(scratch, web, "tunecade/cmd/play")); err != nil {
		return 0, err
	}
	if err := errors.Join(writePage(scratch), os.MkdirAll(dir, 0o755)); err != nil {
		return 0, err
	}
	entries, err := os.ReadDir(scratch)
	for _, entry := range entries {
		data, readErr := os.ReadFile(filepath.Join(scratch, entry.Name()))
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, entry.Name()), data, 0o644))
		size += gzippedSize(data)
	}
	return size, err
}

// writeProgram writes play.wasm, and the script from the same Go release that runs it.
func writeProgram(dir string) error {
	goRoot, err := web.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	var args []string
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	return errors.Join(web.build(filepath.Join(dir, "play.wasm"), append(args, "tunecade/cmd/play")...),
		copyFile(filepath.Join(dir, "wasm_exec.js"), filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")))
}

func writeIcon(dir string) error {
	icon, err := assets.Icon()
	if err != nil {
		return err
	}
	var data bytes.Buffer
	return errors.Join(png.Encode(&data, icon), os.WriteFile(filepath.Join(dir, "icon.png"), data.Bytes(), 0o644))
}

// writePage writes the page and its scripts. The page knows the program's size, since a server that compresses
// does not say it, and asks for each file by a checksum of them all, so that no cache mixes two releases.
func writePage(dir string) error {
	program, err := os.ReadFile(filepath.Join(dir, "play.wasm"))
	if err != nil {
		return err
	}
	stamp := crc32.ChecksumIEEE(program)
	for _, name := range []string{"page.css", "page.js", "keys.js", "touch.js", "start.js"} {
		data, readErr := siteFiles.ReadFile("site/" + name)
		stamp = crc32.Update(stamp, crc32.IEEETable, data)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	var page bytes.Buffer
	facts := struct{ Bytes, Stamp uint32 }{uint32(len(program)), stamp}
	return errors.Join(err, template.Must(template.ParseFS(siteFiles, "site/index.html")).Execute(&page, facts),
		os.WriteFile(filepath.Join(dir, "index.html"), page.Bytes(), 0o644))
}

func gzippedSize(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes anything
	_ = w.Close()
	return packed.Len()
}
