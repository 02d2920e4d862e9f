package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"tunecade/internal/files/schemafile"
)

type schemaCommand struct {
	Of string `arg:"" name:"preset|level" help:"What to describe. One sort of level, such as course or dish, may be named too."`
}

func (c schemaCommand) Run() error {
	schemas := schemafile.All()
	switch {
	case c.Of == "pack":
		return errors.New("there are no packs yet, so there is no schema for one")
	case schemas[c.Of] == nil:
		return fmt.Errorf("there is no schema called %q: choose from %s", c.Of, strings.Join(slices.Sorted(maps.Keys(schemas)), ", "))
	}
	_, err := os.Stdout.Write(schemas[c.Of])
	return err
}
