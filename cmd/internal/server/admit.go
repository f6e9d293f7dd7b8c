package server

import (
	"context"
	"errors"

	"tsuefa/cmd/internal/api"
	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
)

// enter connects the visitor to the lobby and runs their entry command. It may do so
// even when a limit on connections is reached, because a player who has a seat is
// let in anyway, and only the lobby knows who has one.
func (s *session) enter() error {
	visitor, e := s.request.visitor, s.request.entry
	visitor.Key, visitor.User, visitor.Address, visitor.Probe = keyOf(s.client), s.client.User(), s.conn.address, s.conn.probe
	visitor.Language = s.messages().Language()
	if !s.allow(visitor.Key, visitor.Address) { // struck off since the connection was made
		return s.turnAway(errPrivate)
	}
	if s.further {
		if limit := s.door.again(s.conn); limit != nil {
			return s.turnAway(limit)
		}
	}
	limit := s.door.admit(s.conn, false)
	if limit != nil && visitor.Key == "" && e.verb != "resume" {
		return s.turnAway(limit)
	}
	if limit != nil && !s.community.Load().Admins.Has(visitor.Key) { // a new key has no seat, so it is about to be turned away
		visitor.NoNewAccount = true
	}
	player, err := s.connect(visitor)
	if err != nil {
		return err
	}
	context.AfterFunc(s.ctx, player.StopWork)
	if e.verb != "" && (limit == nil || e.verb == "resume" || expected(player.Status())) {
		_, err = player.Do(e.command(visitor.Via))
	}
	if err == nil && limit != nil && (!expected(player.Status()) || s.door.admit(s.conn, true) != nil) {
		err = s.turnAway(limit)
	}
	if err != nil {
		s.tellOfNewKey(player)
		player.Close()
		return err
	}
	s.player = player
	return nil
}

// tellOfNewKey passes on that notice where no front end opens, because it comes only once.
func (s *session) tellOfNewKey(player *lobby.Session) {
	for _, news := range player.News() {
		if n := news.Notice; n != nil && n.Code == "new_key" {
			s.complain(s.messages().NewKey(n.Detail) + "\n")
		}
	}
}

// expected reports whether somebody gets in even when the server is full.
func expected(status protocol.Status) bool {
	return status.Admin || status.Table != nil && status.Table.You != engine.NoSeat
}

func (s *session) turnAway(why *engine.Refusal) error {
	s.refused(why.Code, s.conn.address)
	return why
}

// enteringAtOnce is enough for their writes to share a sync of the disk.
const enteringAtOnce = 32

// connect is how a crowd is let in after a restart: a few visitors at a time. A player's
// clock runs once they are in, so their first frame must not queue behind thousands of others.
// When 10,000 return at once, a clock runs for under 0.2 s before its board is shown, and for 3.5 s without this.
func (s *Server) connect(v lobby.Visitor) (*lobby.Session, error) {
	s.entering <- struct{}{}
	defer func() { <-s.entering }()
	return s.Lobby.Connect(v)
}

// refuseEntry says why the visitor was not let in, and what they could try.
func (s *session) refuseEntry(why error) {
	if s.request.visitor.Via == lobby.ViaAPI {
		api.Refuse(lines{s}, why)
	}
	s.fail(why)
	if e := s.request.entry; e.verb != "" && !errors.Is(why, errFull) && !errors.Is(why, errAddressFull) {
		s.complain(s.wayOn(e, why))
	}
}

// wayOn says what to try after a refused command. If the command needs a key, the
// suggestion leaves out guest@, because keys are ignored under that user name.
func (s *session) wayOn(e entryCommand, err error) string {
	if errors.Is(err, errGuest) {
		return tui.NewMessages(s.terminal, s.Front()).WayOn(e.line, err)
	}
	return s.messages().WayOn(e.line, err)
}
