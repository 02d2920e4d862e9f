package main

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/andybalholm/brotli/flate"
	"github.com/andybalholm/brotli/matchfinder"
)

// The limits of gzip's matches, in bytes. The format is RFC 1951.
const shortestMatch, longestMatch, window = 3, 258, 1 << 15

// These trade time for size. Doubling the effort would save a further 0.3%.
const (
	blockSize = 1 << 16 // bytes that share a code
	mostSteps = 24      // down a tree
	longMatch = 48      // bytes from which a match is taken whole or not at all
)

// tightGzip is an ordinary gzip file, but a twentieth smaller than compress/gzip can make of a program.
// That takes the longest match at each place, while this looks for the way through each block that takes the fewest bits.
func tightGzip(data []byte) (packed []byte) {
	encoder := flate.NewGZIPEncoder()
	finder := newFinder(data)
	prices := pricesOf(nil, nil)
	for start, last := 0, false; !last; start += blockSize {
		block := data[start:min(start+blockSize, len(data))]
		last = start+len(block) == len(data)
		way := prices.cheapest(block, finder.offers(start, len(block)))
		prices = pricesOf(block, way) // the next block will be much like this one
		packed = encoder.Encode(packed, block, way, last)
	}
	clear(packed[4:8]) // the time, so that the same data gives the same file
	return packed
}

// unpackedSize is what a gzip file says that it holds, in bytes.
func unpackedSize(packed []byte) int { return int(binary.LittleEndian.Uint32(packed[len(packed)-4:])) }

// An offer is a match that can be taken at some place, whole or in part.
type offer struct{ length, distance uint16 }

// A finder keeps the places that it has passed in binary trees, ordered by the bytes that follow each, with the latest at the root.
type finder struct {
	data     []byte
	roots    [1 << 16]int32   // by a hash of the first three bytes
	children [window][2]int32 // the lesser and the greater
	found    []offer
	byPlace  [][]offer
}

const nowhere = -window

func newFinder(data []byte) *finder {
	f := &finder{data: data}
	for i := range f.roots {
		f.roots[i] = nowhere
	}
	return f
}

// offers returns those at each place of the next block, shortest and nearest first. They last until the next call.
func (f *finder) offers(start, size int) [][]offer {
	f.found, f.byPlace = f.found[:0], f.byPlace[:0]
	for at := start; at < start+size; at++ {
		before := len(f.found)
		if at+4 <= len(f.data) {
			f.insert(at)
		}
		f.byPlace = append(f.byPlace, f.found[before:])
	}
	return f.byPlace
}

// insert makes a place the root of its tree, and notes each longer match that it meets on the way down.
func (f *finder) insert(at int) {
	ahead := f.data[at:min(at+longestMatch, len(f.data))]
	root := &f.roots[binary.LittleEndian.Uint32(ahead)<<8*0x9e3779b1>>16]
	other := int(*root)
	*root = int32(at)
	own := &f.children[at%window]
	gaps := [2]*int32{&own[0], &own[1]} // where the next lesser and the next greater place belong
	longest := shortestMatch - 1
	for steps := 0; steps < mostSteps && at-other < window; steps++ {
		length := sharedStart(ahead, f.data[other:])
		if length > longest {
			longest = length
			f.found = append(f.found, offer{uint16(length), uint16(at - other)})
		}
		theirs := &f.children[other%window]
		if length == len(ahead) {
			*gaps[0], *gaps[1] = theirs[0], theirs[1]
			return
		}
		side := 0
		if f.data[other+length] > ahead[length] {
			side = 1
		}
		*gaps[side] = int32(other)
		gaps[side] = &theirs[1-side]
		other = int(*gaps[side])
	}
	*gaps[0], *gaps[1] = nowhere, nowhere
}

// sharedStart counts the bytes at the start of a that the longer b starts with too.
func sharedStart(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differs := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differs != 0 {
			return n + bits.TrailingZeros64(differs)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// prices are in bits.
type prices struct {
	literal  [256]float32
	length   [longestMatch + 1]float32
	distance [30]float32 // by symbol
}

// symbol splits a number as the format does: its size and its next few bits choose a symbol, and the rest are sent as they are.
func symbol(number, few int) (symbol, rest int) {
	rest = max(0, bits.Len(uint(number))-1-few)
	return rest<<few + number>>rest, rest
}

func distanceSymbol(distance int) (int, int) { return symbol(distance-1, 1) }

// lengthSymbol counts on from the literals, whose code it shares.
func lengthSymbol(length int) (int, int) {
	if length == longestMatch {
		return 285, 0
	}
	s, rest := symbol(length-shortestMatch, 2)
	return 257 + s, rest
}

// pricesOf estimates the codes that a way through a block would get.
func pricesOf(block []byte, way []matchfinder.Match) (p prices) {
	var symbols [286]float32
	for _, m := range way {
		for _, literal := range block[:m.Unmatched] {
			symbols[literal]++
		}
		if m.Length > 0 {
			length, _ := lengthSymbol(m.Length)
			distance, _ := distanceSymbol(m.Distance)
			symbols[length]++
			p.distance[distance]++
		}
		block = block[m.Unmatched+m.Length:]
	}
	countsToBits(symbols[:])
	countsToBits(p.distance[:])
	copy(p.literal[:], symbols[:])
	for length := shortestMatch; length <= longestMatch; length++ {
		s, rest := lengthSymbol(length)
		p.length[length] = symbols[s] + float32(rest)
	}
	return p
}

func countsToBits(counts []float32) {
	const unseen = 0.5 // added to each, so that none has an endless price
	total := unseen * float32(len(counts))
	for _, count := range counts {
		total += count
	}
	for i, count := range counts {
		counts[i] = max(1, float32(math.Log2(float64(total/(count+unseen)))))
	}
}

// cheapest works back from the end of a block, to find the best step from each place, and then follows those from the start.
func (p *prices) cheapest(block []byte, offers [][]offer) (way []matchfinder.Match) {
	toEnd, steps := make([]float32, len(block)+1), make([]offer, len(block))
	for at, literal := range slices.Backward(block) {
		best := p.literal[literal] + toEnd[at+1]
		length := shortestMatch
		for _, o := range offers[at] {
			s, rest := distanceSymbol(int(o.distance))
			distance := p.distance[s] + float32(rest)
			most := min(int(o.length), len(block)-at)
			if most >= longMatch {
				length = most
			}
			for ; length <= most; length++ {
				if price := distance + p.length[length] + toEnd[at+length]; price < best {
					best, steps[at] = price, offer{uint16(length), o.distance}
				}
			}
		}
		toEnd[at] = best
	}
	unmatched := 0
	for at := 0; at < len(block); at += max(1, int(steps[at].length)) {
		if steps[at].length == 0 {
			unmatched++
			continue
		}
		way = append(way, matchfinder.Match{Unmatched: unmatched, Length: int(steps[at].length), Distance: int(steps[at].distance)})
		unmatched = 0
	}
	return append(way, matchfinder.Match{Unmatched: unmatched})
}
