// Package handout gives the user something to pass on, a file or a link, in the way that suits the platform.
package handout
