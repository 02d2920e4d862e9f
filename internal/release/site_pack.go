package main

import (
	"cmp"
	"encoding/base64"
	"errors"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
)

// packFlags choose what a site opens straight into.
type packFlags struct {
	Pack   string `placeholder:"PACK" xor:"opening" help:"Open straight into this pack: a built-in's name, a saved one's name, a folder or a zip."`
	Level  string `placeholder:"L" xor:"opening" help:"Open straight into this level: a built-in's name, a saved one's name, or a path."`
	Preset string `placeholder:"P" help:"With --level, the preset to play it with."`
}

// page returns the game's page, with any pack in it. The pack is in the page itself, so that no cache can part the two.
func (f packFlags) page(files *store.Store) (sitePage, error) {
	page := gamePage
	p, err := f.read(files)
	if err == nil && p != nil && strings.TrimSpace(p.Name) == "" { // the game cannot know the name of its folder
		p, err = p.WithTitle(store.EntryAt(disk.Absolute(p.Origin)).Name, p.Description)
	}
	if p == nil || err != nil {
		return page, err
	}
	zipped, err := p.Zip()
	page.Title, page.Pack = p.Name, base64.RawURLEncoding.EncodeToString(zipped)
	page.Tagline = cmp.Or(strings.TrimSuffix(p.Description, "."), "Made with Tunecade")
	return page, err
}

// read returns nil if no flag is given.
func (f packFlags) read(files *store.Store) (*pack.Pack, error) {
	switch {
	case f.Level != "":
		return f.readLevel(files)
	case f.Preset != "":
		return nil, errors.New("--preset goes only with --level; a pack names its own")
	case f.Pack != "":
		p, err := files.Pack(f.Pack)
		return p.Pack, err
	}
	return nil, nil
}

func (f packFlags) readLevel(files *store.Store) (*pack.Pack, error) {
	file, err := files.Find(store.Levels, f.Level)
	if err != nil {
		return nil, err
	}
	preset, _ := file.Pack.PlayedWith()
	if f.Preset != "" {
		preset, err = files.Find(store.Presets, f.Preset)
		if err != nil {
			return nil, err
		}
	}
	p, err := pack.OfLevel(file.Name, file.Data)
	if err != nil || preset.Data == nil {
		return p, err
	}
	p, err = p.WithPreset("presets/"+cmp.Or(store.NameFor(preset.Name), "preset")+".toml", preset.Data)
	if err != nil {
		return nil, err
	}
	return p, p.Err()
}
