//go:build !windows

package launch

// Only Windows takes a program's console away.

func consoleOutlivesUs() bool { return true }
func alert(string)            {}
