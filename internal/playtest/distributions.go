package playtest

import "math"

// The distributions that a paired test needs. Gonum has them, but is too large for the player's download.

// studentsTail returns the chance that Student's t lies further from 0 than t.
func studentsTail(t, freedom float64) float64 {
	return incompleteBeta(freedom/2, 0.5, freedom/(freedom+t*t))
}

// studentsReach returns the t whose [studentsTail] is the given chance.
func studentsReach(chance, freedom float64) float64 {
	near, far := 0.0, 1/chance // far is enough even for one degree of freedom, whose tails are the longest
	for far-near > 1e-9*far {
		middle := (near + far) / 2
		if studentsTail(middle, freedom) > chance {
			near = middle
		} else {
			far = middle
		}
	}
	return far
}

// signTest returns the chance that a fair coin gives a split at least as uneven.
func signTest(heads, tails int) float64 {
	if heads == tails {
		return 1
	}
	return min(1, 2*incompleteBeta(float64(max(heads, tails)), float64(min(heads, tails)+1), 0.5))
}

// incompleteBeta returns the regularised incomplete beta function, by its continued fraction and Lentz's method.
func incompleteBeta(a, b, x float64) float64 {
	if x > (a+1)/(a+b+2) { // where the fraction would converge slowly
		return 1 - incompleteBeta(b, a, 1-x)
	}
	fraction, c, d := 1.0, 1.0, 0.0
	for m := 0.0; math.Abs(c*d-1) > 1e-14; m++ {
		odd := -(a + m) * (a + b + m) * x / ((a + 2*m) * (a + 2*m + 1))
		even := (m + 1) * (b - m - 1) * x / ((a + 2*m + 1) * (a + 2*m + 2))
		for _, term := range [...]float64{odd, even} {
			c, d = 1+term/c, 1/(1+term*d)
			fraction *= c * d
		}
	}
	logBeta := logGamma(a) + logGamma(b) - logGamma(a+b)
	return math.Exp(a*math.Log(x)+b*math.Log1p(-x)-logBeta) / (a * fraction)
}

func logGamma(x float64) float64 {
	size, _ := math.Lgamma(x) // the sign is positive
	return size
}
