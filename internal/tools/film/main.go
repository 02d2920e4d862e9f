// Film makes the README's animated picture. Bots play the real games, and the games' own
// renderer draws them. It needs a display:
//
//	go run ./internal/tools/film docs/images/play.gif
package main

import (
	"cmp"
	"image"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	width, height = 640, 360
	ticksPerFrame = 3
	largest       = 6_000_000 // bytes
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: film OUT.gif")
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(studio{os.Args[1]}); err != nil {
		log.Fatal(err)
	}
}

// studio does all its work in one update, since pixels can be read only while a game runs.
type studio struct{ path string }

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(int, int) (int, int) { return 1, 1 }

func (s studio) Update() error {
	var footage [][]*image.RGBA
	for _, scene := range scenes {
		frames, err := scene.shoot()
		if err != nil {
			return err
		}
		footage = append(footage, frames)
	}
	film, err := encode(footage, largest)
	if err != nil {
		return err
	}
	return cmp.Or(os.WriteFile(s.path, film, 0o644), ebiten.Termination)
}
