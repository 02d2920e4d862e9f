package playtest

import (
	"fmt"
	"math"

	"tunecade/internal/num"
)

// z95 is how many standard errors each side hold 95% of a normal distribution.
const z95 = 1.959964

// A Share is a count out of a total, with the 95% confidence interval of the rate behind it.
type Share struct {
	Count int     `json:"count"`
	Of    int     `json:"of"`
	Rate  float64 `json:"rate"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// ShareOf uses Wilson's interval, which stays sensible for few runs and for rates near 0 or 1.
func ShareOf(count, of int) Share {
	if of == 0 {
		return Share{High: 1}
	}
	n := float64(of)
	rate, weight := float64(count)/n, z95*z95/n
	centre := (rate + weight/2) / (1 + weight)
	reach := z95 * math.Sqrt((rate*(1-rate)+weight/4)/n) / (1 + weight)
	return Share{Count: count, Of: of, Rate: rate, Low: num.Clamp(centre-reach, 0, rate), High: num.Clamp(centre+reach, rate, 1)}
}

// Interval writes the confidence interval. The ends are rounded outwards, so they never meet.
func (s Share) Interval() string {
	return fmt.Sprintf("%.0f to %.0f%%", math.Floor(100*s.Low), math.Ceil(100*s.High))
}

// String writes the count with its interval.
func (s Share) String() string {
	return fmt.Sprintf("%d of %d (95%%: %s)", s.Count, s.Of, s.Interval())
}
