package world

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// The club's chat is a group outside the server, which the host names with --announce.

// seekWaitsForClub is how long a live seek waits for somebody on the server, before the club's chat is asked.
const seekWaitsForClub = 30 * time.Second

// Reminders and podiums have a quota of their own, so that invitations cannot crowd them out.
// A rescheduled start counts as an invitation, but may exceed the organiser's limit for those by one.
var (
	invitationLimit = outbox.Limit{FromPlayer: 2, FromAddress: 4, InAll: 5}
	newStartLimit   = outbox.Limit{FromPlayer: 3, FromAddress: 4, InAll: 5}
	updateLimit     = outbox.Limit{FromPlayer: 3, FromAddress: 4, InAll: 4}
)

// clubQuotas is what the club's chat has been told in the last hour.
type clubQuotas struct{ invitations, updates outbox.Quota }

// tellClub queues a line for the club's chat, if the news is true and may be told.
func (w *World) tellClub(news protocol.ClubNews, code string) {
	if !w.Outbox.Has(outbox.Announce) {
		return
	}
	delay := outbox.GatherFor
	if w.liveSeek(code) != nil { // it has waited long enough
		delay = 0
	}
	if m, _ := w.clubMessage(news, code); m != nil {
		w.Outbox.Add(outbox.Announce, store.Outgoing{Kind: string(news), Code: code}, delay)
	}
}

// clubMessageInQuota returns nil unless a stored line is still true, and the hour has room for it.
func (w *World) clubMessageInQuota(row store.Outgoing) *protocol.ClubMessage {
	m, from := w.clubMessage(protocol.ClubNews(row.Kind), row.Code)
	if m == nil {
		return nil
	}
	quota, limit := &w.club.invitations, invitationLimit
	switch m.News {
	case protocol.ClubTournamentMoved:
		limit = newStartLimit
	case protocol.ClubTournamentSoon, protocol.ClubPodium:
		quota, limit = &w.club.updates, updateLimit
	}
	author := w.askerFor(from)
	if visit, found := w.Store.LastVisit(from); found && !author.Network.IsValid() { // they have left
		author.Network = person.Network(visit.Address)
	}
	var ok bool
	if *quota, ok = quota.Take(limit, row, author, w.Uptime); !ok {
		return nil
	}
	return m
}

// tellClubIfOpen announces a table to the club's chat once, when it is first listed with a seat that anybody may take.
func (t *Table) tellClubIfOpen() {
	if t.clubWasTold || !isOpenToAll(&t.TableRow) {
		return
	}
	t.clubWasTold = true
	if t.Kind == store.SeekTable {
		t.world.tellClub(protocol.ClubSeek, t.Code)
	} else {
		t.world.tellClub(protocol.ClubTable, t.Code)
	}
}

func isOpenToAll(t *store.TableRow) bool {
	return t.Listed && t.Stage == seating.Gathering && t.Open() != 0 && t.Host != 0
}

// clubMessage makes the message for some news, and returns the player whose news it is. The message is nil if the
// news is no longer true, is about something unlisted, or comes from a muted player.
func (w *World) clubMessage(news protocol.ClubNews, code string) (m *protocol.ClubMessage, from person.ID) {
	if news == protocol.ClubSeek || news == protocol.ClubTable {
		if o, from := w.openOffer(code); from != 0 && w.mayTellClub(from) {
			return &protocol.ClubMessage{News: news, Offer: &o, FromBot: w.Account(from).Bot}, from
		}
		return nil, 0
	}
	found := w.Store.SummaryOf(code)
	if len(found) == 0 || !found[0].Listed || !w.mayTellClub(found[0].Organiser.ID) {
		return nil, 0
	}
	t := found[0]
	m = &protocol.ClubMessage{News: news, Tournament: new(show.Tournament(t, w.TimeZone))}
	if news == protocol.ClubPodium {
		m.Podium = show.Podium(w.Store.Podium(code))
	}
	if len(m.Podium) == 0 && !t.TakesEntries() {
		return nil, 0
	}
	return m, t.Organiser.ID
}

// openOffer finds a seek or a table that anybody can take now, and whose it is. That is 0 if there is none.
func (w *World) openOffer(code string) (o protocol.Offer, from person.ID) {
	if k := w.liveSeek(code); k != nil {
		if p := k.party[0].Player; k.Wait == 0 && !p.Bot { // most people have not agreed to meet a bot
			return k.offer().View, p.ID
		}
		return o, 0
	}
	t, found := w.TableRow(code)
	if !found || !isOpenToAll(&t) || !t.Clock.Daily() && w.online[t.Host] == nil {
		return o, 0
	}
	o = show.TableOffer(&t, w.Account(t.Host), t.Created)
	o.Code, o.Free = code, t.Open().Len()
	return o, t.Host
}

func (w *World) mayTellClub(id person.ID) bool {
	muted := func(s *Session) bool { return s.CheckSanction(account.Mute) != nil }
	if p := w.Connected(id); p != nil {
		return !slices.ContainsFunc(p.Sessions, muted)
	}
	return !w.isBanned(id) && w.findSanction(account.Mute, account.Visitor{ID: id}) == nil
}
