package livetune_test

import (
	"fmt"
	"image/color"
	"log"
	"os"
	"path/filepath"
	"time"

	"tunecade/livetune"
)

// scratchFile returns a path for an example to save to, and what deletes it.
func scratchFile() (path string, remove func()) {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	return filepath.Join(dir, "tuning.toml"), func() { _ = os.RemoveAll(dir) }
}

func Example() {
	type Ship struct {
		Thrust float64       `toml:"thrust" range:"0 900" unit:"px/s²" help:"Push of the engine"`
		Lives  int           `toml:"lives" range:"1 9"`
		Reload time.Duration `toml:"reload" range:"0s 2s" help:"Wait between shots"`
		Flame  color.NRGBA
	}
	type Values struct {
		Mode string `choices:"easy hard"`
		Ship Ship   `help:"The player"`
	}
	path, remove := scratchFile()
	defer remove()

	live, err := livetune.Open(path, Values{"easy", Ship{300, 3, time.Second / 4, color.NRGBA{R: 255, G: 128, A: 255}}})
	if err != nil {
		log.Fatal(err)
	}
	defer live.Close()

	live.Update() // once a tick
	fmt.Println(live.Set("ship.thrust=450"), live.Value().Ship.Thrust)
	fmt.Println(live.Set("ship.lives=10"))
	fmt.Println(live.Save())
	text, _ := os.ReadFile(path)
	fmt.Print(string(text))
	// Output:
	// <nil> 450
	// ship.lives must be a whole number from 1 to 9, not 10
	// <nil>
	// mode = "easy" # "easy", "hard"
	//
	// [ship] # The player
	// thrust = 450 # Push of the engine (0 to 900 px/s²)
	// lives = 3 # 1 to 9
	// reload = "250ms" # Wait between shots (0s to 2s)
	// flame = "#ff8000"
}

func ExampleOpenEmbedded() {
	type Values struct {
		Gravity float64
		Speed   livetune.Curve
	}
	defaults := []byte(`
gravity = 900 # Pull towards the floor

# How fast the level scrolls,
# by seconds played
speed = [[0, 200], [60, 500]]
`) // usually from a go:embed directive
	path, remove := scratchFile()
	defer remove()

	live, err := livetune.OpenEmbedded[Values](path, defaults)
	if err != nil {
		log.Fatal(err)
	}
	defer live.Close()
	for _, f := range live.Format().Fields() {
		fmt.Printf("%s: %s. Its slider spans %s.\n", f.Key, f.Help, f.Slider.Span())
	}
	fmt.Println(live.Value().Speed.At(30))
	// Output:
	// gravity: Pull towards the floor. Its slider spans 0 to 2000.
	// speed: How fast the level scrolls, by seconds played. Its slider spans 0 to 1000.
	// 350
}

func ExampleFormat_Read() {
	type Values struct {
		Lives int `range:"1 9"`
		Delay time.Duration
	}
	format, err := livetune.NewFormat(Values{Lives: 3}, livetune.Header{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = format.Read("tuning.toml", []byte("livs = 5\ndelay = 1.5s\n"))
	fmt.Println(err)
	// Output:
	// tuning.toml:1: unknown key "livs"; did you mean "lives"?
	// tuning.toml:2: put words in quotes, as in "1.5s". The line reads: delay = 1.5s
}

func ExampleLive_History() {
	path, remove := scratchFile()
	defer remove()
	live, err := livetune.Open(path, struct{ Volume float64 }{0.5})
	if err != nil {
		log.Fatal(err)
	}
	defer live.Close()

	live.History().BeginDrag()
	for _, v := range []float64{0.6, 0.7, 0.8} {
		if err := live.SetNumber(live.Format().Fields()[0], v); err != nil {
			log.Fatal(err)
		}
	}
	live.History().EndDrag()
	fmt.Println(live.Value().Volume, live.History().UndoLabel())
	live.Undo()
	fmt.Println(live.Value().Volume, live.Dirty())
	// Output:
	// 0.8 volume
	// 0.5 false
}
