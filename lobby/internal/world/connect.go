package world

import (
	"slices"
	"strconv"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/words"
)

// connect makes a visitor's session. If their account has a live seat in a match with people, the session goes back
// to it at once. connect writes to the store only to create the account of a new key.
func (w *World) connect(c *Connection, v Visitor, mayCreateAccount bool) error {
	w.ReconcileAfter(0)
	s := &Session{Visitor: v, world: w, connection: c, number: w.nextNumber(), connectedAt: w.Now}
	c.session = s
	id := w.Store.Key(v.Key).Account
	if err := s.checkSanction(account.Ban, id); err != nil {
		return err
	}
	var address string
	if w.KeepAddresses && v.Address.IsValid() {
		address = v.Address.String()
	}
	var p *Player
	switch now := w.Now; {
	case id != 0:
		p = w.Player(id)
		w.AfterCommit(func() { // in the next batch, so that the first screen does not wait for the disk
			w.Post(func() error { w.Store.SaveVisit(id, address, now); return nil })
		})
	case v.Key != "" && mayCreateAccount && s.takeAccountAllowance():
		p = w.Player(w.Store.CreateAccount(v.Key, w.freeName(v.User), address, now))
	default:
		p = w.newGuest(v.User)
	}
	if w.Store.Failed() {
		return nil // the loop reports it
	}
	undo.Put(w.Undo, w.sessions, s, struct{}{})
	s.Listen(v.Via == ViaText || v.Via == ViaAPI)
	s.Become(p)
	switch newKey := v.Key != "" && id == 0 && !v.NoNewAccount; {
	case newKey && p.ID.Guest():
		s.Notify(notice.NoAccount)
	case newKey && p.Name != words.Clean(v.User): // the name may be held by the visitor's own account, which another key opens
		s.Notify(notice.NewKey.About(p.Name))
	}
	if !v.OneShot {
		s.ReturnToOwnPlace()
		if v.Via == ViaAPI { // a bot waits for its view, and has no home screen to choose from
			s.ReturnToSoloMatch()
		}
		s.greet()
	}
	return nil
}

// Become makes the session one of a player's connections, in place of whoever it was before.
func (s *Session) Become(p *Player) {
	w := s.world
	if p == s.Player {
		return
	}
	if s.Player != nil {
		s.leavePlayer()
	}
	w.LoadLiveTables(p)
	w.Change(s)
	w.Change(p)
	if p.ID.Guest() && p.Arrival.Number == 0 {
		p.Arrival = conduct.Arrival{Network: s.Network(), Number: s.number}
	}
	s.Player, p.Sessions, p.Origin, p.user = p, append(p.Sessions, s), s.Origin(), s.User
	s.lockedOutThroughMatch = w.Store.Key(s.Key).LockedOutThroughMatch
	p.noteOnline()
}

// ReturnToOwnPlace leads the session to its player's live seat, or to the table that has waited for them since a
// restart. It also follows the live tournament that they play in. It does not resume a match against the computer.
func (s *Session) ReturnToOwnPlace() {
	p := s.Player
	awaiting := slices.IndexFunc(p.tables, func(t *Table) bool { return t.keepsPlaceFor(p.ID) && (t.awaits(p.ID) || p.ID.Guest()) })
	switch t := p.Table(); {
	case t != nil && !t.MayAdjourn() && !s.LockedOutOf(t):
		s.GoTo(t, true)
	case t == nil && awaiting >= 0:
		s.GoTo(p.tables[awaiting], false)
	}
	s.followOwnTournament()
}

// greet tells a new session what it has missed: a key that an admin has added, the offer of messages to a phone, and
// for an admin the server's problems and open reports.
func (s *Session) greet() {
	w := s.world
	if key := w.Store.Key(s.Key); key.Unannounced != "" {
		s.Notify(notice.KeyAdded.About(key.Unannounced))
		key.Unannounced = ""
		w.Separately(func() { w.Store.SaveKey(key) })
	}
	s.Player.offerPhone()
	s.tellProblems()
	if !s.readsReports() {
		return
	}
	if open := w.Store.CountOpenReports(); open > 0 {
		n := notice.OpenReports.About(strconv.FormatInt(open, 10))
		n.Number = open
		s.Notify(n)
	}
}

// readsReports reports whether the session is an admin's, and that admin is not playing a live two on two.
func (s *Session) readsReports() bool { return s.IsAdmin() && s.Player.SilencedAt() == nil }

// End takes the session out of the lobby, and tells its front end why. It writes nothing.
func (s *Session) End(why error) {
	w := s.world
	w.Change(s)
	s.leavePlayer()
	s.Listen(false)
	undo.Delete(w.Undo, w.sessions, s)
	s.ended = why
}

// leavePlayer takes the session from its table, and from its player's connections.
func (s *Session) leavePlayer() {
	w, p, wasOnline := s.world, s.Player, s.Player.Online()
	s.PassOnSeek()
	s.Follow(nil)
	s.LeaveTable()
	w.Change(p)
	p.Sessions = lists.Without(p.Sessions, s)
	p.noteOnline()
	if len(p.Sessions) == 0 || wasOnline && !p.Online() {
		w.NewTimer(func() error { w.EndLiveOffers(p.ID); return nil }).SetNow() // a timer retries until the disk has room
	}
	for _, t := range p.tables {
		w.Change(t) // so that it is unloaded if nobody uses it now
	}
}
