package ui

import (
	"math"

	"tunecade/internal/num"

	"github.com/hajimehoshi/ebiten/v2"
)

// Icon is a small picture for a button or a row.
type Icon int

// The icons. The zero Icon is none.
const (
	IconPlay Icon = iota + 1
	IconPause
	IconStep
	IconStepBack
	IconRestart
	IconUndo
	IconRedo
	IconLeft
	IconRight
	IconDown
	IconClose
	IconPlus
	IconMinus
	IconCheck
	IconSearch
	IconWarning
	IconSliders
	IconStar
	IconMore
)

type iconSize struct {
	icon   Icon
	pixels int
}

// strokes are the lines of an icon on a 16 by 16 grid, each as x, y, x, y...
func (i Icon) strokes() [][]float64 {
	arc := func(x, y, radius, from, to float64) (line []float64) {
		for k := range 17 {
			sin, cos := math.Sincos((from + (to-from)*float64(k)/16) * math.Pi / 180)
			line = append(line, x+radius*cos, y+radius*sin)
		}
		return line
	}
	return map[Icon][][]float64{
		IconPlay:     {{5, 3, 13, 8, 5, 13, 5, 3}, {6, 5, 11, 8, 6, 11, 6.4, 6, 9, 8, 7.5, 9, 7.5, 7}},
		IconPause:    {{4.5, 3.5, 4.5, 12.5, 5.5, 12.5, 5.5, 3.5}, {10.5, 3.5, 10.5, 12.5, 11.5, 12.5, 11.5, 3.5}},
		IconStep:     {{3.5, 3.5, 9.5, 8, 3.5, 12.5, 3.5, 3.5}, {12.5, 3.5, 12.5, 12.5}},
		IconStepBack: {{12.5, 3.5, 6.5, 8, 12.5, 12.5, 12.5, 3.5}, {3.5, 3.5, 3.5, 12.5}},
		IconRestart:  {arc(8, 8.3, 5, -145, 155), {3, 2.5, 3, 6.2, 6.7, 6.2}},
		IconUndo:     {{6, 3, 3, 6, 6, 9}, {3, 6, 9.5, 6}, arc(9.5, 9.5, 3.5, -90, 90), {9.5, 13, 7, 13}},
		IconRedo:     {{10, 3, 13, 6, 10, 9}, {13, 6, 6.5, 6}, arc(6.5, 9.5, 3.5, 90, 270), {6.5, 13, 9, 13}},
		IconLeft:     {{10, 4, 6, 8, 10, 12}},
		IconRight:    {{6, 4, 10, 8, 6, 12}},
		IconDown:     {{4, 6, 8, 10, 12, 6}},
		IconClose:    {{4, 4, 12, 12}, {12, 4, 4, 12}},
		IconPlus:     {{8, 3, 8, 13}, {3, 8, 13, 8}},
		IconMinus:    {{3, 8, 13, 8}},
		IconCheck:    {{3.5, 8.5, 6.5, 11.5, 12.5, 4.5}},
		IconSearch:   {arc(7, 7, 4, 0, 360), {10, 10, 13.5, 13.5}},
		IconWarning:  {{8, 1.5, 15, 14, 1, 14, 8, 1.5}, {8, 6.5, 8, 9}, {8, 11.4, 8, 11.5}},
		IconSliders:  {{2, 5, 14, 5}, {2, 11, 14, 11}, {10.5, 2.8, 10.5, 7.2}, {5.5, 8.8, 5.5, 13.2}},
		IconStar:     {{8, 2.2, 11.7, 13.4, 2.1, 6.5, 13.9, 6.5, 4.3, 13.4, 8, 2.2, 8, 8.4}, {3, 6.8, 8, 8.4, 13, 6.8}, {5, 12.5, 8, 8.4, 11, 12.5}, arc(8, 8.4, 1.2, 0, 360)},
		IconMore:     {{3, 4, 13, 4}, {3, 8, 13, 8}, {3, 12, 13, 12}},
	}[i]
}

// Icon paints an icon of the given size around centre.
func (u *UI) Icon(centre Point, size float64, icon Icon, c Colour) {
	key, at := iconSize{icon, max(1, u.px(size))}, u.Pixels(Around(centre, size, size)).Min
	u.record(func(dst *ebiten.Image) {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(at.X), float64(at.Y))
		op.ColorScale.ScaleWithColor(c)
		dst.DrawImage(cached(u.skin.icons, key, key.image), &op)
	})
}

func (s iconSize) image() *ebiten.Image {
	const halfWidth = 0.85
	zoom, strokes := float64(s.pixels)/16, s.icon.strokes()
	return mask(s.pixels, func(p Point) float64 {
		nearest := math.Inf(1)
		for _, line := range strokes {
			for k := 0; k+3 < len(line); k += 2 {
				x, y := p.X/zoom-line[k], p.Y/zoom-line[k+1]
				dx, dy := line[k+2]-line[k], line[k+3]-line[k+1]
				along := num.Clamp((x*dx+y*dy)/(dx*dx+dy*dy), 0, 1)
				nearest = min(nearest, math.Hypot(x-along*dx, y-along*dy))
			}
		}
		return (halfWidth-nearest)*zoom + 0.5
	})
}
