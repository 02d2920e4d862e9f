//go:build !js

package disk

import "golang.org/x/text/unicode/norm"

// Composed joins each letter and its accent into one character. macOS keeps them apart in names.
func Composed(name string) string { return norm.NFC.String(name) }
