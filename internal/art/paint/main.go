// Paint writes atlas.png, atlas.json and icon.png into the current folder.
// `go generate ./assets` runs it.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"

	"git.sr.ht/~sbinet/gg"

	"tunecade/internal/art"
)

func main() {
	atlas, index := art.Atlas()
	listing, err := json.MarshalIndent(index, "", "\t")
	if err != nil {
		log.Fatal(err)
	}
	err = errors.Join(
		gg.SavePNG("atlas.png", atlas),
		gg.SavePNG("icon.png", art.Icon()),
		os.WriteFile("atlas.json", append(listing, '\n'), 0o644),
	)
	if err != nil {
		log.Fatal(err)
	}
}
