package num

// Mul returns a*b, rounded, so that it cannot fuse with a sum around it.
func Mul(a, b float64) float64 { return float64(a * b) }

// Half returns x/2, which the compiler would turn into a product and fuse.
func Half(x float64) float64 { return float64(x / 2) }

// Lerp returns the number that is share of the way from a to b.
func Lerp(a, b, share float64) float64 { return a + Mul(b-a, share) }

// Clamp returns x, or the nearer of low and high when x is outside them.
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }
