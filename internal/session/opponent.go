package session

// SeatOpponent gives the second seat to [Opponent], from now on and after a restart.
func (s *Session) SeatOpponent() {
	s.chosen[1] = Opponent
	s.seat(s.chosen)
}
