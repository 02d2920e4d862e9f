package tomlfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// quoteWords is advice for a file only: where a value is typed alone, no word will do.
const quoteWords = `, and put words in quotes, as in "word"`

// bareWords, which may be a time or a colour, is a mistake only under a key that takes words.
var bareWords = regexp.MustCompile(`^\s*(?:[\w-]+\.)*([\w-]+)\s*=\s*((?:-?[\d.]+\s*)?\pL[^#"]*|#[[:xdigit:]]{6,8}\b)`)

// mistakes are the usual ways in which a line fails to be TOML, and what to
// say about each. The first pattern that matches the line wins.
var mistakes = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`\x00`), "the file is not UTF-8 text; save it as UTF-8"},
	{regexp.MustCompile(`\r.`), "lines end in a lone carriage return; save the file with LF or CRLF line ends"},
	{regexp.MustCompile(`^(<{7}|={7}|>{7})`), "this is the mark of an unfinished merge; keep one version and delete the marks"},
	{regexp.MustCompile("^\\s*```"), "this is the fence of a pasted code block; delete the line"},
	{regexp.MustCompile(`^\s*;|^([^#"']|"[^"]*")*//`), "a comment starts with #"},
	{regexp.MustCompile(`^[^#"']*[\x{a0}\x{2000}-\x{200d}\x{202f}\x{2060}\x{3000}\x{feff}]`), "there is a no-break space or another invisible character; retype it as a plain space"},
	{regexp.MustCompile(`^[^#"']*[“”‘’„«»]|^[^#"]*"[^"]*[“”]\s*$`), `curly quotes do not work here; use straight ones, as in "text"`},
	{regexp.MustCompile(`^[^#"']*[−–—]`), "write a minus sign as a plain hyphen, as in -5"},
	{regexp.MustCompile(`^\s*\[+[^\d\s\[][^=]*$`), "write a heading alone on its line, as in [section] or [[item]]"},
	{regexp.MustCompile(`^[^#"']*=[^#"']*;`), "a line ends with no semicolon, and a comment starts with #"},
	{regexp.MustCompile(`^[^#"']*[=\[,]\s*\(`), "a list and its points go in square brackets, as in [[0, 300], [60, 500]]"},
	{bareWords, "put words in quotes, as in "},
	{regexp.MustCompile(`^[^=#]*=\s*(#|$)`), "the value is missing"},
	{regexp.MustCompile(`=\s*[-+]?[\d.]+,\d`), "a number cannot hold a comma; write a fraction as 12.5 and a thousand as 1000"},
	{regexp.MustCompile(`^[^#"']*[=\[,]\s*[-+]?(\.\d|\d+\.(\D|$))`), "a decimal point needs a digit on each side, as in 0.5"},
	{regexp.MustCompile(`^[^#"']*[=\[,]\s*[-+]?0\d`), "a number cannot start with a spare 0"},
	{regexp.MustCompile(`^[^#"']*[=\[,]\s*[-+]?\d[\d._]*\s*[a-df-zA-DF-Z%°]`), "write the number alone, with no unit after it"},
	{regexp.MustCompile(`^[^#"']*=\s*[-+]?\d[\d.]*[ '’]\d`), "write the number with nothing between its digits"},
	{regexp.MustCompile(`^[^#"']*=\s*(?i:nan|inf|infinity)\b`), "the value must be an ordinary number"},
	{regexp.MustCompile(`^[^#"']*=\s*(?i:true|false|yes|no)\s*(#|$)`), "write true or false, in small letters"},
	{regexp.MustCompile(`^[^#"']*=\s*\pL`), "write a number in digits" + quoteWords},
	{regexp.MustCompile(`^[^#"]*"[^"]*$`), "the closing quote is missing"},
	{regexp.MustCompile(`^[^#"]*"[^"]*\\[^"\\nt]`), `inside quotes, write a backslash twice: \\`},
	{regexp.MustCompile(`^\s*\pL[^=]*$`), "write key = value, or start the line with # to make it a comment"},
}

// notAHeading matches a line that was meant as a value or a comment. Any other may be a heading without its brackets.
var notAHeading = regexp.MustCompile(`=|^\s*(//|;|[\w.]+[\s:]+[-\d"])`)

// reportSyntax explains why the statement at start failed at the given offset.
// It reports whether the next line can be trusted to start a new statement.
func (d *Document) reportSyntax(start, at int, detail string) bool {
	const enough = 400 // bytes of a line to look at
	d.damaged = true
	from, to := d.lineStart(at), d.lineEnd(at)
	whole := strings.TrimRight(string(d.text[from:to]), "\r\n")
	line := whole
	if len(line) > enough {
		line = strings.ToValidUTF8(string(d.text[max(from, at-enough/20):min(to, at+enough)]), "")
	}
	advice := d.advise(line, detail)
	switch {
	case !utf8.ValidString(whole):
		advice = mistakes[0].advice
	case start < from:
		d.reportAt(at, line, "%s; or else a bracket or quote opened on line %d is never closed", advice, d.lineAt(start))
		return false
	}
	d.reportAt(at, line, "%s", advice)
	heading := strings.HasPrefix(strings.TrimSpace(whole), "[") || !notAHeading.MatchString(whole)
	long := strings.Contains(whole, `"""`) || strings.Contains(whole, "'''")
	return !heading && unclosed(whole) <= 0 && !long && d.unlisted == 0
}

// unclosed is how many more brackets text opens than it closes.
func unclosed(text string) int {
	return strings.Count(text, "[") + strings.Count(text, "{") - strings.Count(text, "]") - strings.Count(text, "}")
}

func (d *Document) advise(line, detail string) string {
	for _, m := range mistakes {
		switch parts := m.pattern.FindStringSubmatch(line); {
		case parts == nil:
		case m.pattern != bareWords:
			return m.advice
		case slices.Contains(d.textKeys, strings.ToLower(parts[1])):
			return m.advice + Encode(shorten(strings.TrimSpace(parts[2])))
		}
	}
	return "this cannot be read (" + detail + ")"
}
