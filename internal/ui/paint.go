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

// Visible reports whether what lies in r must be described: if any of it would be drawn, and always while
// the text box is open, so that its field can scroll out of view and Tab can reach the others.
func (u *UI) Visible(r Rect) bool { return u.Typing() || u.inView(r) }

func (u *UI) inView(r Rect) bool { return !u.clip.Intersect(r).Empty() }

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

// Glow paints a disc that fades out from its middle.
func (u *UI) Glow(centre Point, radius float64, c Colour) {
	radius = 2 * math.Ceil(radius/2) // each size is a picture that is kept
	u.plate(Around(centre, 2*radius, 2*radius), plate{radius: u.px(radius), blur: u.px(radius)}, c)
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
	if at.Empty() || c&0xff == 0 || !u.inView(r) {
		return
	}
	half := min(at.Dx(), at.Dy()) / 2
	p.radius, p.stroke = min(p.radius, half), min(p.stroke, half)
	if p.radius == 0 && p.stroke == 0 {
		u.Gradient(r, c, c)
		return
	}
	// Nine slices: the corners keep their size, and the middle pixel is stretched between them.
	corner := max(p.radius, p.stroke)
	cuts := func(from, to int) [4]int { return [4]int{from, from + corner, to - corner, to} }
	source := cuts(0, 2*corner+1)
	m := mesh{vertices: make([]ebiten.Vertex, 0, 16), indices: make([]uint32, 0, 54)}
	for row, y := range cuts(at.Min.Y, at.Max.Y) {
		for column, x := range cuts(at.Min.X, at.Max.X) {
			v := vertex(Point{X: float64(x), Y: float64(y)}, c)
			v.SrcX, v.SrcY = float32(source[column]), float32(source[row])
			m.add(v, row > 0 && column > 0, 4)
		}
	}
	u.record(func(dst *ebiten.Image) {
		dst.DrawTriangles32(m.vertices, m.indices, cached(u.skin.plates, p, p.image), nil)
	})
}

// Gradient paints r, shading from one colour at its left edge to another at its right.
func (u *UI) Gradient(r Rect, left, right Colour) {
	at := u.Pixels(r)
	x0, y0, x1, y1 := float64(at.Min.X), float64(at.Min.Y), float64(at.Max.X), float64(at.Max.Y)
	var m mesh
	m.rung(Point{X: x0, Y: y0}, Point{X: x0, Y: y1}, left, false)
	m.rung(Point{X: x1, Y: y0}, Point{X: x1, Y: y1}, right, true)
	u.paint(m)
}

// Line paints a smooth line through the points.
func (u *UI) Line(width float64, c Colour, points ...Point) {
	// Each segment is three strips: a solid core, and a pixel each side that fades out.
	core := max(0, width*u.scale/2-0.5)
	shades := [4]Colour{c.Alpha(0), c, c, c.Alpha(0)}
	m := mesh{vertices: make([]ebiten.Vertex, 0, 8*len(points)), indices: make([]uint32, 0, 18*len(points))}
	for i := 1; i < len(points); i++ {
		a, b := points[i-1].Scale(u.scale), points[i].Scale(u.scale)
		if a == b {
			continue
		}
		normal := Point{X: a.Y - b.Y, Y: b.X - a.X}.Scale(1 / b.Sub(a).Len())
		for k, across := range [4]float64{-core - 1, -core, core, core + 1} {
			m.rung(a.Add(normal.Scale(across)), b.Add(normal.Scale(across)), shades[k], k > 0)
		}
	}
	u.paint(m)
}

// Band paints the area between two lines that have the same number of points.
func (u *UI) Band(c Colour, upper, lower []Point) {
	var m mesh
	for i := range upper {
		m.rung(upper[i].Scale(u.scale), lower[i].Scale(u.scale), c, i > 0)
	}
	u.paint(m)
}

// mesh is triangles, in pixels, built as rows of vertices.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// add adds a vertex and, if it closes a cell of a grid with the given number of columns, that cell's two triangles.
func (m *mesh) add(v ebiten.Vertex, closes bool, columns uint32) {
	if n := uint32(len(m.vertices)); closes {
		m.indices = append(m.indices, n-columns-1, n-columns, n-1, n-columns, n-1, n)
	}
	m.vertices = append(m.vertices, v)
}

// rung adds a row of two vertices, which may be joined to the row before.
func (m *mesh) rung(a, b Point, c Colour, joined bool) {
	m.add(vertex(a, c), false, 2)
	m.add(vertex(b, c), joined, 2)
}

func (u *UI) paint(m mesh) {
	u.record(func(dst *ebiten.Image) { dst.DrawTriangles32(m.vertices, m.indices, u.skin.white, nil) })
}

func vertex(at Point, c Colour) ebiten.Vertex {
	channel := func(shift int) float32 { return float32(c>>shift&0xff) / 0xff }
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: channel(24), ColorG: channel(16), ColorB: channel(8), ColorA: channel(0),
	}
}
