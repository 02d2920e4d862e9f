package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func TestTightGzipIsGzipButSmaller(t *testing.T) {
	program := must(os.ReadFile(must(os.Executable())(t)))(t)[:1<<20]
	noise := make([]byte, blockSize+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it cannot fail
	for name, data := range map[string][]byte{
		"nothing": {}, "three bytes": []byte("aaa"), "a block of zeros": make([]byte, blockSize), "noise": noise, "a program": program,
		"a repeat just in reach": slices.Repeat(noise[:window-1], 3), "one just out of reach": slices.Repeat(noise[:window+1], 3),
	} {
		packed := tightGzip(data)
		unpacked := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))(t)))(t)
		if !bytes.Equal(unpacked, data) || unpackedSize(packed) != len(data) {
			t.Errorf("%s did not come back the same", name)
		}
	}
	if tight, usual := len(tightGzip(program)), gzippedSize(program); tight > usual*98/100 {
		t.Errorf("a program packs to %d bytes, and to %d with compress/gzip", tight, usual)
	}
}
