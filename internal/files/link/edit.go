package link

import (
	"fmt"
	"net/url"
	"strconv"
)

// editVersion is that of an address of the editor's page.
const editVersion = 1

// Edit is what the editor's page opens. Unlike a [Link], it may name files that only this browser has.
type Edit struct {
	Level  string // a name, a path or a level in a pack; with Text, only what to call it
	Text   string // of a level that has no file
	Preset string
}

// Fragment is what follows the # of a URL. It is empty if there is nothing to open.
func (e Edit) Fragment() string {
	if e == (Edit{}) {
		return ""
	}
	values := url.Values{versionKey: {strconv.Itoa(editVersion)}}
	for key, value := range map[string]string{levelKey: e.Level, levelTextKey: e.Text, presetKey: e.Preset} {
		if value != "" {
			values.Set(key, value)
		}
	}
	return values.Encode()
}

// ReadEdit reads what [Edit.Fragment] wrote.
func ReadEdit(fragment string) (Edit, error) {
	values, err := url.ParseQuery(fragment)
	if err != nil || values.Get(versionKey) != strconv.Itoa(editVersion) {
		return Edit{}, fmt.Errorf("this address is not one that the editor opens, such as #%s", Edit{Level: "first-steps"}.Fragment())
	}
	return Edit{Level: values.Get(levelKey), Text: values.Get(levelTextKey), Preset: values.Get(presetKey)}, nil
}
