package store

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tunecade/internal/tomlfile"
)

// A setting is one top-level key of the settings file, bound to its variable.
type setting struct {
	key   string
	read  func(*tomlfile.Node) error
	value string // as TOML
}

func (s *Settings) table() []setting {
	volume := tomlfile.Range{Max: 1}
	return []setting{
		numberSetting("volume", &s.Volume, volume),
		numberSetting("music", &s.Music, volume),
		numberSetting("effects", &s.Effects, volume),
		switchSetting("mute", &s.Mute),
		numberSetting("speed", &s.Speed, tomlfile.Range{Min: 0.1, Max: 2}),
		switchSetting("reduced_motion", &s.ReducedMotion),
		switchSetting("fullscreen", &s.Fullscreen),
		{"recent", into(&s.Recent, readTexts), formatTexts(s.Recent)},
	}
}

func numberSetting(key string, v *float64, allowed tomlfile.Range) setting {
	return setting{key, into(v, func(n *tomlfile.Node) (float64, error) { return n.AsNumber(allowed) }), tomlfile.FormatNumber(*v)}
}

func switchSetting(key string, v *bool) setting {
	return setting{key, into(v, (*tomlfile.Node).AsBool), strconv.FormatBool(*v)}
}

// into returns what reads a variable, and leaves it alone if the value is bad.
func into[V any](v *V, read func(*tomlfile.Node) (V, error)) func(*tomlfile.Node) error {
	return func(n *tomlfile.Node) error {
		value, err := read(n)
		if err == nil {
			*v = value
		}
		return err
	}
}

// readSettings returns the values that can be read, and leaves any problems in doc.
func readSettings(doc *tomlfile.Document) Settings {
	s := DefaultSettings()
	table := s.table()
	var known []string
	for _, entry := range table {
		known = append(known, entry.key)
	}
	for _, n := range doc.Root.Items {
		switch i := slices.Index(known, n.Key); {
		case i >= 0:
			doc.Check(n, n.Key, table[i].read(n))
		case n.Key == "keys" && n.Kind == tomlfile.Table:
			for _, action := range n.Items {
				if keys, err := readTexts(action); doc.Check(action, "each action in [keys]", err) {
					s.Keys[action.Key] = keys
				}
			}
		case n.Key != "format":
			doc.Unknown(n, n.Key, known)
		}
	}
	return s
}

func editSettings(doc *tomlfile.Document, s Settings) []byte {
	edit, old := doc.Edit(), readSettings(doc)
	before := old.table()
	for i, entry := range s.table() {
		switch list := doc.Root.Get(entry.key); {
		case entry.value == before[i].value:
		case entry.key == "recent" && list != nil:
			edit.ReviseTexts(list, s.Recent)
		default:
			edit.Set(doc.Root, tomlfile.Pair{Key: entry.key, Value: entry.value})
		}
	}
	for _, action := range slices.Sorted(maps.Keys(s.Keys)) {
		key := strings.ToLower(action)
		if was, bound := old.Keys[key]; !bound {
			edit.SetIn("keys", tomlfile.Pair{Key: key, Value: formatTexts(s.Keys[action])})
		} else if !slices.Equal(was, s.Keys[action]) {
			edit.ReviseTexts(doc.Root.Get("keys").Get(key), s.Keys[action])
		}
		delete(old.Keys, key)
	}
	for action := range old.Keys {
		edit.Remove(doc.Root.Get("keys"), doc.Root.Get("keys").Get(action))
	}
	return edit.Bytes()
}

func readTexts(list *tomlfile.Node) ([]string, error) {
	if list.Kind != tomlfile.List {
		return nil, errors.New(`must be a list, as in ["one", "two"]`)
	}
	var texts []string
	for _, item := range list.Items {
		text, err := item.AsText()
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func formatTexts(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = tomlfile.Quote(text)
	}
	return tomlfile.FormatList(quoted...)
}
