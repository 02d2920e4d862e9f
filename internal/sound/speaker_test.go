package sound

import (
	"fmt"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestBuffersAreWhatOtoNeeds(t *testing.T) {
	deviceBytes := func(system string) int { // as oto works it out
		return int(duration(buffersFor(system, false).device)*sampleRate*frameBytes/time.Second) / frameBytes * frameBytes
	}
	if frames := deviceBytes("js") / frameBytes; bits.OnesCount(uint(frames)) != 1 {
		t.Errorf("a ScriptProcessorNode refuses %d frames", frames)
	}
	if quarter := deviceBytes("darwin") / 4; quarter < 12288 || buffersFor("darwin", false).player*frameBytes < quarter {
		t.Errorf("a Mac's four buffers have %d bytes each, which is too few or more than the player holds", quarter)
	}
}

func TestAMissingDeviceGetsOneNoticeAndNoOtherWord(t *testing.T) {
	const child = "TUNECADE_TEST_SPEAKER"
	if os.Getenv(child) != "" {
		s, notice := Open(), ""
		for ; notice == ""; time.Sleep(10 * time.Millisecond) {
			notice = s.Notice()
		}
		fmt.Fprint(os.Stderr, notice, s.Notice())
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can a test take the device away")
	}
	nowhere := filepath.Join(t.TempDir(), "no-sound-device")
	cmd := exec.Command(os.Args[0], "-test.run="+t.Name(), "-test.timeout=1m")
	cmd.Env = append(os.Environ(), child+"=1", "PULSE_SERVER=unix:"+nowhere, "ALSA_CONFIG_PATH="+nowhere)
	var said strings.Builder
	cmd.Stderr = &said
	if err := cmd.Run(); err != nil || said.String() != "No sound device: playing in silence" {
		t.Errorf("it ended with %v, and wrote:\n%s", err, &said)
	}
}
