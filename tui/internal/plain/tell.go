package plain

import (
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// catchUp says what has happened since its last call. Then it says each of the current facts that it has not said yet.
func (ts *textSession) catchUp() {
	news := ts.session.News()
	ts.refresh()
	for _, item := range news {
		ts.tellNews(item)
	}
	ts.tellNewEvents(ts.status.Table)
	if ts.followPremove() {
		ts.catchUp()
		return
	}
	ts.tellKeptChat(ts.status.Table)
	ts.tellStanding()
	ts.tellEndedTournament()
	facts := ts.currentFacts()
	for _, fact := range facts {
		if !slices.Contains(ts.toldFacts, fact) {
			ts.say(fact)
		}
	}
	ts.toldFacts = facts
}

func (ts *textSession) tellNews(n protocol.News) {
	switch {
	case n.Line != nil:
		ts.sayUserText(ts.lang.T("text.says", "Name", n.Line.From, "Text", n.Line.Text))
	case n.Notice != nil && lang.TellsEnd(n.Notice, ts.status.Standing): // tellStanding says more
	case n.Notice != nil:
		ts.tellNotice(n.Notice)
	case n.Emote != nil && ts.status.Table != nil:
		ts.say(ts.lineup(ts.status.Table).Narrator().Says(n.Emote.Seat, "text.emote_"+n.Emote.Kind))
	case n.Table != nil && n.Table.Code == ts.matchCode:
		ts.tellNewEvents(n.Table) // the end of a match that a rematch has already replaced
	}
}

func (ts *textSession) tellNotice(n *protocol.Notice) {
	switch n.Code {
	case "daily_challenge":
		ts.say(ts.lang.Offer(*n.Offer) + " " + ts.lang.T("text.answer", "Name", n.Offer.Code)) // a name would mean their oldest
	case "seeking":
		ts.say(ts.seekLine(*n.Offer))
	case "adjourned":
		ts.tellAdjourned(n.Detail)
	case "new_key":
		ts.say(ts.server.NewKey(ts.lang, n.Detail))
	case "challenged", "pair_asked", "paired": // currentFacts says more
	case "handed_back", "reclaimed":
		ts.say(ts.lineup(ts.status.Table).SeatBack(n))
	case "your_seat":
		if text := ts.lineup(ts.status.Table).YourSeat(n.Detail); text != "" {
			ts.say(text)
		}
	default:
		ts.say(ts.lang.Notice(n.Code, n.Detail, n.Message))
	}
}

func (ts *textSession) narrator(t *protocol.Table) lang.Narrator {
	n := lang.Narrator{Lang: ts.lang, You: t.You, ServerThrows: t.Clock.Daily()}
	for seat := range t.Mode.Seats().All() {
		if n.Names[seat] = t.Chairs[seat].Name; t.View != nil {
			n.Names[seat], n.You = t.Players[seat].Name, t.View.You
		}
	}
	return n
}

// tellNewEvents tells the events of a match that have not been told. One that is new to
// the viewer is described as it stands.
func (ts *textSession) tellNewEvents(t *protocol.Table) {
	if t == nil || t.View == nil {
		ts.matchCode = ""
		return
	}
	p, events := ts.position(ts.narrator(t), t.View), t.View.Events
	if t.Code != ts.matchCode {
		ts.matchCode, ts.eventsTold, ts.toldAt = t.Code, len(events), time.Now()
		ts.introduce(t)
		retold := ts.tellMissed(t, p)
		if ts.boardTold = t.View.Phase != engine.PhaseSetup; ts.boardTold {
			ts.say(p.board())
		}
		if t.View.Phase == engine.PhaseOver && !retold {
			ts.say(p.Tell(events[len(events)-1]))
		}
	}
	for ; ts.eventsTold < len(events); ts.eventsTold++ {
		event := events[ts.eventsTold]
		ts.toldAt = time.Now()
		ts.say(p.TellAt(t.View, ts.eventsTold))
		if event.Kind == engine.EventEnd && event.Result.Reveals() {
			ts.say(p.board())
		}
		if event.Kind != engine.EventSetup { // what is wanted now is worth saying again
			wanted := ts.actionPrompt(t)
			ts.toldFacts = slices.DeleteFunc(ts.toldFacts, func(fact string) bool { return fact == wanted })
		}
	}
	if !ts.boardTold && ts.status.Newcomer && t.View.Phase == engine.PhaseMove { // they would not know to ask for it
		ts.boardTold = true
		ts.say(p.board())
	}
}

// introduce says what the match is, and who plays it with whom.
func (ts *textSession) introduce(t *protocol.Table) {
	l := ts.lang
	var seats []string
	for seat := range t.Mode.Seats().All() {
		seats = append(seats, l.Seat(seat)+" "+ts.playerLabel(t.Players[seat], seat == t.View.You))
	}
	ts.say(l.T("text.match", "Code", t.Code, "Mode", l.Mode(t.Mode), "Clock", l.Clock(t.Clock.String())))
	ts.say(l.T("text.players", "Players", strings.Join(seats, ", ")))
	if partner := ts.partnerFact(t); partner != "" {
		ts.say(partner + " " + l.T("text.opponents", "Names", ts.narrator(t).All(t.Mode.Seats()&^t.Mode.Side(t.View.You))))
	}
}

func (ts *textSession) playerLabel(p protocol.Player, you bool) string {
	switch {
	case you:
		return p.Name + " (" + ts.lang.T("who.you") + ")"
	case p.Computer != 0:
		return ts.lang.Player(p.Name) + " (" + ts.lang.Level(p.Computer) + ")"
	case p.Bot:
		return p.Name + " (" + ts.lang.T("player.bot") + ")"
	case p.Name == "":
		return ts.lang.T("table.free")
	}
	return ts.lang.Player(p.Name)
}
