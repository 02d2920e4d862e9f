package disk

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Folded is the same for two names or paths that Windows or macOS would take for one.
func Folded(name string) string { return Composed(strings.ToLower(name)) }

// SameName reports whether two names or paths differ in no more than letter case and Unicode form.
func SameName(a, b string) bool { return strings.EqualFold(a, b) || Folded(a) == Folded(b) }

// SameFile reports whether two paths lead to one file, which need not exist. If they are spelt
// differently, only the system can tell. Hard links of unlike names count as two files, since a save parts them.
func SameFile(a, b string) bool {
	a, b = Target(Absolute(a)), Target(Absolute(b))
	if a == b || !SameName(a, b) {
		return a == b
	}
	first, _ := os.Stat(a) // one that is missing is the same as nothing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// deviceName matches what Windows keeps for devices, whatever suffix follows.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// CheckName says why some system could not give a name to a file or a folder. Files travel, so
// each system keeps to the rules of all. The error reads on from the name.
func CheckName(name string) error {
	switch {
	case strings.ContainsAny(name, `<>:"|?*/\`), strings.ContainsFunc(name, unicode.IsControl), !utf8.ValidString(name):
		return errors.New(`cannot be a file's name; leave out any of < > : " | ? * / \`)
	case deviceName.MatchString(name):
		return errors.New("has a name that Windows keeps for a device; choose another")
	case strings.HasSuffix(name, "."), strings.HasSuffix(name, " "):
		return errors.New("has a name that ends in a dot or a space, which Windows would drop")
	}
	return nil
}
