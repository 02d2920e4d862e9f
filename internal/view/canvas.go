package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/assets"
	"tunecade/internal/num"
)

// polar returns the vector of a length at an angle, in radians clockwise from the x axis.
func polar(angle, length float64) num.Vec {
	sin, cos := math.Sincos(angle)
	return num.V(cos*length, sin*length)
}

// A canvas takes shapes in world coordinates and gathers those that share a shader into one
// draw call. Its buffers are kept from frame to frame.
type canvas struct {
	Transform
	visible num.Box
	origin  num.Vec   // the pixel of the world's origin
	seam    num.Torus // the size at which the world repeats; zero if it does not
	target  *ebiten.Image

	flat, shape, cell          *ebiten.Shader
	rock, emblem, stream, dart *ebiten.Shader
	atlas                      *atlas

	shader   *ebiten.Shader // of the quads gathered so far; nil for sprites
	blend    ebiten.Blend   // of those that have a shader
	vertices []ebiten.Vertex
	indices  []uint32 // the same six for every quad, so they are only ever added to
}

func newCanvas() (*canvas, error) {
	atlas, err := loadAtlas()
	return &canvas{atlas: atlas, flat: compile(assets.FlatShader), shape: compile(assets.ShapeShader)}, err
}

// compileForDishes compiles the shaders that only a dish needs, the first time that one is shown.
func (c *canvas) compileForDishes() {
	if c.cell == nil {
		c.cell, c.rock, c.emblem = compile(assets.CellShader), compile(assets.RockShader), compile(assets.EmblemShader)
		c.stream, c.dart = compile(assets.StreamShader), compile(assets.DartShader)
	}
}

func compile(source []byte) *ebiten.Shader { return compiledIn(ebiten.NewShader(source)) }

// compiledIn is for reading what is part of the program, which can fail only if that was built wrongly.
func compiledIn[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// begin paints the bars of dst, and confines drawing to the picture between them.
func (c *canvas) begin(dst *ebiten.Image, t Transform) {
	all, picture := dst.Bounds(), t.Bounds
	c.target, c.seam = dst, num.Torus{}
	c.setTransform(Transform{all, Transform{Bounds: all}.middle(), 1})
	if picture != all {
		c.surround(num.BoxAt(num.V(float64(picture.Min.X), float64(picture.Min.Y)), size(picture)), ink)
		c.flush()
	}
	c.target = dst.RecyclableSubImage(picture)
	c.setTransform(t)
}

func (c *canvas) end() {
	c.flush()
	c.target.Recycle()
	c.target = nil
}

func (c *canvas) setTransform(t Transform) {
	c.Transform, c.visible, c.origin = t, t.Visible(), t.ToScreen(num.Vec{})
}

// shows reports whether anything within reach of a point may be in the picture.
func (c *canvas) shows(at num.Vec, reach float64) bool {
	v := &c.visible
	return at.X+reach > v.Min.X && at.X-reach < v.Max.X && at.Y+reach > v.Min.Y && at.Y-reach < v.Max.Y
}

// quad returns four vertices to fill in, in order round the edge.
func (c *canvas) quad(shader *ebiten.Shader) *[4]ebiten.Vertex {
	if shader != c.shader {
		c.flush()
		c.shader = shader
	}
	n := len(c.vertices)
	if first := uint32(n); len(c.indices) == n/4*6 {
		c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3)
	}
	if n+4 > cap(c.vertices) {
		c.vertices = append(c.vertices, make([]ebiten.Vertex, 4)...)
	}
	c.vertices = c.vertices[:n+4]
	return (*[4]ebiten.Vertex)(c.vertices[n:])
}

func (c *canvas) flush() {
	if len(c.vertices) == 0 {
		return
	}
	indices := c.indices[:len(c.vertices)/4*6]
	if c.shader != nil {
		c.target.DrawTrianglesShader32(c.vertices, indices, c.shader, &ebiten.DrawTrianglesShaderOptions{Blend: c.blend})
	} else {
		c.target.DrawTriangles32(c.vertices, indices, c.atlas.shrunkFor(c.Scale, c.vertices), &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
		})
	}
	c.vertices = c.vertices[:0]
}

func (c *canvas) vertex(at num.Vec, t tint) ebiten.Vertex {
	at = at.Scale(c.Scale).Add(c.origin)
	return ebiten.Vertex{DstX: float32(at.X), DstY: float32(at.Y), ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: t.a}
}

// pixels converts a length on the screen to one in the world.
func (c *canvas) pixels(n float64) float64 { return n / c.Scale }
