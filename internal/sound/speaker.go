// Package sound turns a run into music and effects. Everything is synthesised as it plays, so there is nothing to load.
//
// A [Mixer] makes the samples, and a [Speaker] sends them to the sound device, if there is one.
package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// latency is the length of the device's buffer and of the player's: short, so that an effect is heard with its cause.
// A browser fills them only between frames, once they are half empty, so there half must outlast a slow frame.
func latency() time.Duration {
	if runtime.GOOS == "js" {
		return 60 * time.Millisecond
	}
	return 30 * time.Millisecond
}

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
	// In a browser the device is ready only after a gesture, so the channel that says so is ignored.
	device, _, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency(), ApplicationName: "Tunecade",
	})
	if err != nil {
		s.problem = func() error { return err }
		return s
	}
	s.problem = device.Err
	s.player = device.NewPlayer(s.Mixer)
	s.player.SetBufferSize(int(latency()*sampleRate/time.Second) * frameBytes)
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
