package lang

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// Summary is TellAt for a reader who sees the board, so it leaves out most tiles. In a replay, truth says whether a
// settle was really a swap. Elsewhere it is empty.
func (n Narrator) Summary(v *engine.View, i int, truth string) string {
	switch e := v.Events[i]; e.Kind {
	case engine.EventMove:
		return n.Says(e.Seat, "log.move", "To", e.To.String())
	case engine.EventClash:
		return n.clashSummary(e)
	case engine.EventThrow:
		return n.throwSummary(e)
	case engine.EventSettle:
		return n.settleSummary(e, truth)
	case engine.EventOut:
		if e.Seat == n.You { // the screen has a banner for the rest
			return n.Tell(e)
		}
	}
	return n.TellAt(v, i)
}

func (n Narrator) clashSummary(e engine.Event) string {
	told := n.Verdict(e.Clash) + "."
	switch attacker, defender := e.Clash.Attacker.Figure.Seat(), e.Clash.Defender.Figure.Seat(); {
	case e.Clash.Outcome == engine.Tie:
		told = n.Lang.T("log.tie", "Who", n.Lang.List([]string{n.Who(attacker), n.Who(defender)}), "Item", n.Lang.Item(e.Clash.Attacker.Item))
	case !known.IsMove(e):
		told = n.Lang.T("log.by_throw", "Verdict", n.Verdict(e.Clash))
	}
	return n.sentence(told)
}

// sentence makes the first letter a capital, unless it begins a name that a player chose.
func (n Narrator) sentence(text string) string {
	for _, name := range n.Names {
		if name != "" && !serverGiven(name) && strings.HasPrefix(text, name) {
			return text
		}
	}
	return Capital(text)
}

func (n Narrator) throwSummary(e engine.Event) string {
	told := n.Lang.T("log.tied_throw")
	if first := e.Seats.First(); e.Seats.Len() == 1 {
		told = n.Says(first, "log.wins_throw", "Sign", n.Lang.Item(e.Signs[first]))
	} else if e.Seats != e.Signs.Throwers() {
		told = n.Lang.T("throw.again", "Who", n.All(e.Seats))
	}
	if n.ServerThrows {
		return n.Lang.T("log.server_throws") + " " + told
	}
	return told
}

func (n Narrator) settleSummary(e engine.Event, truth string) string {
	id := "log.advance"
	if e.From == e.To {
		id = "event.stay"
	}
	switch told := n.Says(e.Seat, id, "To", e.To.String()); {
	case e.MaySwap && truth != "":
		return told + " " + truth
	case e.MaySwap && e.Seat != n.You:
		return n.Lang.T("log.may_swap", "Settle", strings.TrimSuffix(told, "."))
	default:
		return told
	}
}
