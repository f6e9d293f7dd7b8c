package plain

import (
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// catchUp says what has happened since it last did, then whatever has become true.
func (v *visit) catchUp() {
	news := v.session.News()
	v.refresh()
	for _, item := range news {
		v.tellNews(item)
	}
	v.follow(v.status.Table)
	v.tellKeptChat(v.status.Table)
	v.tellPastTournament()
	facts := v.situation()
	for _, fact := range facts {
		if !slices.Contains(v.facts, fact) {
			v.say(fact)
		}
	}
	v.facts = facts
}

func (v *visit) tellNews(n protocol.News) {
	switch {
	case n.Line != nil:
		v.quote(v.lang.T("text.says", "Name", n.Line.From, "Text", n.Line.Text))
	case n.Notice != nil:
		v.tellNotice(n.Notice)
	case n.Emote != nil && v.status.Table != nil:
		v.say(v.evening(v.status.Table).Narrator().Says(n.Emote.Seat, "text.emote_"+n.Emote.Kind))
	case n.Table != nil && n.Table.Code == v.code:
		v.follow(n.Table) // the end of a match that a rematch has already replaced
	}
}

func (v *visit) tellNotice(n *protocol.Notice) {
	switch n.Code {
	case "daily_challenge":
		v.say(v.lang.Offer(*n.Offer) + " " + v.lang.T("text.answer", "Name", n.Offer.Code)) // a name would mean their oldest
	case "seeking":
		v.say(v.seek(*n.Offer))
	case "challenged", "pair_asked", "paired": // the situation says more
	case "your_seat":
		if v.absentGuest() == "" {
			v.say(v.lang.Notice(n.Code, n.Detail, n.Message))
		}
	default:
		v.say(v.lang.Notice(n.Code, n.Detail, n.Message))
	}
}

func (v *visit) narrator(t *protocol.Table) lang.Narrator {
	n := lang.Narrator{Lang: v.lang, You: t.You, ServerThrows: t.Clock.Daily()}
	for seat := range t.Mode.Seats().All() {
		if n.Names[seat] = t.Chairs[seat].Name; t.View != nil {
			n.Names[seat], n.You = t.Players[seat].Name, t.View.You
		}
	}
	return n
}

// follow tells the events of a match that have not been told. One that is new to
// the viewer is described as it stands.
func (v *visit) follow(t *protocol.Table) {
	if t == nil || t.View == nil {
		v.code = ""
		return
	}
	p, events := v.position(v.narrator(t), t.View), t.View.Events
	if t.Code != v.code {
		v.code, v.events, v.toldAt = t.Code, len(events), time.Now()
		v.say(v.lang.T("text.match", "Code", t.Code, "Mode", v.lang.Mode(t.Mode), "Clock", v.lang.Clock(t.Clock.String())))
		v.say(v.players(t))
		retold := v.tellMissed(t, p)
		if t.View.Phase != engine.PhaseSetup {
			v.say(p.board())
		}
		if t.View.Phase == engine.PhaseOver && !retold {
			v.say(p.Tell(events[len(events)-1]))
		}
	}
	for ; v.events < len(events); v.events++ {
		event := events[v.events]
		v.toldAt = time.Now()
		v.say(p.Tell(event))
		if event.Kind == engine.EventEnd && event.Result.Reveals() {
			v.say(p.board())
		}
		if event.Kind != engine.EventSetup { // what is wanted now is worth saying again
			wanted := v.wanted(t)
			v.facts = slices.DeleteFunc(v.facts, func(fact string) bool { return fact == wanted })
		}
	}
}

func (v *visit) players(t *protocol.Table) string {
	var seats []string
	for seat := range t.Mode.Seats().All() {
		seats = append(seats, v.lang.Seat(seat)+" "+v.player(t.Players[seat], seat == t.View.You))
	}
	told := v.lang.T("text.players", "Players", strings.Join(seats, ", "))
	if you := t.View.You; t.Mode == engine.Pairs && you != engine.NoSeat {
		told += " " + v.lang.T("text.partner_is", "Seat", v.lang.Seat(t.Mode.Side(you).Without(you).First()))
	}
	return told
}

func (v *visit) player(p protocol.Player, you bool) string {
	switch {
	case you:
		return p.Name + " (" + v.lang.T("who.you") + ")"
	case p.Computer != 0:
		return v.lang.Player(p.Name) + " (" + v.lang.Level(p.Computer) + ")"
	case p.Bot:
		return p.Name + " (" + v.lang.T("player.bot") + ")"
	case p.Name == "":
		return v.lang.T("table.free")
	}
	return v.lang.Player(p.Name)
}
