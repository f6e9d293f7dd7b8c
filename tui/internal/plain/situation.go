package plain

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// currentFacts lists what is true now and worth knowing, a sentence each.
func (ts *textSession) currentFacts() (facts []string) {
	s, l := ts.status, ts.lang
	if s.Token != "" {
		facts = append(facts, l.T("text.token", "Token", s.Token))
	}
	if s.Elsewhere != "" {
		facts = append(facts, l.T("text.elsewhere", "Code", s.Elsewhere))
	}
	if s.Partner != "" {
		facts = append(facts, l.T("pair.with", "Name", s.Partner))
	}
	for _, i := range s.Invitations {
		facts = append(facts, l.Offer(protocol.Offer{From: i.From, Pair: i.Pair, Mode: i.Mode, Clock: i.Clock, Rated: i.Rated})+" "+l.T("text.answer", "Name", i.From))
	}
	if seek := s.Seek; seek != nil {
		terms := l.OfferTerms(protocol.Offer{Mode: seek.Mode, Clock: seek.Clock, AnyClock: seek.AnyClock})
		facts = append(facts, l.T("text.seeking", "Terms", terms), l.OthersWaiting(*seek)+".")
	}
	facts = append(facts, ts.tournamentFacts()...)
	facts = append(facts, ts.dangerFacts()...)
	switch t := s.Table; {
	case t == nil:
	case t.View == nil:
		facts = append(facts, ts.factsBeforeMatch(t)...)
	case t.View.Phase == engine.PhaseOver:
		facts = append(facts, ts.factsAfterMatch(t)...)
	case t.Clock.Daily():
		facts = append(append(facts, ts.drawOfferFact(t), ts.actionPrompt(t)), ts.dailyFacts(t)...)
	default:
		facts = append(append(facts, ts.absenceFacts(t)...), ts.drawOfferFact(t), ts.othersTurnFact(t), ts.actionPrompt(t))
	}
	if t := s.Table; t != nil {
		if facts = append(facts, ts.lineupFacts(t)...); t.View != nil {
			facts = append(facts, ts.howToMove(t.View))
		}
	}
	return slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
}

func (ts *textSession) factsBeforeMatch(t *protocol.Table) []string {
	l := ts.lang
	facts := []string{
		l.T("text.table", "Code", t.Invitation, "Mode", l.Mode(t.Mode), "Clock", l.Clock(t.Clock.String())),
		l.T("text.invite", "Line", ts.server.Command("join "+t.Invitation)),
	}
	for seat := range t.Mode.Seats().All() {
		chair := t.Chairs[seat]
		told := lang.Capital(l.Seat(seat)) + ": " + ts.playerLabel(chair.Player, seat == t.You)
		switch {
		case chair.KeptFor != "":
			told = lang.Capital(l.Seat(seat)) + ": " + l.T("lists.kept_for", "Name", chair.KeptFor)
		case chair.Ready && t.Clock.Daily():
			told += ", " + l.T("lists.set_up")
		case chair.Ready:
			told += ", " + l.T("table.ready")
		}
		facts = append(facts, told+".")
	}
	if facts = append(facts, ts.partnerFact(t)); t.Rated {
		facts = append(facts, l.T("text.rated"))
	}
	if ts.status.Host && ts.lineup(t).Free() > 0 {
		facts = append(facts, l.T("text.may_fill"))
	}
	switch d := t.Dispute; {
	case t.You == engine.NoSeat:
	case t.Clock.Daily() && !t.Chairs[t.You].Ready:
		facts = append(facts, ts.setupPrompt(t, t.You))
	case t.Clock.Daily():
		facts = append(facts, l.T("lists.may_go", "Code", t.Code))
	case d != nil && d.Waiting.Has(t.You):
		facts = append(facts, l.T("text.dispute", "Seat", l.Seat(d.Seat)))
	case t.Chairs[t.You].Ready:
	case ts.lineup(t).Free() > 0:
		facts = append(facts, l.T("text.get_ready"))
	case ts.lineup(t).OthersReady(): // each case has its own sentence, so that the player is reminded at every change
		facts = append(facts, l.T("text.only_you"))
	default:
		facts = append(facts, l.T("text.full"))
	}
	return facts
}

