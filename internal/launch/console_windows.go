package launch

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// consoleOutlivesUs is false for a program that Explorer started. Ebitengine closes the console
// that such a program is given, and one that it misses goes with the program.
func consoleOutlivesUs() bool {
	var ids [2]uint32
	listProcesses := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharers, _, _ := listProcesses.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids))) // 0 with no console
	return sharers > 1
}

func alert(message string) {
	title, _ := windows.UTF16PtrFromString("Tunecade")
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // there is nowhere left to say that it failed
	}
}
