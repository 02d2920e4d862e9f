//go:build !js && !linux

package sound

func hasWorklet() bool { return false }
func hushALSA()        {}
