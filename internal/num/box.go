package num

// Box is an upright rectangle from its top left corner to its bottom right.
type Box struct{ Min, Max Vec }

// BoxAt returns the box with the given top left corner and size.
func BoxAt(corner, size Vec) Box { return Box{corner, corner.Add(size)} }

// Size returns the width and the height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Centre returns the middle of the box.
func (b Box) Centre() Vec { return b.Min.Lerp(b.Max, 0.5) }

// Overlaps reports whether the boxes share any area. Touching is not overlapping.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Inset moves each edge inwards by margin.
func (b Box) Inset(margin Vec) Box { return Box{b.Min.Add(margin), b.Max.Sub(margin)} }

// Nearest returns the point of the box that is closest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y)}
}
