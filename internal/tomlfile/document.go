// Package tomlfile reads the TOML files that people write by hand, and edits
// them without disturbing a byte that did not change.
//
// BurntSushi/toml decodes and encodes, and go-toml's parser finds lines and byte ranges.
// [Parse] joins the two as [Node] values, whose keys are folded to lower case.
// A reader walks them, calls [Document.Report] for whatever it dislikes and
// ends with [Document.Err], so that one pass finds every problem.
package tomlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file. Past any of them it is refused at once.
const (
	MaxBytes  = 8 << 20
	MaxDepth  = 16
	MaxValues = 1_000_000
)

// A Document is a parsed file and the problems found in it so far.
type Document struct {
	// Name is how problems refer to the file.
	Name string
	// Root is the table of top-level keys.
	Root *Node

	raw      []byte // as given
	text     []byte // UTF-8 with no BOM, ending in a line break
	eol      string // the file's own line break
	unended  bool   // the last line break is ours, not the file's
	starts   []int  // the offset of each line in text
	headings []int  // the offset of each heading

	textKeys []string // see Parse
	problems Problems
	unlisted int  // problems past maxProblems
	damaged  bool // some lines could not be parsed
}

// Parse reads data, which it keeps. It returns an error only for a file that is
// empty, not text or past a limit, and then the document holds only the start of the file.
// The problems of lines wait in [Document.Err], which the caller must check.
// textKeys are the keys that take words, for better advice where the quotes are forgotten.
func Parse(name string, data []byte, textKeys ...string) (*Document, error) {
	return ParseUpTo(MaxBytes, name, data, textKeys...)
}

// ParseUpTo is [Parse] with another limit in place of [MaxBytes].
func ParseUpTo(limit int, name string, data []byte, textKeys ...string) (*Document, error) {
	d, err := load(limit, name, data, textKeys)
	if err != nil {
		return d, err
	}
	if l := locate(d); !l.decode() || l.limit != nil {
		return d, d.Err()
	}
	if len(d.Root.Items) == 0 && !d.damaged {
		return d, d.refuse(keyless)
	}
	return d, nil
}

// Keyless reports whether an error from [Parse] says only that there are no keys. The document is then whole.
func Keyless(err error) bool {
	problems, _ := errors.AsType[Problems](err)
	return len(problems) == 1 && problems[0].Message == keyless
}

const keyless = "the file is empty: it holds no keys"

// load makes a document of data that has yet to be located and decoded.
func load(limit int, name string, data []byte, textKeys []string) (*Document, error) {
	d := &Document{Name: name, Root: &Node{Kind: Table, form: headed}, raw: data, eol: "\n", textKeys: textKeys}
	if len(data) > limit {
		return d, d.refuse("the file is larger than the limit of %d MB", limit>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return d, d.refuse("the file is not text: %v", err)
	}
	// The parser holds a whole statement before any limit can be checked. Each part
	// of one costs a comma, a bracket or a dot, and a sane value has at most two.
	if bytes.Count(text, []byte(","))+bytes.Count(text, []byte("["))+bytes.Count(text, []byte(".")) > 2*MaxValues {
		return d, d.refuse("%v, or %v", errTooMany, errTooDeep)
	}
	d.index(text)
	return d, nil
}

// ParseValue reads one typed value. It is written as after an equals sign, but a decimal point needs only one digit beside it.
func ParseValue(text string) (*Node, error) {
	d, err := Parse("", []byte("value = "+padPoints(text)))
	if err == nil {
		err = d.Err()
	}
	if problems, ok := errors.AsType[Problems](err); ok {
		return nil, errors.New(strings.TrimSuffix(problems[0].Message, quoteWords))
	}
	if len(d.Root.Items) > 1 {
		return nil, errors.New("give one value only")
	}
	return d.Root.Items[0], nil
}

func (d *Document) index(text []byte) {
	if i := bytes.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		d.eol = "\r\n"
	}
	d.unended = !bytes.HasSuffix(text, []byte("\n"))
	if d.unended {
		text = append(text, d.eol...)
	}
	d.text = text
	d.starts = make([]int, 1, bytes.Count(text, []byte("\n"))+1)
	for line := range bytes.Lines(text) {
		d.starts = append(d.starts, d.starts[len(d.starts)-1]+len(line))
	}
}

// Line is the line on which n starts, counted from 1.
func (d *Document) Line(n *Node) int { return d.lineAt(n.whole.start) }

// Help is the comment that ends n's line, or else those right above it, without the # signs. n may be nil.
func (d *Document) Help(n *Node) string {
	if n == nil || n.form == dotted || n.form == implied { // its line is another key's
		return ""
	}
	if _, beside, ok := strings.Cut(string(d.text[n.whole.end:d.lineEnd(n.whole.end)]), "#"); ok {
		return strings.TrimSpace(beside)
	}
	var words []string
	above := d.above(n)
	for line := range strings.Lines(string(d.text[above.start:above.end])) {
		if !strings.HasPrefix(line, "#:") { // a directive to an editor
			words = append(words, strings.Fields(strings.TrimLeft(line, " \t#"))...)
		}
	}
	return strings.Join(words, " ")
}

// HoldsComment reports whether there is a comment inside the brackets of a list of numbers.
func (n *Node) HoldsComment() bool { return strings.Contains(n.spelling(), "#") }

func (d *Document) lineAt(offset int) int {
	line, _ := slices.BinarySearch(d.starts, min(offset, len(d.text)-1)+1)
	return line
}

func (d *Document) lineStart(offset int) int { return d.starts[d.lineAt(offset)-1] }

// lineEnd is the offset just past the line break that follows offset.
func (d *Document) lineEnd(offset int) int { return d.starts[d.lineAt(offset)] }

// textEnd is the offset of the line break that follows offset.
func (d *Document) textEnd(offset int) int { return offset + bytes.IndexAny(d.text[offset:], "\r\n") }

// skipBlank is the first offset from i on that is not space or comment.
func (d *Document) skipBlank(i int) int {
	for i < len(d.text) {
		switch d.text[i] {
		case ' ', '\t', '\r', '\n':
			i++
		case '#':
			i = d.lineEnd(i)
		default:
			return i
		}
	}
	return i
}
