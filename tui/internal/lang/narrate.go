package lang

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// Narrator tells a match to one viewer. It keeps to the present tense, in which
// Russian needs no player's gender.
type Narrator struct {
	Lang  *Lang
	You   engine.Seat             // NoSeat for a spectator
	Names [engine.MaxSeats]string // a seat whose name is missing or shared goes by its colour

	ServerThrows bool // for everybody, as in a daily match
}

// Tell says in a sentence or two what happened.
func (n Narrator) Tell(e engine.Event) string {
	switch e.Kind {
	case engine.EventThrow:
		return n.throw(e.Signs, e.Seats)
	case engine.EventClash:
		return n.clash(e)
	case engine.EventSettle:
		return n.settle(e)
	case engine.EventEnd:
		return n.end(e.Result, e.Seats)
	case engine.EventNoDraw:
		if e.Seats.Has(e.Seat) {
			return n.Says(e.Seat, "event.withdraw_offer")
		}
		return n.Says(e.Seat, "event.decline_offer")
	case engine.EventResign:
		if e.Reason != engine.NoReason {
			return n.Says(e.Seat, "event.resign_"+e.Reason.String())
		}
	}
	return n.Says(e.Seat, "event."+e.Kind.String(), "From", e.From.String(), "To", e.To.String())
}

// TellAt is Tell for a view's event i. Of somebody who goes out of a two on two
// it also says that their partner plays on.
func (n Narrator) TellAt(v *engine.View, i int) string {
	e := v.Events[i]
	ends := i+1 < len(v.Events) && v.Events[i+1].Kind == engine.EventEnd
	if e.Kind != engine.EventOut || v.Mode != engine.Pairs || ends {
		return n.Tell(e)
	}
	partner := v.Mode.Partner(e.Seat)
	switch n.You {
	case e.Seat:
		return n.Lang.T("out.you", "Name", n.Who(partner))
	case partner:
		return n.Lang.T("out.partner", "Name", n.Who(e.Seat))
	}
	return n.Tell(e) + " " + n.Says(partner, "out.alone")
}

// Says returns a sentence whose subject, {{.Who}}, is a seat. For the viewer's own
// seat it is the message ID.you.
func (n Narrator) Says(seat engine.Seat, id string, args ...string) string {
	if seat == n.You {
		return n.Lang.T(id+".you", args...)
	}
	who := n.name(seat)
	if who == "" || serverGiven(n.Names[seat]) {
		who = Capital(n.Who(seat))
	}
	all := append(make([]string, 0, 8), "Who", who) // with that much room it stays on the stack
	return n.Lang.T(id, append(all, args...)...)
}

// Who names a seat inside a sentence: "you", "otter" or "red".
func (n Narrator) Who(seat engine.Seat) string {
	if seat == n.You {
		return n.Lang.T("who.you")
	}
	if name := n.name(seat); name != "" {
		return name
	}
	return n.Lang.Seat(seat)
}

// All names several seats: "you, otter and blue".
func (n Narrator) All(seats engine.Seats) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Who(seat))
	}
	return n.Lang.List(names)
}

func (n Narrator) name(seat engine.Seat) string {
	name := n.Names[seat]
	if slices.Contains(n.Names[:seat], name) || slices.Contains(n.Names[seat+1:], name) {
		return ""
	}
	return n.Lang.Player(name)
}

// Figure names a seat's figure as a subject: "your rock", "otter's paper".
func (n Narrator) Figure(seat engine.Seat, item engine.Item) string {
	if seat == n.You {
		return n.Lang.T("yours." + item.String())
	}
	return n.possessive(seat, n.Lang.Item(item))
}

func (n Narrator) object(seat engine.Seat, item engine.Item) string {
	if seat == n.You {
		return n.Lang.T("yours." + item.String() + ".object")
	}
	return n.possessive(seat, n.Lang.Object(item))
}

func (n Narrator) possessive(seat engine.Seat, item string) string {
	if name := n.name(seat); name != "" {
		return n.Lang.T("theirs.named", "Name", name, "Item", item)
	}
	return n.Lang.T("theirs."+seat.String(), "Item", item)
}

func (n Narrator) throw(signs engine.Signs, left engine.Seats) string {
	var shown []string
	for seat, sign := range signs {
		if sign != engine.NoItem {
			shown = append(shown, n.Lang.T("throw.sign", "Who", n.Who(engine.Seat(seat)), "Sign", n.Lang.Item(sign)))
		}
	}
	verdict := n.Lang.T("throw.tie")
	if left.Len() == 1 {
		verdict = n.Says(left.First(), "throw.wins")
	} else if left.Len() < len(shown) {
		verdict = n.Lang.T("throw.again", "Who", n.All(left))
	}
	id := "event.throw"
	if n.ServerThrows {
		id = "daily.throw"
	}
	return n.Lang.T(id, "Signs", strings.Join(shown, ", "), "Verdict", verdict)
}

func (n Narrator) clash(e engine.Event) string {
	c := e.Clash
	if !known.IsMove(e) { // a throw has decided it
		return n.Lang.T("event.tiebreak", "Verdict", n.Verdict(c))
	}
	return n.Says(c.Attacker.Figure.Seat(), "event.clash",
		"From", c.Attacker.Stone.String(), "To", c.Defender.Stone.String(), "Verdict", n.Verdict(c))
}

// Verdict says what beat what, as part of a sentence: "your rock beats otter's scissors".
func (n Narrator) Verdict(c engine.Clash) string {
	winner, loser, id := c.Winner(), c.Loser(), "verdict."+c.Winner().Item.String()
	switch c.Outcome {
	case engine.Tie:
		return n.Lang.T("verdict.tie_" + c.Attacker.Item.String())
	case engine.BothFall:
		winner, loser, id = c.Defender, c.Attacker, "verdict.dynamite"
	}
	return n.Lang.T(id, "Winner", n.Figure(winner.Figure.Seat(), winner.Item), "Loser", n.object(loser.Figure.Seat(), loser.Item))
}

func (n Narrator) settle(e engine.Event) string {
	id := "event.advance"
	if e.From == e.To {
		id = "event.stay"
	}
	told := n.Says(e.Seat, id, "From", e.From.String(), "To", e.To.String())
	if e.MaySwap && e.Seat != n.You {
		told += " " + n.Lang.T("event.may_swap")
	}
	return told
}

func (n Narrator) end(result engine.Result, winners engine.Seats) string {
	switch {
	case result != engine.Won:
		return n.Lang.T("end." + result.String())
	case winners.Len() == 1:
		return n.Says(winners.First(), "end.hero")
	case winners.Has(n.You):
		return n.Lang.T("end.pair.you", "Who", n.All(winners.Without(n.You)))
	}
	return n.Lang.T("end.pair", "Who", n.All(winners))
}
