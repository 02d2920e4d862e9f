package main

import (
	_ "embed"
	"encoding/binary"
	"os"
	"slices"
	"strings"
)

// coldPackages run at start-up or once a frame, where a bot's ticks come by the thousand. Compiling them without inlining
// makes the download smaller, and leaves the rules, the bots, the sound and the runtime at full speed. .ci/run reads the list too.
//
//go:embed cold.txt
var coldPackages string

func coldFlags() (flags []string) {
	for pattern := range strings.FieldsSeq(coldPackages) {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// buildWasm compiles a main package for the browser.
func buildWasm(output, pkg string) error {
	if err := web.build(output, append(coldFlags(), pkg)...); err != nil {
		return err
	}
	module, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	return os.WriteFile(output, withDataJoined(module), 0o644)
}

// withSection adds an empty custom section to a module, for which a page can ask by name.
func withSection(module []byte, name string) []byte {
	const customSection = 0
	return appendSized(append(slices.Clip(module), customSection), appendSized(nil, []byte(name)))
}

// withDataJoined returns a module from Go's linker with its data in one segment. The linker leaves out runs of zeros by
// cutting the data into as many as 100,000 segments, but gzip packs the zeros far better than the segments' addresses.
// The format is at https://webassembly.github.io/spec/core/binary/modules.html.
func withDataJoined(module []byte) []byte {
	const headerSize, dataSection = 8, 11
	r := wasmReader(module)
	joined := slices.Clone(r.take(headerSize))
	for len(r) > 0 {
		id := r.take(1)[0]
		section := r.take(r.number())
		if id == dataSection {
			section = joinSegments(section)
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined
}

// joinSegments rewrites a data section as one segment that starts at address 0.
func joinSegments(r wasmReader) []byte {
	const count, firstMemory, constant, address, end = 1, 0x00, 0x41, 0, 0x0b
	var memory []byte
	for range r.number() {
		r.take(2) // firstMemory and constant
		at := r.number()
		r.take(1) // end
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, at+len(data)-len(memory)))...)
		copy(memory[at:], data)
	}
	return appendSized([]byte{count, firstMemory, constant, address, end}, memory)
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader is what is left to read of a module.
type wasmReader []byte

func (r *wasmReader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

// number reads an integer that is not negative.
func (r *wasmReader) number() int {
	value, size := binary.Uvarint(*r)
	r.take(size)
	return int(value)
}
