// Package sound turns a run into music and effects. Everything is synthesised as it plays, so there is nothing to load.
//
// A [Mixer] makes the samples, and a [Speaker] sends them to the sound device, if there is one.
package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// buffers are the lengths, in frames, of the device's buffer and of the player's that feeds it.
// They are short, so that an effect is heard with its cause.
type buffers struct{ device, player int }

// buffersFor says what suits oto's driver for a system.
func buffersFor(system string, worklet bool) buffers {
	const millisecond = sampleRate / 1000.0
	switch {
	case system == "darwin": // it fills a quarter at a time, and has found 12,288 bytes a quarter to be necessary
		const quarter = 12288 / frameBytes
		return buffers{4 * quarter, quarter}
	case system == "js" && worklet: // it fills between frames, once half is gone, so half must outlast a slow frame
		return buffers{60 * millisecond, 60 * millisecond}
	case system == "js": // a ScriptProcessorNode takes only a power of two, and keeps a second buffer itself
		return buffers{2048, 2048}
	}
	return buffers{30 * millisecond, 30 * millisecond}
}

// duration rounds up, since oto rounds down when it turns it back into frames.
func duration(frames int) time.Duration { return time.Duration(frames)*time.Second/sampleRate + 1 }

// A Speaker plays a [Mixer] on the sound device. Without a device everything still works, in silence.
type Speaker struct {
	*Mixer
	problem func() error
	player  *oto.Player // oto closes a player that nothing refers to
	noticed bool
}

// Open starts the sound device, without waiting for it. A program may call it once.
func Open() *Speaker {
	s := &Speaker{Mixer: NewMixer()}
	lengths := buffersFor(runtime.GOOS, hasWorklet())
	hushALSA()
	// In a browser the device is ready only after a gesture, so the channel that says so is ignored.
	device, _, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: duration(lengths.device), ApplicationName: "Tunecade",
	})
	if err != nil {
		s.problem = func() error { return err }
		return s
	}
	s.problem = device.Err
	s.player = device.NewPlayer(s.Mixer)
	s.player.SetBufferSize(lengths.player * frameBytes)
	s.player.Play()
	return s
}

// Notice returns a message for the player the first time that the device is found missing or gone,
// and "" on every other call. Call it each frame.
func (s *Speaker) Notice() string {
	if s.noticed || s.problem() == nil {
		return ""
	}
	s.noticed = true
	return "No sound device: playing in silence"
}
