//go:build !js

package schemafile

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/internal/disk"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
	"tunecade/internal/schema"
	"tunecade/internal/schema/schemajson"
	"tunecade/tuning"
)

// All holds the text of each schema by its name: preset, level, pack, and the noun of each sort of level.
var All = sync.OnceValue(func() map[string][]byte {
	tables := map[string]*jsonschema.Schema{"preset": preset(), "level": anyLevel(), "pack": manifest()}
	for _, sort := range games.Sorts() {
		tables[sort.Noun] = levelOf(sort)
	}
	texts := map[string][]byte{}
	for name, table := range tables {
		text, err := schemajson.Marshal("Tunecade "+name, *table)
		if err != nil {
			panic(err) // it is made only of what is compiled in
		}
		texts[name] = text
	}
	return texts
})

// provide keeps a current copy of a schema in a folder, and reports whether there is one to point at.
func provide(folder, name string) bool {
	path, text := filepath.Join(folder, FileName(name)), All()[name]
	if text == nil {
		return false
	}
	old, err := disk.ReadFinished(path, len(text), 0)
	return bytes.Equal(old, text) || disk.WriteFile(path, text) == nil || err == nil
}

func preset() *jsonschema.Schema {
	table := top(schema.MustOf[tuning.Preset](), tuning.FormatVersion)
	maps.Copy(table.Properties, schemajson.Table(tuning.Sections(), tuning.Default()).Properties)
	return table
}

func manifest() *jsonschema.Schema {
	chapter := schemajson.Table(pack.ChapterFields, new(pack.Chapter))
	chapter.Description, chapter.Required = "Some levels that are listed together.", []string{"levels"}
	table := top(pack.HeaderFields, pack.FormatVersion)
	table.Properties[pack.ChapterKey] = &jsonschema.Schema{Description: chapter.Description, Type: "array", Items: chapter, MaxItems: new(pack.MaxChapters)}
	return table
}

// top describes a table of optional fields and a format.
func top[T any](fields schema.Fields[T], newest int) *jsonschema.Schema {
	table := schemajson.Table(fields, new(T))
	table.Properties["format"] = schemajson.Version(newest)
	return table
}

// levelOf describes what the editor opens, so a level may still lack its platform or its players.
func levelOf(sort *level.Sort) *jsonschema.Schema {
	table := top(sort.Fields(), level.FormatVersion)
	table.Properties["game"], table.Required = game(games.With(sort)), []string{"game"}
	own := schemajson.Table(tuning.Sections(), tuning.Default())
	own.Description = "Tuning values that this level sets for itself, over those of any preset."
	table.Properties[level.TuningKey] = own
	for _, kind := range sort.Kinds {
		properties := slices.Clone(kind.Properties)
		for i, p := range properties {
			if p.Unset(&level.Thing{}) && !strings.Contains(p.Help, "left out") {
				properties[i].Help += ". If it is left out, it comes from the tuning"
			}
		}
		thing := schemajson.Table(properties, nil)
		thing.Description = kind.Help + "."
		if text := thing.Properties["text"]; text != nil {
			text.MaxLength = new(level.LongestText)
		}
		if kind.Tunes != nil {
			thing.Properties[level.TuningKey] = someValues(kind.Tunes)
		}
		table.Properties[kind.Name] = &jsonschema.Schema{Description: thing.Description, Type: "array", Items: thing, MaxItems: new(level.MaxThings)}
	}
	return table
}

// someValues describes a table that may hold the tuning values that are wanted.
func someValues(wanted func(tuning.Field) bool) *jsonschema.Schema {
	var sections schema.Fields[tuning.Tuning]
	for _, section := range tuning.Sections() {
		section.Fields = slices.DeleteFunc(slices.Clone(section.Fields), func(f tuning.Field) bool { return !wanted(f) })
		if len(section.Fields) > 0 {
			sections = append(sections, section)
		}
	}
	table := schemajson.Table(sections, tuning.Default())
	table.Description = "The tuning values that it sets, over all others."
	return table
}

// anyLevel describes the keys of every sort, and then allows a level only those of its game.
// Taplo checks such a condition but offers every key, which is why a file points at its own sort's schema.
func anyLevel() *jsonschema.Schema {
	table := top[level.Level](nil, level.FormatVersion)
	for _, sort := range games.Sorts() {
		own := levelOf(sort).Properties
		then := &jsonschema.Schema{PropertyNames: schemajson.Choice(slices.Sorted(maps.Keys(own))), Properties: map[string]*jsonschema.Schema{}}
		maps.Copy(table.Properties, own)
		for _, kind := range sort.Kinds {
			if inSeveralSorts(kind) { // and its keys differ from one to another
				then.Properties[kind.Name] = own[kind.Name]
				table.Properties[kind.Name] = &jsonschema.Schema{Description: own[kind.Name].Description, Type: "array"}
			}
		}
		table.AllOf = append(table.AllOf, &jsonschema.Schema{
			If:   &jsonschema.Schema{Properties: map[string]*jsonschema.Schema{"game": own["game"]}, Required: []string{"game"}},
			Then: then,
		})
	}
	table.Properties["game"], table.Required = game(games.Catalogue), []string{"game"}
	return table
}

func inSeveralSorts(kind *level.Kind) bool {
	return len(slices.DeleteFunc(games.Sorts(), func(sort *level.Sort) bool { return sort.Kind(kind.Name) == nil })) > 1
}

func game(among []*games.Game) *jsonschema.Schema {
	var ids []string
	for _, g := range among {
		ids = append(ids, g.ID)
	}
	choice := schemajson.Choice(ids)
	choice.Description = "The game that the level is for."
	return choice
}