func (ts *textSession) absenceFacts(t *protocol.Table) (facts []string) {
	for seat := range t.View.Alive.Without(t.View.You).All() {
		chair, id := t.Chairs[seat], "text.away"
		switch {
		case !chair.Away:
			continue
		case chair.StandIn:
			id = "text.stand_in"
		case chair.Overdue && t.You != engine.NoSeat:
			id = "text.overdue"
		case time.Now().Before(chair.WaitUntil):
			id = "text.awaited"
		}
		facts = append(facts, ts.lang.T(id, "Name", chair.Name, "Seat", seat.String(), "Time", chair.WaitUntil.UTC().Format(time.TimeOnly)))
	}
	if t.MayAbort {
		facts = append(facts, ts.lang.T("lists.may_abort"))
	}
	if len(t.Returners) > 0 {
		facts = append(facts, ts.lang.T("text.returners", "Names", ts.lang.List(t.Returners)))
	}
	return facts
}

func (ts *textSession) drawOfferFact(t *protocol.Table) string {
	if !ui.DrawOffered(t) {
		return ""
	}
	return ts.lang.T("text.draw_offered")
}

func (ts *textSession) factsAfterMatch(t *protocol.Table) (facts []string) {
	for seat := range t.Mode.Seats().All() {
		if p := t.Players[seat]; t.Rated && p.Change != 0 {
			facts = append(facts, ts.lang.T("text.rating", "Name", p.Name, "Points", strconv.Itoa(p.Rating.Points+p.Change), "Change", lang.Signed(p.Change)))
		}
		if chair := t.Chairs[seat]; chair.Ready && chair.Computer == 0 && seat != t.You && !ts.lineup(t).Shared() {
			facts = append(facts, ts.lang.T("text.wants_rematch", "Name", chair.Name))
		}
	}
	facts = append(facts, ts.lang.RatingNote(t.Players[:]))
	if t.You != engine.NoSeat && t.Tournament == "" && !ts.lineup(t).Shared() {
		facts = append(facts, ts.lang.T("text.over"))
	}
	return append(facts, ts.studyFacts(t)...)
}

// actionPrompt says what the match wants of the viewer now, if anything.
func (ts *textSession) actionPrompt(t *protocol.Table) string {
	view, l := t.View, ts.lang
	if !view.Waiting.Has(view.You) {
		return ""
	}
	switch view.Phase {
	case engine.PhaseSetup:
		return ts.setupPrompt(t, view.You)
	case engine.PhaseMove:
		if t.Clock.Daily() {
			return l.T("lists.want_move", "Time", ts.timeLeft(t))
		}
		if t.Clock != (protocol.Clock{}) {
			return l.T("text.want_move_in", "Time", draw.TimeLeft(t.Time.Left[view.You]))
		}
		return l.T("text.want_move")
	case engine.PhaseSettle:
		return settlePrompt(l, view)
	case engine.PhaseOpening:
		return l.T("text.want_first_throw")
	}
	return l.T("text.want_throw")
}

func (ts *textSession) setupPrompt(t *protocol.Table, seat engine.Seat) string {
	var places []string
	formation := t.Offered
	for i, stone := range t.Mode.Home(seat) {
		places = append(places, stone.String()+" "+ts.lang.Item(formation[i]))
	}
	front, back := strings.Join(places[:len(places)/2], ", "), strings.Join(places[len(places)/2:], ", ")
	return ts.lang.T("text.want_setup", "Formation", formation.String(), "Front", front, "Back", back, "Advice", ts.lang.T("setup.why"))
}

func settlePrompt(l *lang.Lang, view *engine.View) string {
	told := l.T("text.want_settle", "Here", view.Clash.Winner().Stone.String(), "There", view.Clash.Loser().Stone.String())
	var swaps []string
	for _, action := range view.Legal {
		if action.Advance && action.Item != engine.NoItem {
			swaps = append(swaps, action.Item.String())
		}
	}
	if known.CanSwap(view) {
		told += " " + l.T("text.may_swap", "Items", strings.Join(swaps, ", "))
	}
	return told + " " + l.Exposure(view)
}
