package world

import (
	"slices"
	"strconv"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

const (
	fillAfter     = 5 * time.Second
	announceEvery = 10 * time.Second // at most, for one player
)

// Seek is one person, or a pair, waiting for a live match. It lasts as long as their connections, and so is not stored.
type Seek struct {
	pairing.Seek
	Code string // becomes the table's

	party       Party
	offeredFill bool // has been offered computer players
	clubWasTold bool // has waited long enough for the club's chat
}

func (w *World) seekOf(k *pairing.Seek) *Seek { return w.players[k.Players[0]].Seek }

// liveSeek returns the live seek with a code, or nil.
func (w *World) liveSeek(code string) *Seek {
	for _, waiting := range w.seeks {
		if k := w.seekOf(waiting); k.Code == code {
			return k
		}
	}
	return nil
}

// SeesLiveSeek reports whether a code is that of one of the session's LiveSeeks. It checks that the code is a seek's
// first, because making that list is slow.
func (s *Session) SeesLiveSeek(code string) bool {
	return s.world.liveSeek(code) != nil && slices.ContainsFunc(s.LiveSeeks(), func(o offer.Shown) bool { return o.Code == code })
}

// StartSeek has a party wait for a live match. They leave their tables and queues for it.
func (w *World) StartSeek(party Party, r terms.Request) *Seek {
	k := &Seek{Seek: pairing.Seek{Mode: r.Mode, Clock: r.Clock, AnyClock: r.AnyClock, Since: w.Now}, Code: w.NewCode(), party: party}
	for _, s := range party {
		p := s.Player
		p.StopSeeking()
		for _, t := range p.queues() {
			t.LeaveQueue(p.ID)
		}
		p.FreeLiveSeat()
		s.LeaveTable()
		k.Players = append(k.Players, p.ID)
		k.Points += p.PairingPoints(r.Mode) / len(party)
	}
	for _, s := range party {
		w.Change(s.Player)
		s.Player.Seek = k
	}
	k.refreshPreferences()
	w.seeks = append(w.seeks, &k.Seek)
	w.seeksChanged(k)
	w.seekTimer.SetBy(w.Uptime.Add(time.Second))
	return k
}

// preferences returns a seek with only the fields that say whom the party will meet, and how long it has to wait.
func (party Party) preferences() (k pairing.Seek) {
	for _, s := range party {
		w, p := s.world, s.Player
		k.Players = append(k.Players, p.ID)
		k.Avoids = slices.Concat(k.Avoids, p.Blocked(), w.Conduct.AbortedAgainst(p.ID, w.Now))
		k.Wait = max(k.Wait, w.Conduct.Wait(p.ID, w.Now))
		k.Bot = k.Bot || s.IsBot()
		k.RefusesBots = k.RefusesBots || !s.IsBot() && !pairing.MeetsBots(p.Settings)
	}
	k.RefusesBots = k.RefusesBots && !k.Bot // whoever has a bot for a partner has agreed to meet bots
	return k
}

// refreshPreferences brings a seek up to date with its players.
func (k *Seek) refreshPreferences() {
	w, now := k.party[0].world, k.party.preferences()
	changed := (k.Wait > 0) != (now.Wait > 0) || k.Bot != now.Bot || k.RefusesBots != now.RefusesBots || !slices.Equal(k.Avoids, now.Avoids)
	undo.Save(w.Undo, k)
	k.Avoids, k.Wait, k.Bot, k.RefusesBots = now.Avoids, now.Wait, now.Bot, now.RefusesBots
	if changed {
		w.seeksChanged(k)
	}
}

// InMinutes rounds a wait up to whole minutes, for telling a player of it.
func InMinutes(d time.Duration) string { return strconv.Itoa(int((d + time.Minute - 1) / time.Minute)) }

// seeksChanged is called when a seek is added, changed or removed. It redraws those who seek the same terms, because
// they are shown how many are waiting.
func (w *World) seeksChanged(k *Seek) {
	for _, other := range pairing.Alike(&k.Seek, w.seeks) {
		for _, id := range other.Players {
			for _, s := range w.players[id].Sessions {
				w.show(s)
			}
		}
	}
	w.versions.seeks++
	w.changed.room = true
}

func (k *Seek) offer() offer.Shown {
	from := k.party[0].Player
	return offer.Shown{Offer: offer.Offer{Code: k.Code, Kind: offer.Seek, From: from.ID, Live: true, Created: k.Since}, View: protocol.Offer{
		Code: k.Code, From: from.Name, Rating: show.Rating(&from.Account, k.Mode), Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock,
		Rated: from.ID.HasAccount(), Free: k.Mode.Seats().Len() - len(k.Players), Since: k.Since,
	}}
}

// LiveSeeks lists others' seeks, apart from those of people whom the player would not be paired with.
func (s *Session) LiveSeeks() (seeks []offer.Shown) {
	w, own := s.world, Party{s}.preferences()
	for _, k := range w.seeks {
		if !own.ConflictsWith(k) && !slices.Contains(k.Players, s.Player.ID) && len(seeks) < MaxListings && !s.Player.Silence().HoldsBack(k.Since) {
			seeks = append(seeks, w.seekOf(k).offer())
		}
	}
	return seeks
}

// Announce tells the lobby that somebody wants a game. In a small lobby it also tells those who are playing the
// computer or a daily match. If the party has to wait after aborts, it only tells them that.
func (k *Seek) Announce() {
	w, from := k.party[0].world, k.party[0].Player
	switch {
	case k.Wait > 0:
		k.notify(notice.PairingWait.About(InMinutes(k.Wait)))
		return
	case !k.party[0].takeAllowance(w.allowances.announcements, 0):
		return
	}
	n := notice.Seeking.About(k.Mode.String()).On(k.Code)
	n.From, n.Offer = from.Name, new(k.offer().View)
	for s := range w.lobbyFollowers() {
		t := s.Table
		free := t == nil || s.Seated && s.Via != ViaAPI && t.Running() && (t.Solo() || t.Daily())
		unwanted := s.listener().Ignores(from.ID, from.Arrival, w.Now) || k.Bot && Party{s}.preferences().RefusesBots
		blocked := slices.ContainsFunc(k.Players, func(id person.ID) bool { return w.BlockBetween(id, s.Player.ID) })
		if free && s.Player.Seek != k && !unwanted && !blocked && s.Player.SilencedAt() == nil {
			w.post(s, protocol.News{Notice: &n})
		}
	}
}

func (k *Seek) notify(n protocol.Notice) {
	for _, s := range k.party {
		s.Notify(n)
	}
}

func (w *World) removeSeek(k *Seek) {
	w.seeks = lists.Without(w.seeks, &k.Seek)
	for _, s := range k.party {
		w.Change(s.Player)
		s.Player.Seek = nil
	}
	w.seeksChanged(k)
}

// StopSeeking ends the player's wait, and their partner's with it.
func (p *Player) StopSeeking() {
	k := p.Seek
	if k == nil {
		return
	}
	p.world.removeSeek(k)
	for _, s := range k.party {
		if s.Player != p {
			s.Notify(notice.SeekEnded)
		}
	}
}

// endSeeks ends the seeks of those who sit at a live table. Somebody who only plays the computer keeps their seek.
func (t *Table) endSeeks() {
	for seat := range t.People().All() {
		if p := t.world.players[t.Chairs[seat].Player]; p != nil && !t.Solo() {
			p.StopSeeking()
		}
	}
}

// PassOnSeek hands the session's seek to a newer session of its player. If there is none, the seek ends.
func (s *Session) PassOnSeek() {
	k := s.Player.Seek
	if k == nil || !slices.Contains(k.party, s) {
		return
	}
	newerSessions := s.newerSessions()
	if len(newerSessions) == 0 {
		s.Player.StopSeeking()
		return
	}
	undo.Save(s.world.Undo, k)
	k.party = slices.Clone(k.party)
	k.party[slices.Index(k.party, s)] = newerSessions[0]
}

// newerSessions lists the player's newer connections that are in the lobby, or play the computer. This session's
// connection may have died unnoticed, so they are seated too when its seek is paired.
func (s *Session) newerSessions() []*Session {
	return lists.Filter(s.Player.Sessions[slices.Index(s.Player.Sessions, s)+1:], func(other *Session) bool {
		onlyListens := other.Via == ViaAPI && !s.IsBot()
		return !onlyListens && !other.OneShot && (other.Table == nil || other.Seated && !other.Table.Daily())
	})
}

func (p *Player) shownSeek() *protocol.Seek {
	k := p.Seek
	if k == nil {
		return nil
	}
	wouldMeet := func(other *pairing.Seek) bool { return other == &k.Seek || !k.ConflictsWith(other) }
	waiting := pairing.Headcount(lists.Filter(pairing.Alike(&k.Seek, p.world.seeks), wouldMeet))
	return &protocol.Seek{
		Code: k.Code, Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock, Since: k.Since, FillAt: k.Since.Add(fillAfter),
		Waiting: waiting, Others: waiting - pairing.Headcount([]*pairing.Seek{&k.Seek}),
	}
}
