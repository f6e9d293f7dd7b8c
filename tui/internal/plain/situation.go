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

// situation lists what is true now and worth knowing, a sentence each.
func (v *visit) situation() (facts []string) {
	s, l := v.status, v.lang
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
		facts = append(facts, l.T("text.seeking", "Terms", terms), lang.Capital(l.N("seek.waiting", seek.Waiting))+".")
	}
	facts = append(facts, v.inTournament()...)
	switch t := s.Table; {
	case t == nil:
	case t.View == nil:
		facts = append(facts, v.gathering(t)...)
	case t.View.Phase == engine.PhaseOver:
		facts = append(facts, v.afterwards(t)...)
	case t.Clock.Daily():
		facts = append(append(facts, v.offered(t), v.wanted(t)), v.dailyFacts(t)...)
	default:
		facts = append(append(facts, v.absences(t)...), v.offered(t), v.wanted(t))
	}
	if s.Table != nil {
		facts = append(facts, v.eveningFacts(s.Table)...)
	}
	return slices.DeleteFunc(append(facts, v.obstacle()), func(fact string) bool { return fact == "" })
}

func (v *visit) gathering(t *protocol.Table) []string {
	l := v.lang
	facts := []string{
		l.T("text.table", "Code", t.Invitation, "Mode", l.Mode(t.Mode), "Clock", l.Clock(t.Clock.String())),
		l.T("text.invite", "Line", v.server.Command("join "+t.Invitation)),
	}
	for seat := range t.Mode.Seats().All() {
		chair := t.Chairs[seat]
		told := lang.Capital(l.Seat(seat)) + ": " + v.player(chair.Player, seat == t.You)
		switch {
		case chair.KeptFor != "":
			told = lang.Capital(l.Seat(seat)) + ": " + l.T("agenda.kept_for", "Name", chair.KeptFor)
		case chair.Ready && t.Clock.Daily():
			told += ", " + l.T("agenda.set_up")
		case chair.Ready:
			told += ", " + l.T("table.ready")
		}
		facts = append(facts, told+".")
	}
	if t.Rated {
		facts = append(facts, l.T("text.rated"))
	}
	switch d := t.Dispute; {
	case t.You == engine.NoSeat:
	case t.Clock.Daily() && !t.Chairs[t.You].Ready:
		facts = append(facts, v.wantedSetup(t, t.You))
	case t.Clock.Daily():
		facts = append(facts, l.T("agenda.may_go", "Code", t.Code))
	case d != nil && d.Waiting.Has(t.You):
		facts = append(facts, l.T("text.dispute", "Seat", l.Seat(d.Seat)))
	case !t.Chairs[t.You].Ready:
		facts = append(facts, l.T("text.get_ready"))
	}
	return facts
}

func (v *visit) absences(t *protocol.Table) (facts []string) {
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
		facts = append(facts, v.lang.T(id, "Name", chair.Name, "Seat", seat.String(), "Time", chair.WaitUntil.UTC().Format(time.TimeOnly)))
	}
	if t.MayAbort {
		facts = append(facts, v.lang.T("agenda.may_abort"))
	}
	if len(t.Returners) > 0 {
		facts = append(facts, v.lang.T("text.returners", "Names", v.lang.List(t.Returners)))
	}
	return facts
}

func (v *visit) offered(t *protocol.Table) string {
	if !ui.DrawOffered(t) {
		return ""
	}
	return v.lang.T("text.draw_offered")
}

func (v *visit) afterwards(t *protocol.Table) (facts []string) {
	for seat := range t.Mode.Seats().All() {
		if p := t.Players[seat]; t.Rated && p.Change != 0 {
			facts = append(facts, v.lang.T("text.rating", "Name", p.Name, "Points", strconv.Itoa(p.Rating.Points+p.Change), "Change", lang.Signed(p.Change)))
		}
		if chair := t.Chairs[seat]; chair.Ready && chair.Computer == 0 && seat != t.You && !v.evening(t).Shared() {
			facts = append(facts, v.lang.T("text.wants_rematch", "Name", chair.Name))
		}
	}
	facts = append(facts, v.lang.RatingNote(t.Players[:]))
	if t.You != engine.NoSeat && t.Tournament == "" && !v.evening(t).Shared() {
		facts = append(facts, v.lang.T("text.over"))
	}
	return append(facts, v.studyOffers(t)...)
}

// wanted says what the match wants of the viewer now, if anything.
func (v *visit) wanted(t *protocol.Table) string {
	view, l := t.View, v.lang
	if !view.Waiting.Has(view.You) {
		return ""
	}
	switch view.Phase {
	case engine.PhaseSetup:
		return v.wantedSetup(t, view.You)
	case engine.PhaseMove:
		if t.Clock.Daily() {
			return l.T("agenda.want_move", "Time", v.timeLeft(t))
		}
		if t.Clock != (protocol.Clock{}) {
			return l.T("text.want_move_in", "Time", draw.TimeLeft(t.Time.Left[view.You]))
		}
		return l.T("text.want_move")
	case engine.PhaseSettle:
		return settling(l, view)
	}
	return l.T("text.want_throw")
}

func (v *visit) wantedSetup(t *protocol.Table, seat engine.Seat) string {
	var places []string
	formation := v.offeredFormation(t)
	for i, stone := range t.Mode.Home(seat) {
		places = append(places, stone.String()+" "+v.lang.Item(formation[i]))
	}
	return v.lang.T("text.want_setup", "Formation", formation.String(), "Places", strings.Join(places, ", "))
}

func settling(l *lang.Lang, view *engine.View) string {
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
