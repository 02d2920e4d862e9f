package schema

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"reflect"
	"strings"

	"tunecade/internal/tomlfile"
)

const opaque = 255

// Colour returns the value of a colour in t.
func (f Field[T]) Colour(t *T) color.NRGBA { return colourOf(f.in(t)) }

func colourOf(v reflect.Value) color.NRGBA {
	value := v.Interface()
	if c, premultiplied := value.(color.RGBA); premultiplied {
		return scaled(color.NRGBA(c), opaque, max(1, int(c.A)))
	}
	return value.(color.NRGBA)
}

// SetColour sets the value of a colour in t.
func (f Field[T]) SetColour(t *T, c color.NRGBA) { setColour(f.in(t), c) }

func setColour(v reflect.Value, c color.NRGBA) {
	if v.Type() == reflect.TypeFor[color.RGBA]() {
		c = scaled(c, int(c.A), opaque)
	}
	v.Set(reflect.ValueOf(c).Convert(v.Type()))
}

// scaled multiplies red, green and blue by a fraction. It rounds, where package color
// truncates, so that a translucent color.RGBA reads back from its file exactly.
func scaled(c color.NRGBA, times, over int) color.NRGBA {
	scale := func(channel uint8) uint8 { return uint8(min(opaque, (int(channel)*times+over/2)/over)) }
	return color.NRGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}

func readColour(n *tomlfile.Node) (color.NRGBA, error) {
	text, _ := n.Value.(string)
	digits, marked := strings.CutPrefix(text, "#")
	channels, err := hex.DecodeString(digits)
	if !marked || err != nil || len(channels) < 3 || len(channels) > 4 {
		return color.NRGBA{}, fmt.Errorf(`must be a colour, as in "#ff8000" or, with its opacity, "#ff800080", not %v`, n)
	}
	channels = append(channels, opaque)
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, nil
}

func formatColour(c color.NRGBA) string {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == opaque {
		channels = channels[:3]
	}
	return "#" + hex.EncodeToString(channels)
}
