package main

import (
	"bytes"
	"encoding/binary"
	"slices"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goregular"
)

var typefaces = [][]byte{goregular.TTF, gobold.TTF, gobolditalic.TTF}

// withoutHints blanks the hints of each typeface in a module. They are two fifths of its download, and x/image never reads them.
func withoutHints(module []byte) []byte {
	for _, ttf := range typefaces {
		module = bytes.Replace(module, ttf, unhinted(ttf), 1)
	}
	return module
}

// unhinted returns a TrueType file of the same length, with zeros for each glyph's instructions.
// The format is at https://learn.microsoft.com/typography/opentype/spec/glyf.
func unhinted(ttf []byte) []byte {
	const glyphHeader = 10
	ttf = slices.Clone(ttf)
	glyphs := fontTable(ttf, "glyf")
	for number := range short(fontTable(ttf, "maxp")[4:]) {
		glyph := glyphs[glyphStart(ttf, number):glyphStart(ttf, number+1)]
		if len(glyph) == 0 || int16(short(glyph)) < 0 { // empty, or made of others
			continue
		}
		instructions := glyph[glyphHeader+2*short(glyph):] // after the end of each contour
		clear(instructions[2:][:short(instructions)])
	}
	return ttf
}

func glyphStart(ttf []byte, number int) int {
	const longStarts = 50 // the place of that flag in the head
	starts := fontTable(ttf, "loca")
	if short(fontTable(ttf, "head")[longStarts:]) == 1 {
		return long(starts[4*number:])
	}
	return 2 * short(starts[2*number:])
}

func fontTable(ttf []byte, tag string) []byte {
	record := ttf[bytes.Index(ttf, []byte(tag)):] // the list of tables comes first
	return ttf[long(record[8:]):][:long(record[12:])]
}

func long(data []byte) int  { return int(binary.BigEndian.Uint32(data)) }
func short(data []byte) int { return int(binary.BigEndian.Uint16(data)) }
