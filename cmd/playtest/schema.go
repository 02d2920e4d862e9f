package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"tunecade/internal/files/schemafile"
)

type schemaCommand struct {
	Of string `arg:"" name:"preset|level|pack" help:"What to describe. One sort of level, such as course or dish, may be named too."`
}

func (c schemaCommand) Run() error {
	schemas := schemafile.All()
	if schemas[c.Of] == nil {
		return fmt.Errorf("there is no schema called %q: choose from %s", c.Of, strings.Join(slices.Sorted(maps.Keys(schemas)), ", "))
	}
	_, err := os.Stdout.Write(schemas[c.Of])
	return err
}
