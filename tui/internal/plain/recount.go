package plain

import (
	"io"
	"math"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/lang"
)

// Recount tells a record as one seat saw it, drawing the board once everybody has
// set up, after each clash, and at the end.
func Recount(w io.Writer, l *lang.Lang, r *record.Record, as engine.Seat) error {
	fresh := engine.NewMatch(r.Mode)
	view := fresh.View(as)
	p := position{Narrator: lang.Narrator{Lang: l, You: as, Names: r.Players}, view: &view}
	out := console{out: w, width: math.MaxInt} // a sentence stays on one line, for grep
	out.say(l.T("text.record", "Mode", l.Mode(r.Mode)))
	for seat := range r.Mode.Seats().All() {
		out.say(board.Brackets(seat) + " " + p.seatLabel(seat))
	}
	out.say(l.T("text.legend") + "\n")
	for play, match := range r.Replay() {
		before := view
		view = match.View(as)
		for i := len(before.Events); i < len(view.Events); i++ {
			out.say(p.TellAt(&view, i))
		}
		if a := play.Action; play.Seat == as && a.Verb == engine.Settle && a.Item != engine.NoItem {
			out.say(l.T("text.swapped", "Item", l.Object(a.Item)))
		}
		if worthDrawing(&before, &view) {
			out.say("\n" + p.diagram() + "\n")
		}
		if err := out.flush(); err != nil {
			return err
		}
	}
	if view.Phase != engine.PhaseOver {
		out.say(l.T("text.unfinished"))
	}
	out.say("\n" + p.board())
	for _, play := range r.Plays {
		if play.Action.Verb == engine.Setup && view.Result.Reveals() {
			out.say(l.T("text.formation", "Seat", l.Seat(play.Seat), "Formation", play.Action.Formation.String()))
		}
	}
	return out.flush()
}

func worthDrawing(before, after *engine.View) bool {
	if before.Phase == engine.PhaseSetup {
		return after.Phase == engine.PhaseOpening
	}
	return after.Phase == engine.PhaseMove && before.Phase != engine.PhaseOpening &&
		(before.Phase != engine.PhaseMove || before.Fallen != after.Fallen)
}
