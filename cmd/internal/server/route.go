package server

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tsuefa/cmd/internal/api"
	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// errand is what an SSH command asks of the lobby before a front end opens,
// such as "join KXQ7M". Its verb is empty if there is nothing.
type errand struct{ verb, line string }

// parseErrand reads "", "join CODE [SEAT]", "watch CODE" or "resume TOKEN".
func parseErrand(words []string) (e errand, ok bool) {
	if len(words) == 0 {
		return errand{}, true
	}
	e = errand{strings.ToLower(words[0]), strings.Join(words, " ")}
	return e, len(words) == 2 && slices.Contains([]string{"join", "watch", "resume"}, e.verb) || len(words) == 3 && e.verb == "join"
}

// command lets a person who names no seat in to watch at a full table. A bot is refused there.
func (e errand) command(via lobby.Via) string {
	if words := strings.Fields(e.line); e.verb == "join" && len(words) == 2 && via != lobby.ViaAPI {
		return "visit " + words[1]
	}
	return e.line
}

// route carries out an SSH command and returns its exit status.
func (s *session) route(line string) int {
	if len(line) > maxCommand {
		s.refused(errLongCommand.Code, s.conn.address)
		return s.fail(past(maxCommand, errLongCommand))
	}
	words, verb := strings.Fields(line), ""
	if len(words) > 0 {
		verb = strings.ToLower(words[0])
	}
	via := lobby.ViaScreens
	switch {
	case verb == "help" || verb == "--help" || verb == "-h":
		s.print(s.porter().Help() + "\n")
		return exitOK
	case verb == "record" && len(words) == 2:
		return s.aside(func(player *lobby.Session) error { return s.printRecord(player, words[1]) })
	case verb == "export" && len(words) == 1:
		return s.export((*lobby.Session).Export)
	case verb == "records" && len(words) <= 2:
		return s.export(func(player *lobby.Session) exported { return player.Records(strings.Join(words[1:], "")) })
	case verb == "admin" && len(words) == 2 && strings.EqualFold(words[1], "records"):
		return s.export((*lobby.Session).AllRecords)
	case verb == "inbox" && len(words) == 1:
		return s.aside(s.listInbox)
	case verb == "admin":
		return s.aside(func(player *lobby.Session) error { return s.administer(player, words) })
	case verb == "api":
		via, words = lobby.ViaAPI, words[1:]
	case verb == "text":
		via, words = lobby.ViaText, words[1:]
	}
	e, ok := parseErrand(words)
	switch {
	case !ok:
		s.complain(s.porter().Unknown())
		return exitUsage
	case via == lobby.ViaScreens && !s.terminal.PTY:
		s.complain(s.porter().NeedTerminal(e.line))
		return exitUsage
	case via == lobby.ViaScreens && strings.EqualFold(s.terminal.Term, "dumb"):
		via = lobby.ViaText
	}
	return s.play(via, e)
}

// play opens a front end, and stays until the visitor leaves.
func (s *session) play(via lobby.Via, e errand) int {
	var player *lobby.Session
	var err error = errInternal
	s.briefly(func() {
		player, err = s.enter(lobby.Visitor{Via: via, OneShot: e.verb == "watch" || e.verb == "resume"}, e)
	})
	if err != nil {
		if via == lobby.ViaAPI {
			api.Refuse(lines{s}, err)
		}
		s.fail(err)
		if e.verb != "" && !errors.Is(err, errFull) && !errors.Is(err, errAddressFull) {
			s.complain(s.wayOn(e, err))
		}
		return exitFailure
	}
	defer player.Close()
	switch via {
	case lobby.ViaScreens:
		err = tui.Run(s.ctx, player, s.terminal, s.Front())
	case lobby.ViaText:
		err = tui.RunText(s.ctx, player, s.terminal, s.Front())
	case lobby.ViaAPI:
		err = api.Serve(s.ctx, player, lines{s}, s.conn.forgive)
	}
	return s.end(player, err)
}

// end returns the status for a front end that has stopped. What the lobby or the
// front end itself had against going on, the front end has said.
func (s *session) end(player *lobby.Session, err error) int {
	refusal, refused := errors.AsType[*engine.Refusal](err)
	switch cause := context.Cause(s.ctx); {
	case errors.Is(cause, errFlood):
		return s.fail(cause)
	case player.Err() != nil:
	case err == nil || cause != nil || isHangUp(err):
		return exitOK
	case refused:
		s.refused(refusal.Code, s.conn.address)
	default:
		s.Log.Error("session failed", "error", err)
	}
	return exitFailure
}

// enter connects the visitor to the lobby and runs their errand. Past a limit on
// connections, that is how to learn whether a table is waiting for them.
func (s *session) enter(visitor lobby.Visitor, e errand) (*lobby.Session, error) {
	visitor.Key, visitor.User, visitor.Address = keyOf(s.client), s.client.User(), s.conn.address
	if !s.allow(visitor.Key, visitor.Address) { // struck off since the connection was made
		return nil, s.turnAway(errPrivate)
	}
	if s.further {
		if limit := s.door.again(s.conn); limit != nil {
			return nil, s.turnAway(limit)
		}
	}
	limit := s.door.admit(s.conn, false)
	if limit != nil && visitor.Key == "" && e.verb != "resume" {
		return nil, s.turnAway(limit)
	}
	player, err := s.connect(visitor)
	if err != nil {
		return nil, err
	}
	if e.verb != "" && (limit == nil || e.verb == "resume" || expected(player.Status())) {
		_, err = player.Do(e.command(visitor.Via))
		if o := player.Status().Obstacle; o != nil && o.Dispensable && visitor.Via != lobby.ViaAPI {
			err = nil // the front end asks whether to give that seat up
		}
	}
	if err == nil && limit != nil && (!expected(player.Status()) || s.door.admit(s.conn, true) != nil) {
		err = s.turnAway(limit)
	}
	if err != nil {
		player.Close()
		return nil, err
	}
	return player, nil
}

// expected reports whether somebody gets in even when the server is full.
func expected(status protocol.Status) bool {
	return status.Admin || status.Table != nil && status.Table.You != engine.NoSeat
}

func (s *session) turnAway(why *engine.Refusal) error {
	s.refused(why.Code, s.conn.address)
	return why
}

// fail reports an error to the visitor. One that is no refusal is the host's business.
func (s *session) fail(err error) int {
	if _, refused := errors.AsType[*engine.Refusal](err); !refused {
		s.Log.Error("session failed", "error", err)
	}
	s.complain(s.porter().Explain(err))
	return exitFailure
}

// wayOn leaves the user name guest out of a line that needs a key, as no key counts under it.
func (s *session) wayOn(e errand, err error) string {
	if errors.Is(err, &engine.Refusal{Code: "guest"}) {
		return tui.NewPorter(s.terminal, s.Front()).WayOn(e.line, err)
	}
	return s.porter().WayOn(e.line, err)
}

// porter keeps the user name guest in the lines that it suggests.
func (s *session) porter() tui.Porter {
	front := s.Front()
	if isGuest(s.client) {
		front.Host = guestUser + "@" + front.Host
	}
	return tui.NewPorter(s.terminal, front)
}
