package playtest

import "math"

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

// shareOf uses Wilson's interval, which stays sensible for few runs and for rates near 0 or 1.
func shareOf(count, of int) Share {
	if of == 0 {
		return Share{High: 1}
	}
	n := float64(of)
	rate, weight := float64(count)/n, z95*z95/n
	centre := (rate + weight/2) / (1 + weight)
	reach := z95 * math.Sqrt((rate*(1-rate)+weight/4)/n) / (1 + weight)
	return Share{Count: count, Of: of, Rate: rate, Low: max(0, centre-reach), High: min(1, centre+reach)}
}

// Rest returns the share of those that were not counted.
func (s Share) Rest() Share { return shareOf(s.Of-s.Count, s.Of) }
