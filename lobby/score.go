package lobby

import "tsuefa/lobby/internal/store"

// Score is how a player has done against another account, and as its partner.
type Score struct {
	Name          string // of the other
	Against, With Tally
}

func (Score) isAnswer() {}

// Tally counts matches, rated or not. One that a third player won is not among them.
type Tally struct{ Wins, Draws, Losses int }

// Score finds the other account by its name. A guest's score is empty.
func (s *Session) Score(name string) (Score, error) {
	l := s.lobby
	other, err := l.accountNamed(name)
	if err != nil {
		return Score{}, err
	}
	all, err := l.store.Meetings(s.account().ID, other.ID)
	score := Score{Name: other.Name}
	for _, m := range all {
		switch {
		case m.Mode.Side(m.Seat).Has(m.OtherSeat):
			score.With.add(m)
		case m.Won || m.OtherWon || m.Drawn:
			score.Against.add(m)
		}
	}
	return score, l.work.Refusal(err)
}

func (t *Tally) add(m store.Meetings) {
	switch {
	case m.Won:
		t.Wins += m.Count
	case m.Drawn:
		t.Draws += m.Count
	default:
		t.Losses += m.Count
	}
}
