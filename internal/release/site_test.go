package main

import (
	"io/fs"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
)

func TestTheSiteIsWithinItsLimit(t *testing.T) {
	for _, p := range sitePages {
		program := len(site(t)[p.wasm()].Data)
		if size := built.sizes[p]; size > p.limit || size <= program {
			t.Errorf("%s is %d bytes gzipped, of which the program is %d", p.File, size, program)
		}
	}
}

// stalling is a site whose program stops half-way until gate is closed.
type stalling struct {
	fstest.MapFS
	gate chan struct{}
}

type stallingFile struct {
	seekingFile
	left *int
	gate chan struct{}
}

type seekingFile interface {
	fs.File
	Seek(offset int64, whence int) (int64, error)
}

func (s stalling) Open(name string) (fs.File, error) {
	file, err := s.MapFS.Open(name)
	if name == gamePage.wasm() {
		file = stallingFile{file.(seekingFile), new(len(s.MapFS[name].Data) * 508 / 1000), s.gate}
	}
	return file, err
}

func (f stallingFile) Read(into []byte) (int, error) {
	if *f.left -= len(into); *f.left < 0 {
		<-f.gate
	}
	return f.seekingFile.Read(into)
}

func TestLoadingShowsItsProgress(t *testing.T) {
	t.Parallel()
	gate := make(chan struct{})
	b := newTab(t, laptop, stalling{site(t), gate})
	func() {
		defer close(gate)
		b.do(chromedp.Navigate(b.address))
		b.Until("half of the program", func() bool { return strings.Contains(eval[string](b, "cover.innerText"), "Loading 50%") })
		b.screenshot("loading")
	}()
	b.WaitFor("Infinity Run")
}

func TestAPageThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	missing, cut := maps.Clone(site(t)), maps.Clone(site(t))
	delete(missing, gamePage.wasm())
	cut[gamePage.wasm()] = &fstest.MapFile{Data: cut[gamePage.wasm()].Data[:1000]}
	for _, c := range []struct {
		files        fs.FS
		script, want string
	}{
		{missing, "", "404"},
		{cut, "", "could not be loaded"},
		{site(t), "delete window.WebAssembly", "needs WebAssembly"},
		{site(t), "HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL 2"},
	} {
		t.Run(c.want, func(t *testing.T) {
			b := newTab(t, phone, c.files, c.script)
			b.do(chromedp.Navigate(b.address))
			b.Until("a message", func() bool { return b.problem() != "" })
			if got := b.problem(); !strings.Contains(got, c.want) {
				t.Errorf("the page says %q", got)
			}
			b.screenshot("cannot-start")
		})
	}
}
