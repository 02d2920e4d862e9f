package assets

import _ "embed"

// The Kage shaders. None has uniforms: all that varies travels in the vertices, so that any
// number of things goes out in one draw call.
var (
	//go:embed shaders/flat.kage
	FlatShader []byte
	//go:embed shaders/shape.kage
	ShapeShader []byte
	//go:embed shaders/cell.kage
	CellShader []byte
	//go:embed shaders/rock.kage
	RockShader []byte
	//go:embed shaders/stream.kage
	StreamShader []byte
	//go:embed shaders/dart.kage
	DartShader []byte
	//go:embed shaders/emblem.kage
	EmblemShader []byte
)
