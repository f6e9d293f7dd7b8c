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
func (a *absence) followClaim() {
	var now claim
	if seat := a.table.ClaimToAnswer(); seat != engine.NoSeat {
		now = claim{claimant: a.table.Chairs[seat].ClaimedBy, seat: seat}
	}
	if now.claimant == a.claim.claimant && now.seat == a.claim.seat {
		return
	}
	if a.claim.question != nil && a.controls.Dialog == a.claim.question {
		a.controls.Dialog = a.question()
	}
	if a.claim = now; now.claimant != "" {
		a.app.Bell()
	}
}

// drawClaim asks until it is answered. Like an offer of a draw it takes no key but its own, so it disturbs no move.
func (a *absence) drawClaim(c *draw.Canvas, layout *stage.Layout) {
	if a.controls.Dialog != a.claim.question || a.controls.Dialog == nil {
		text := a.app.Lang.T("lineup.claimed", "Name", a.table.Chairs[a.claim.seat].Name, "Key", answerKey)
		c.Clickable(layout.Say(c, text, draw.Success), draw.Target{Key: answerKey})
	}
}

func (a *absence) askClaim() {
	l, command := a.app.Lang, "handback "+a.claim.seat.String()+" "+a.claim.claimant
	q := &stage.Question{Text: l.T("lineup.claim_question", "Name", a.table.Chairs[a.claim.seat].Name), Back: a.dismiss}
	q.Add(l.T("lineup.claim_yes"), a.app.IfConfirmed(a.app.Act(command)))
	q.Add(l.T("lineup.claim_no"), a.app.Act(command+" no"))
	a.controls.Dialog, a.claim.question = q, q
}
