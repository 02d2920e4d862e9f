package sound

import "github.com/ebitengine/purego"

func hasWorklet() bool { return false }

// hushALSA keeps ALSA from printing several lines for each device that it fails to open. It still returns
// its errors to oto, and [Speaker.Notice] reports them. Nothing else that is written to stderr is touched.
func hushALSA() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return // so it will print nothing
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
