package command

import (
	"cmp"
	"errors"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// How many daily invitations may wait for one player's answer.
const (
	maxInvitations   = 30
	maxFromOnePlayer = 5
)

// dailyReply answers a command that has taken a daily seat, wherever the session is.
func dailyReply(s *world.Session, t *store.TableRow) protocol.Reply {
	return protocol.Reply{Code: t.Code, Seat: t.SeatOf(s.Player.ID).String()}
}

func newDailyTable(w *world.World, s *world.Session, kind store.TableKind, wanted terms.Terms) (*world.Table, error) {
	t := w.NewTable(w.NewCode(), kind, wanted)
	return t, seatDailyParty(w, s, t, engine.Red)
}

func openDaily(w *world.World, s *world.Session, r terms.Request) (protocol.Reply, error) {
	t, err := newDailyTable(w, s, store.OpenedTable, r.Terms)
	if err == nil && r.Bots != 0 {
		err = t.EditSeating(func(next *seating.Table) error { return next.Fill(r.Bots) })
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	s.GoTo(t, true)
	return seatReply(s), nil
}

// dailyParty is the session's player and, in pairs, their stored partner.
func dailyParty(w *world.World, s *world.Session, mode engine.Mode) []*daily.Newcomer {
	party := []*daily.Newcomer{s.Player.Newcomer(s.Via == world.ViaAPI)}
	if partner := w.Player(party[0].PartnerIn(mode)); partner != nil {
		party = append(party, partner.Newcomer(false))
	}
	return party
}

// seatDailyParty seats the session's player and, in pairs, their partner if the seat opposite is free for them.
func seatDailyParty(w *world.World, s *world.Session, t *world.Table, wanted engine.Seat) error {
	p := s.Player
	if p.ID.Guest() {
		return refuse.Guest
	}
	if err := s.CheckStorage(); err != nil {
		return err
	}
	party := dailyParty(w, s, t.Mode)
	partner := party[0].PartnerIn(t.Mode)
	seat, err := t.SeatForNewcomer(p.ID, partner, wanted)
	if err != nil {
		return err
	}
	partnerSits := t.SeatOf(partner) != engine.NoSeat
	if wanted == engine.NoSeat && t.KeptFor(p.ID) == engine.NoSeat && !partnerSits {
		seat = daily.BestSeat(&t.TableRow, len(party) > 1, seat)
	}
	if t.Kind == store.SeekTable {
		err = checkMaySeekDaily(w, p)
	}
	if err = cmp.Or(err, seatDaily(w, t, party[0], seat)); err != nil || len(party) == 1 || partnerSits {
		return err
	}
	seat = t.SeatOf(p.ID) // a block may have moved them
	opposite := t.Mode.Side(seat).Without(seat).First()
	if !t.Open().Has(opposite) && t.KeptFor(partner) != opposite {
		return nil
	}
	if err = seatDaily(w, t, party[1], opposite); errors.Is(err, refuse.TooManyMatches) || t.HasBlockWith(partner) {
		return refuse.Unavailable.About(party[1].Name)
	}
	return err
}

func checkMaySeekDaily(w *world.World, p *world.Player) error {
	if wait := w.Conduct.Wait(p.ID, w.Now); wait > 0 {
		return refuse.WaitAfterAborts.About(world.InMinutes(wait))
	}
	return nil
}

func seatDaily(w *world.World, t *world.Table, p *daily.Newcomer, seat engine.Seat) error {
	switch err := t.CheckMaySit(p.ID); {
	case err != nil:
		return err
	case t.Kind == store.SeekTable && !daily.MayMeet(&t.TableRow, p, true, w.Account):
		return refuse.Unavailable.About(w.Name(t.FirstPerson().Player))
	case w.MaxDailyMatches > 0 && countDaily(w, p.ID) >= w.MaxDailyMatches:
		return refuse.TooManyMatches.About(strconv.Itoa(w.MaxDailyMatches))
	}
	next := t.Table
	next.Seat(seat, seating.Chair{Player: p.ID, Bot: p.IsBot(), Wins: t.Chairs[seat].Wins})
	t.SetSeating(next)
	return nil
}

// seekDaily joins the oldest seek with the same terms that has room, or else leaves
// one for whoever comes next. A player has one seek for each mode and clock.
func seekDaily(w *world.World, s *world.Session, wanted terms.Terms) (protocol.Reply, error) {
	if s.Player.ID.Guest() {
		return protocol.Reply{}, refuse.Guest
	}
	if err := checkMaySeekDaily(w, s.Player); err != nil {
		return protocol.Reply{}, err
	}
	wanted.Listed, wanted.Rated = true, true
	for _, own := range w.Store.DailyTablesOf(s.Player.ID) {
		if own.Kind == store.SeekTable && own.Mode == wanted.Mode && own.Clock == wanted.Clock {
			return dailyReply(s, &own), nil
		}
	}
	party := dailyParty(w, s, wanted.Mode)
	for _, seek := range w.Store.DailySeeks(wanted.Mode, wanted.Clock, daily.SeeksTried) {
		if daily.Suits(&seek, party, w.Account) {
			return takeDailySeat(w, s, seek.Code)
		}
	}
	t, err := newDailyTable(w, s, store.SeekTable, wanted)
	return dailyReply(s, &t.TableRow), err
}

// takeDailySeat seats the player at a daily table, without moving the session there.
func takeDailySeat(w *world.World, s *world.Session, code string) (protocol.Reply, error) {
	t, err := w.Table(code)
	if err != nil {
		return protocol.Reply{}, err
	}
	err = seatDailyParty(w, s, t, engine.NoSeat)
	return dailyReply(s, &t.TableRow), err
}

// challengeDaily opens a table with a seat kept for the other. If they have made the same challenge, it accepts that instead.
func challengeDaily(w *world.World, s *world.Session, other *world.Player, wanted terms.Terms) (protocol.Reply, error) {
	if s.Player.ID.Guest() {
		return protocol.Reply{}, refuse.Guest
	}
	if err := checkMayInviteAccount(w, s, other); err != nil {
		return protocol.Reply{}, err
	}
	for _, o := range w.Store.OffersOf(s.Player.ID) {
		if theirs, found := w.TableRow(o.Code); found && o.From == other.ID && theirs.Kind == store.ChallengeTable && theirs.Same(wanted) {
			return takeDailySeat(w, s, o.Code)
		}
	}
	t, err := newDailyTable(w, s, store.ChallengeTable, wanted)
	if err == nil {
		err = inviteDaily(w, t, other, engine.NoSeat)
	}
	return dailyReply(s, &t.TableRow), err
}

func inviteDaily(w *world.World, t *world.Table, other *world.Player, seat engine.Seat) error {
	if err := checkReachable(w, other, t.Host); err != nil {
		return err
	}
	all, fromHost := 0, 0
	for _, o := range w.Store.OffersOf(other.ID) {
		if o.To == other.ID && !o.Live && o.Kind == offer.Seat && o.Code != t.Code {
			all++
			if o.From == t.Host {
				fromHost++
			}
		}
	}
	if all >= maxInvitations || fromHost >= maxFromOnePlayer {
		return refuse.TooManyInvitations.About(other.Name)
	}
	isNew := t.KeptFor(other.ID) == engine.NoSeat
	if err := t.EditSeating(func(next *seating.Table) error { return next.KeepSeat(other.Named, seat) }); err != nil || !isNew {
		return err
	}
	sendDailyInvitation(w, t, other.ID)
	return nil
}

func sendDailyInvitation(w *world.World, t *world.Table, to person.ID) {
	w.SendOffer(offer.Offer{Code: t.Code, Kind: offer.Seat, From: t.Host, To: to, KeepsSeat: true})
}

// rematchDaily opens a new table for a rematch, because the others may answer days later. If another player has
// opened one already, it joins that.
func rematchDaily(w *world.World, s *world.Session, mix bool) (protocol.Reply, error) {
	finished, next := s.Table, s.Table.Table
	var others []*world.Player
	for seat := range next.People().Without(s.Seat()).All() {
		others = append(others, w.Player(next.Chairs[seat].Player))
	}
	if err := next.Rematch(s.Seat(), mix); err != nil {
		return protocol.Reply{}, err
	}
	if offered := w.Store.RematchOf(finished.Code); offered != "" {
		t, err := w.Table(offered)
		if err != nil {
			return protocol.Reply{}, err
		}
		return joinTable(w, s, t, "")
	}
	if err := checkMayInvite(w, s, others...); err != nil {
		return protocol.Reply{}, err
	}
	for _, other := range others {
		if err := checkReachable(w, other, s.Player.ID); err != nil {
			return protocol.Reply{}, err
		}
	}
	next.Begin()
	next.Stage, next.Host, next.Listed, next.Lineup = seating.Gathering, 0, false, seating.Lineup{}
	for seat := range next.People().All() {
		next.Chairs[seat] = seating.Chair{KeptFor: next.Chairs[seat].Player, Wins: next.Chairs[seat].Wins}
	}
	t := w.NewTable(w.NewCode(), store.ChallengeTable, next.Terms)
	t.Follows = finished.Code
	t.SetSeating(next)
	reply, err := joinTable(w, s, t, "")
	for _, c := range t.Chairs {
		if err == nil && c.KeptFor != 0 {
			sendDailyInvitation(w, t, c.KeptFor)
		}
	}
	return reply, err
}

// cancelDaily gives up a seat, and that of the partner opposite.
func cancelDaily(w *world.World, p *world.Player, t *world.Table) {
	partnerSitsOpposite := t.Mode.Side(t.SeatOf(p.ID)).Has(t.SeatOf(p.Partner))
	t.LeaveDaily(p)
	if partnerSitsOpposite && t.SeatOf(p.Partner) != engine.NoSeat {
		t.LeaveDaily(w.Player(p.Partner))
	}
}
