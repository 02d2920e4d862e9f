//go:build !js

package pack

import "golang.org/x/text/unicode/norm"

// composed joins each letter and its accent into one character. macOS keeps them apart in names.
func composed(name string) string { return norm.NFC.String(name) }
