package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// command is one thing to draw. A frame records them and the window plays them back.
type command struct {
	clip image.Rectangle
	draw func(dst *ebiten.Image)
}

func (u *UI) record(draw func(dst *ebiten.Image)) {
	u.commands = append(u.commands, command{u.Pixels(u.clip), draw})
}

func (u *UI) draw(screen *ebiten.Image) {
	screen.Fill(Backdrop)
	dst := screen
	for _, c := range u.commands {
		if c.clip.Empty() {
			continue
		}
		if c.clip != dst.Bounds() {
			dst = screen.SubImage(c.clip).(*ebiten.Image)
		}
		c.draw(dst)
	}
}

// Clip confines what describe draws, and where its widgets can be hit, to r.
func (u *UI) Clip(r Rect, describe func()) {
	outer := u.clip
	u.clip = outer.Intersect(r)
	describe()
	u.clip = outer
}

// Visible reports whether any of r would be drawn.
func (u *UI) Visible(r Rect) bool { return !u.clip.Intersect(r).Empty() }

// Custom has draw paint r itself when the frame is shown. Its image is the part of
// the screen under r, so its bounds are in device pixels and need not start at zero.
func (u *UI) Custom(r Rect, draw func(dst *ebiten.Image)) {
	u.Clip(r, func() { u.record(draw) })
}

// Fill paints r, with corners of the given radius.
func (u *UI) Fill(r Rect, radius float64, c Colour) { u.plate(r, plate{radius: u.px(radius)}, c) }

// Outline paints a border of the given width just inside r.
func (u *UI) Outline(r Rect, radius, width float64, c Colour) {
	u.plate(r, plate{radius: u.px(radius), stroke: max(1, u.px(width))}, c)
}

// Dot paints a disc.
func (u *UI) Dot(centre Point, radius float64, c Colour) {
	u.Fill(Around(centre, 2*radius, 2*radius), radius, c)
}

// Panel paints r as a plain surface that hides what is under it from the pointer.
func (u *UI) Panel(r Rect) {
	u.Fill(r, 0, Surface)
	u.Block(r)
}

// Card paints r as a surface floating above the rest, and hides what is under it from the pointer.
func (u *UI) Card(r Rect) {
	const radius, shadow = 2 * Corner, 20.0
	u.plate(r.Inset(-shadow).Moved(0, 5), plate{radius: u.px(radius + shadow), blur: u.px(radius + shadow)}, 0x00000090)
	u.Fill(r, radius, Surface)
	u.Outline(r, radius, 1, Border)
	u.Block(r)
}

func (u *UI) plate(r Rect, p plate, c Colour) {
	at := u.Pixels(r)
	if at.Empty() || c&0xff == 0 || !u.Visible(r) {
		return
	}
	half := min(at.Dx(), at.Dy()) / 2
	p.radius, p.stroke = min(p.radius, half), min(p.stroke, half)
	if p.radius == 0 && p.stroke == 0 {
		u.Gradient(r, c, c)
		return
	}
	u.record(func(dst *ebiten.Image) {
		u.skin.plate(p).Draw(dst, at.Dx(), at.Dy(), func(op *ebiten.DrawImageOptions) {
			op.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
			op.ColorScale.ScaleWithColor(c)
		})
	})
}

// Gradient paints r, shading from one colour at its left edge to another at its right.
func (u *UI) Gradient(r Rect, left, right Colour) {
	at := u.Pixels(r)
	x0, y0, x1, y1 := float64(at.Min.X), float64(at.Min.Y), float64(at.Max.X), float64(at.Max.Y)
	u.triangles([]ebiten.Vertex{vertex(x0, y0, left), vertex(x0, y1, left), vertex(x1, y0, right), vertex(x1, y1, right)},
		[]uint32{0, 1, 2, 1, 2, 3})
}

// Line paints a smooth line through the points.
func (u *UI) Line(width float64, c Colour, points ...Point) {
	// Each segment is three strips: a solid core, and a pixel each side that fades out.
	core := max(0, width*u.scale/2-0.5)
	across := [4]float64{-core - 1, -core, core, core + 1}
	shades := [4]Colour{c.Alpha(0), c, c, c.Alpha(0)}
	vertices := make([]ebiten.Vertex, 0, 8*len(points))
	indices := make([]uint32, 0, 18*len(points))
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		if length == 0 {
			continue
		}
		nx, ny := (a.Y-b.Y)/length, (b.X-a.X)/length
		for k, d := range across {
			if n := uint32(len(vertices)); k > 0 {
				indices = append(indices, n-2, n-1, n, n-1, n, n+1)
			}
			vertices = append(vertices,
				vertex(a.X*u.scale+nx*d, a.Y*u.scale+ny*d, shades[k]),
				vertex(b.X*u.scale+nx*d, b.Y*u.scale+ny*d, shades[k]))
		}
	}
	u.triangles(vertices, indices)
}

// Band paints the area between two lines that have the same number of points.
func (u *UI) Band(c Colour, upper, lower []Point) {
	var vertices []ebiten.Vertex
	var indices []uint32
	for i, p := range upper {
		if n := uint32(len(vertices)); i > 0 {
			indices = append(indices, n-2, n-1, n, n-1, n, n+1)
		}
		vertices = append(vertices, vertex(p.X*u.scale, p.Y*u.scale, c), vertex(lower[i].X*u.scale, lower[i].Y*u.scale, c))
	}
	u.triangles(vertices, indices)
}

func (u *UI) triangles(vertices []ebiten.Vertex, indices []uint32) {
	u.record(func(dst *ebiten.Image) { dst.DrawTriangles32(vertices, indices, u.skin.white, nil) })
}

func vertex(x, y float64, c Colour) ebiten.Vertex {
	channel := func(shift int) float32 { return float32(c>>shift&0xff) / 0xff }
	return ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: 1.5, SrcY: 1.5,
		ColorR: channel(24), ColorG: channel(16), ColorB: channel(8), ColorA: channel(0),
	}
}
