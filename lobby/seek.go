package lobby

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

const (
	fillAfter     = 5 * time.Second
	announceEvery = 10 * time.Second // at most, for one player
)

// seek is one person, or a pair, waiting for a live match.
type seek struct {
	pairing.Seek
	code     string // becomes the table's
	sessions []*Session
	offered  bool // has been offered computer players
}

func (s *Session) play(args []string) (reply Reply, err error) {
	l := s.lobby
	r, err := terms.Parse(args, terms.WithClock, terms.WithAnyClock)
	if err != nil {
		return reply, err
	}
	code, err := l.freshCode()
	switch {
	case err != nil:
		return reply, err
	case r.Clock.Daily():
		return s.offerDaily(func(p daily.Player) (store.DailyChange, error) { return l.daily.Seek(p, code, r.Terms) })
	}
	err = s.locked(func() (err error) { reply, err = s.seek(r, code, nil); return err })
	return reply, err
}

// seek joins the queue. If it takes up another's seek, the two are paired
// whatever their ratings, as soon as they fill a table.
func (s *Session) seek(r terms.Request, code string, taken *seek) (Reply, error) {
	l, p := s.lobby, s.player
	party, err := s.party(r.Mode == engine.Pairs)
	if err != nil {
		return Reply{}, err
	}
	k := &seek{Seek: pairing.Seek{Mode: r.Mode, Clock: r.Clock, AnyClock: r.AnyClock, Since: time.Now()}, code: code, sessions: party}
	for _, member := range party {
		member.player.stopSeeking()
		member.player.leaveQueues()
		k.Players = append(k.Players, member.player.ID)
		k.Points += cmp.Or(member.player.rating(r.Mode).Points, rating.New().Points()) / len(party)
	}
	l.vacate(k.Players...)
	for _, member := range party {
		member.leaveTable()
	}
	for _, member := range party { // last, as a table that proceeds may look at seeks
		member.player.seek = k
	}
	k.noteWishes()
	l.seeks = append(l.seeks, &k.Seek)
	l.seeksChanged(k)
	if taken != nil && slices.Contains(l.movableSeeks(), &taken.Seek) {
		if group := pairing.Fill(r.Mode, &taken.Seek, []*pairing.Seek{&k.Seek}); pairing.Headcount(group) == r.Mode.Seats().Len() {
			l.seatGroup(group, 0)
		}
	}
	l.pairUp()
	if p.seek != k {
		return Reply{Code: s.table.code, Token: p.token}, nil
	}
	if k.Wait == 0 {
		l.announceSeek(k)
	} else {
		for _, member := range party {
			member.tell(notice.PairingWait.About(inMinutes(k.Wait)))
		}
	}
	l.setSeekTimer()
	return Reply{Code: code, Token: p.token}, nil
}

func (k *seek) offer() offer.Offer {
	from := k.sessions[0].player
	r := from.rating(k.Mode)
	return offer.Offer{
		Code: k.code, From: from.name(), Points: r.Points, Provisional: r.Provisional, Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock,
		Rated: from.ID.Stored(), Free: k.Mode.Seats().Len() - len(k.Players), Since: k.Since,
	}
}

// announceSeek tells the lobby that somebody wants a game. In a small one, those
// who play the computer meanwhile hear it too.
func (l *Lobby) announceSeek(k *seek) {
	from := k.sessions[0].player
	if time.Since(from.announced) < announceEvery {
		return
	}
	from.announced = time.Now()
	n := notice.Seeking.About(k.Mode.String()).On(k.code)
	n.From, n.Offer = from.name(), new(k.offer())
	news, audience := asNews(n), l.followers()
	for s := range audience {
		free := s.table == nil || s.seated && s.visitor.Via != ViaAPI && s.table.running() && (s.table.solo() || s.table.daily())
		unwanted := s.player.ignores(from.ID, from.arrival, time.Now()) || k.Bot && wishes(s).ShunsBots
		if free && s.player.seek != k && !unwanted && s.player.silencedBy() == nil {
			s.post(news, len(audience))
		}
	}
}

func (l *Lobby) seekOf(k *pairing.Seek) *seek { return l.players[k.Players[0]].seek }

// seeksChanged follows a seek's coming or going.
func (l *Lobby) seeksChanged(k *seek) {
	alike := pairing.Alike(&k.Seek, l.seeks)
	for _, other := range alike {
		for _, s := range l.seekOf(other).sessions {
			s.wakeAmong(len(alike))
		}
	}
	l.room.revision++
	l.roomChanged()
}

func (l *Lobby) dequeue(k *seek) {
	l.seeks = without(l.seeks, &k.Seek)
	for _, s := range k.sessions {
		s.player.seek = nil
		s.player.wake()
	}
	l.seeksChanged(k)
}

// stopSeeking ends the player's wait, and their partner's with it.
func (p *player) stopSeeking() {
	if p == nil || p.seek == nil {
		return
	}
	k := p.seek
	p.lobby.dequeue(k)
	for _, s := range k.sessions {
		if s.player != p {
			s.tell(notice.SeekEnded)
		}
	}
}

// endSeeks ends the waits of those who sit at a live table. One who only plays
// the computer meanwhile goes on waiting.
func (t *table) endSeeks() {
	if !t.daily() && !t.solo() && (!t.starting || t.People().Len() > 1) {
		for seat := range t.People().All() {
			t.lobby.players[t.Chairs[seat].Player].stopSeeking()
		}
	}
}

// passOnSeek leaves the session's wait to a successor, or else ends it.
func (s *Session) passOnSeek() {
	k := s.player.seek
	if k == nil || !slices.Contains(k.sessions, s) {
		return
	}
	if successors := s.successors(); len(successors) > 0 {
		k.sessions[slices.Index(k.sessions, s)] = successors[0]
	} else {
		s.player.stopSeeking()
	}
}

// successors are the player's newer connections that are in the lobby, or play the
// computer. This one may have died unnoticed, so they go wherever its wait leads.
func (s *Session) successors() []*Session {
	newer := s.player.sessions[slices.Index(s.player.sessions, s)+1:]
	return slices.DeleteFunc(slices.Clone(newer), func(other *Session) bool {
		listens := other.visitor.Via == ViaAPI && !s.isBot()
		return listens || !other.acceptsInvitations() || other.table != nil && (!other.seated || other.table.daily())
	})
}

// fillSeek starts a match at once, with those who have also waited long enough
// to be offered it, and computer players for the rest.
func (s *Session) fillSeek(level bot.Level) (seeking bool, err error) {
	l := s.lobby
	err = s.locked(func() error {
		k := s.player.seek
		if seeking = k != nil && (!s.seated || s.table.stored == nil); !seeking {
			return nil
		}
		movable := l.movableSeeks()
		if !slices.Contains(movable, &k.Seek) {
			return refuse.Unavailable.About(s.player.name())
		}
		others := slices.DeleteFunc(pairing.Alike(&k.Seek, movable), func(other *pairing.Seek) bool { return !l.seekOf(other).offered })
		l.seatGroup(pairing.Fill(k.Mode, &k.Seek, others), level)
		return nil
	})
	return seeking, err
}

func (p *player) shownSeek() *Seek {
	k := p.seek
	if k == nil {
		return nil
	}
	strangers := func(other *pairing.Seek) bool { return other != &k.Seek && k.Clashes(other) }
	return &Seek{
		Code: k.code, Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock, Since: k.Since, FillAt: k.Since.Add(fillAfter),
		Waiting: pairing.Headcount(slices.DeleteFunc(pairing.Alike(&k.Seek, p.lobby.seeks), strangers)),
	}
}
