package panel

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

const (
	gutter  = 5  // for a move's number and a seat's mark
	wideLog = 32 // the width from which the list speaks in whole sentences
)

// row is one row of the list of moves.
type row struct {
	phrase
	event  int // or talkRow, or dividerRow
	number int // of a move, in the row that has its stones
}

// Rows that tell of no event.
const (
	talkRow    = -1
	dividerRow = -2
)

// phrase follows the mark of its seat, if it has one.
type phrase struct {
	seat engine.Seat
	text string
}

// told appends the rows of event i.
func (p Panel) told(rows []row, i, number int, truth string, width int) []row {
	e := p.View.Events[i]
	switch c := e.Clash; {
	case e.Kind == engine.EventMove:
		return append(rows, row{phrase{e.Seat, e.From.String() + " → " + e.To.String()}, i, number})
	case known.IsClash(e):
		rows = append(rows, row{phrase{e.Seat, c.Attacker.Stone.String() + " × " + c.Defender.Stone.String()}, i, number})
	}
	var phrases [2]phrase
	if width < wideLog {
		phrases = p.short(e, truth)
	}
	if phrases[0].text == "" {
		phrases[0] = p.sentence(e, truth)
	}
	for _, told := range phrases {
		for line := range draw.Wrap(told.text, width-gutter) {
			rows, told.seat = append(rows, row{phrase{told.seat, line}, i, 0}), engine.NoSeat
		}
	}
	return rows
}

// said appends the rows of a line of talk, which takes all of a narrow list.
func said(rows []row, seat engine.Seat, text string, width int) []row {
	if width >= wideLog {
		width -= gutter
	}
	for line := range draw.Hang(text, width) {
		rows, seat = append(rows, row{phrase{seat, line}, talkRow, 0}), engine.NoSeat
	}
	return rows
}

func (p Panel) sentence(e engine.Event, truth string) phrase {
	switch loser := e.Clash.Loser(); {
	case known.IsClash(e):
		return phrase{engine.NoSeat, p.Verdict(e.Clash)}
	case e.Kind == engine.EventClash:
		return phrase{loser.Figure.Seat(), p.Says(loser.Figure.Seat(), "log.loses", "Item", p.Lang.Object(loser.Item))}
	case e.Kind == engine.EventThrow:
		return phrase{engine.NoSeat, p.Tell(e)}
	}
	swap := p.swap(e, truth)
	e.MaySwap = false
	return phrase{e.Seat, p.Tell(e) + swap}
}

// short leaves the names to the marks: "● rock beats", "■ scissors". It is empty for the rarer events.
func (p Panel) short(e engine.Event, truth string) [2]phrase {
	l, c := p.Lang, e.Clash
	winner, loser := c.Winner(), c.Loser()
	if c.Outcome == engine.BothFall {
		winner, loser = c.Defender, c.Attacker
	}
	switch {
	case e.Kind == engine.EventClash && c.Outcome == engine.Tie:
		return [2]phrase{{engine.NoSeat, l.T("log.tie", "Item", l.Item(c.Attacker.Item))}}
	case known.IsClash(e):
		return [2]phrase{{winner.Figure.Seat(), l.T("log.beats." + winner.Item.String())}, {loser.Figure.Seat(), l.Object(loser.Item)}}
	case e.Kind == engine.EventClash:
		return [2]phrase{{loser.Figure.Seat(), l.T("log.short_loses", "Item", l.Object(loser.Item))}}
	case e.Kind == engine.EventThrow && e.Seats.Len() == 1 && p.ServerThrows:
		return [2]phrase{{engine.NoSeat, l.T("log.server_throws")}, {e.Seats.First(), l.T("log.wins_with", "Sign", l.Item(e.Signs[e.Seats.First()]))}}
	case e.Kind == engine.EventThrow && e.Seats.Len() == 1:
		return [2]phrase{{e.Seats.First(), l.T("log.wins_throw")}, {engine.NoSeat, l.T("log.with_sign", "Sign", l.Item(e.Signs[e.Seats.First()]))}}
	case e.Kind == engine.EventThrow && e.Seats == e.Signs.Throwers():
		return [2]phrase{{engine.NoSeat, l.T("log.tied_throw")}}
	case e.Kind == engine.EventThrow:
		return [2]phrase{{engine.NoSeat, l.T("log.throw_again")}}
	case e.Kind == engine.EventSettle && e.From == e.To:
		return [2]phrase{{e.Seat, l.T("log.stays") + p.swap(e, truth)}}
	case e.Kind == engine.EventSettle:
		return [2]phrase{{e.Seat, l.T("log.advances", "To", e.To.String()) + p.swap(e, truth)}}
	}
	return [2]phrase{}
}

// swap returns what to add to a settle.
func (p Panel) swap(e engine.Event, truth string) string {
	switch {
	case e.MaySwap && truth != "":
		return " " + truth
	case e.MaySwap && e.Seat != p.You:
		return " " + p.Lang.T("log.may_swap")
	}
	return ""
}
