package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
)

// claim is a watching guest who seems to be the absent guest of a seat, and whom the viewer is asked about.
type claim struct {
	claimant string // empty if there is none
	seat     engine.Seat
	question *stage.Question // if it has been opened
}

// followClaim rings for a new claim, and closes the question about one that has ended.
func (m *live) followClaim() {
	var now claim
	if seat := m.lineup().ClaimToAnswer(); seat != engine.NoSeat {
		now = claim{claimant: m.table.Chairs[seat].ClaimedBy, seat: seat}
	}
	if now.claimant == m.claim.claimant && now.seat == m.claim.seat {
		return
	}
	if m.claim.question != nil && m.controls.Dialog == m.claim.question {
		m.controls.Dialog = m.absentQuestion()
	}
	if m.claim = now; now.claimant != "" {
		m.Bell()
	}
}

// drawClaim asks until it is answered. Like an offer of a draw it takes no key but its own, so it disturbs no move.
func (m *live) drawClaim(c *draw.Canvas, layout *stage.Layout) {
	if m.controls.Dialog != m.claim.question || m.controls.Dialog == nil {
		text := m.Lang.T("lineup.claimed", "Name", m.table.Chairs[m.claim.seat].Name, "Key", answerKey)
		c.Clickable(layout.Say(c, text, draw.Success), draw.Target{Key: answerKey})
	}
}

func (m *live) askClaim() {
	l, command := m.Lang, "handback "+m.claim.seat.String()+" "+m.claim.claimant
	q := &stage.Question{Text: l.T("lineup.claim_question", "Name", m.table.Chairs[m.claim.seat].Name), Back: func() { m.controls.Dialog = m.absentQuestion() }}
	q.Add(l.T("lineup.claim_yes"), m.IfConfirmed(m.Act(command)))
	q.Add(l.T("lineup.claim_no"), m.Act(command+" no"))
	m.controls.Dialog, m.claim.question = q, q
}
