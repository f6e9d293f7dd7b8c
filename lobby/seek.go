package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/rating"
)

const (
	fillAfter     = 5 * time.Second
	announceEvery = 10 * time.Second // at most, for one player
)

// wish is what somebody waits for. Only equal wishes are paired.
type wish struct {
	mode  engine.Mode
	clock Clock
}

// seek is one person, or a pair, waiting for quick pairing.
type seek struct {
	wish
	sessions []*Session
	points   int
	since    time.Time
	offered  bool // has been offered computer players
}

// queue holds the seeks of each wish, oldest first.
type queue struct {
	seeks   map[wish][]*seek
	ticking bool
}

func (s *Session) play(args []string) (Reply, error) {
	l := s.lobby
	o, err := parseOptions(args, "clock")
	if err != nil {
		return Reply{}, err
	}
	party, err := s.party(o.mode)
	if err == nil {
		err = gatherParty(party)
	}
	if err != nil {
		return Reply{}, err
	}
	k := &seek{wish: wish{o.mode, o.clock}, sessions: party, since: time.Now()}
	for _, member := range party {
		l.stopSeeking(member.player)
		k.points += cmp.Or(member.player.rating(o.mode).Points, rating.New().Points()) / len(party)
	}
	l.enqueue(k)
	l.pairUp(k.wish)
	if p := s.player; p.seek == k && time.Since(p.announced) >= announceEvery {
		p.announced = time.Now()
		l.announce(k, p)
	}
	return Reply{Token: s.player.token}, nil
}

// announce tells the lobby that somebody wants a game. In a small one, those who
// play the computer meanwhile hear it too.
func (l *Lobby) announce(k *seek, from *player) {
	n := noticeSeeking.about(k.mode.String())
	audience := l.followers()
	for s := range audience {
		free := s.table == nil || s.seated && s.visitor.Via != ViaAPI && s.table.running() && s.table.match.alone()
		if free && s.player.seek != k && !s.player.ignores(from.id) {
			s.post(News{Notice: &n})
			s.wakeAmong(len(audience))
		}
	}
}

func (l *Lobby) enqueue(k *seek) {
	if l.queue.seeks == nil {
		l.queue.seeks = map[wish][]*seek{}
	}
	l.queue.seeks[k.wish] = append(l.queue.seeks[k.wish], k)
	for _, s := range k.sessions {
		s.player.seek = k
	}
	l.queueChanged(k.wish)
	if !l.queue.ticking {
		l.queue.ticking = true
		l.after(time.Second, l.tickQueue)
	}
}

func (l *Lobby) dequeue(k *seek) {
	if l.queue.seeks[k.wish] = without(l.queue.seeks[k.wish], k); len(l.queue.seeks[k.wish]) == 0 {
		delete(l.queue.seeks, k.wish)
	}
	for _, s := range k.sessions {
		s.player.seek = nil
		s.player.wake()
	}
	l.queueChanged(k.wish)
}

func (l *Lobby) queueChanged(w wish) {
	for _, k := range l.queue.seeks[w] {
		for _, s := range k.sessions {
			s.wakeAmong(len(l.queue.seeks[w]))
		}
	}
	l.roomChanged()
}

// stopSeeking ends the player's wait, and their partner's with it.
func (l *Lobby) stopSeeking(p *player) {
	k := p.seek
	if k == nil {
		return
	}
	l.dequeue(k)
	for _, s := range k.sessions {
		if s.player != p {
			s.tell(noticeSeekEnded)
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
		s.lobby.stopSeeking(s.player)
	}
}

// successors are the player's newer connections that are in the lobby. This one
// may have died unnoticed, so they go wherever its wait leads.
func (s *Session) successors() []*Session {
	newer := s.player.sessions[slices.Index(s.player.sessions, s)+1:]
	return slices.DeleteFunc(slices.Clone(newer), func(other *Session) bool { return !other.follows() || other.table != nil })
}

// tickQueue runs each second while anybody waits, as their reach widens.
func (l *Lobby) tickQueue() {
	for _, w := range slices.Collect(maps.Keys(l.queue.seeks)) {
		l.pairUp(w)
		for _, k := range l.queue.seeks[w] {
			if !k.offered && time.Since(k.since) >= fillAfter {
				k.offered = true
				for _, s := range k.sessions {
					s.tell(noticeFill)
				}
			}
		}
	}
	if l.queue.ticking = len(l.queue.seeks) > 0; l.queue.ticking {
		l.after(time.Second, l.tickQueue)
	}
}

// pairUp seats every full group that it can find. It may let go of the lock.
func (l *Lobby) pairUp(w wish) {
	for findGroup(l.queue.seeks[w]) != nil {
		code, err := l.freshCode()
		group := findGroup(l.queue.seeks[w]) // again, as the lock was let go
		if err != nil || group == nil {
			return
		}
		l.seatGroup(group, code, 0)
	}
}

// fillSeek starts a match at once, with those who have also waited long enough
// to be offered it, and computer players for the rest.
func (l *Lobby) fillSeek(p *player, level bot.Level) error {
	code, err := l.freshCode()
	if k := p.seek; err == nil && k != nil {
		l.seatGroup(gather(k, l.queue.seeks[k.wish], func(_, other *seek) bool { return other.offered }), code, level)
	}
	return err
}

func (l *Lobby) seatGroup(group []*seek, code string, level bot.Level) {
	w := group[0].wish
	for _, k := range group {
		l.dequeue(k)
	}
	t := l.addTable(options{mode: w.mode, clock: w.clock, listed: true}, code)
	_ = t.change(func() error { // nobody else knows the table yet, so this does not wait
		for seat, s := range seating(w.mode, group) {
			if s != nil {
				t.seatPlayer(s, engine.Seat(seat))
				t.chairs[seat].ready, t.chairs[seat].agrees = true, true
				for _, newer := range s.successors() {
					newer.table, newer.seated = t, true
				}
			}
		}
		t.fill(level)
		return nil
	})
}

func countPeople(seeks []*seek) (n int) {
	for _, k := range seeks {
		n += len(k.sessions)
	}
	return n
}

func (l *Lobby) seekStatus(p *player) *Seek {
	k := p.seek
	if k == nil {
		return nil
	}
	return &Seek{Mode: k.mode, Clock: k.clock, Since: k.since, FillAt: k.since.Add(fillAfter), Waiting: countPeople(l.queue.seeks[k.wish])}
}

func (q *queue) survey() (all []Seeking) {
	for w, seeks := range q.seeks {
		all = append(all, Seeking{Mode: w.mode, Clock: w.clock, Waiting: countPeople(seeks)})
	}
	slices.SortFunc(all, func(a, b Seeking) int {
		return cmp.Or(b.Waiting-a.Waiting, int(a.Mode)-int(b.Mode), cmp.Compare(a.Clock.Base, b.Clock.Base), cmp.Compare(a.Clock.Increment, b.Clock.Increment))
	})
	return all[:min(len(all), maxListings)]
}
