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

// entryCommand is the part of an SSH command that the lobby runs before a front
// end opens, such as "join KXQ7M". Its verb is empty if there is none.
type entryCommand struct{ verb, line string }

// parseEntryCommand reads "", "join CODE [SEAT]", "watch CODE" or "resume TOKEN".
func parseEntryCommand(words []string) (e entryCommand, ok bool) {
	if len(words) == 0 {
		return entryCommand{}, true
	}
	e = entryCommand{strings.ToLower(words[0]), strings.Join(words, " ")}
	return e, len(words) == 2 && slices.Contains([]string{"join", "watch", "resume"}, e.verb) || len(words) == 3 && e.verb == "join"
}

// command returns the line for the lobby. For a person, "join CODE" becomes "visit
// CODE", which watches if the table is full. A bot is refused at a full table.
func (e entryCommand) command(via lobby.Via) string {
	if words := strings.Fields(e.line); e.verb == "join" && len(words) == 2 && via != lobby.ViaAPI {
		return "visit " + words[1]
	}
	return e.line
}

// route carries out an SSH command and returns its exit status.
func (s *session) route(line string) int {
	if len(line) > maxCommand {
		s.refused(errLongCommand.Code, s.conn.address)
		return s.fail(overLimit(maxCommand, errLongCommand))
	}
	words, verb := strings.Fields(line), ""
	if len(words) > 0 {
		verb = strings.ToLower(words[0])
	}
	via := lobby.ViaScreens
	switch {
	case verb == "help" || verb == "--help" || verb == "-h":
		s.print(s.messages().Help() + "\n")
		return exitOK
	case verb == "record" && len(words) == 2:
		return s.runOneShot(func(player *lobby.Session) error { return s.printRecord(player, words[1]) })
	case verb == "export" && len(words) == 1:
		return s.export((*lobby.Session).Export)
	case verb == "records" && len(words) <= 2:
		return s.export(func(player *lobby.Session) exported { return player.Records(strings.Join(words[1:], "")) })
	case verb == "admin" && len(words) == 2 && strings.EqualFold(words[1], "records"):
		return s.export((*lobby.Session).AllRecords)
	case verb == "inbox" && (len(words) == 1 || len(words) == 2 && strings.EqualFold(words[1], "follow")):
		return s.printInbox(len(words) == 2)
	case verb == "admin":
		return s.runOneShot(func(player *lobby.Session) error { return s.administer(player, words) })
	case verb == "api":
		via, words = lobby.ViaAPI, words[1:]
	case verb == "text":
		via, words = lobby.ViaText, words[1:]
	}
	e, ok := parseEntryCommand(words)
	switch {
	case !ok:
		s.complain(s.messages().Unknown())
		return exitUsage
	case via == lobby.ViaScreens && !s.terminal.PTY:
		s.complain(s.messages().NeedTerminal(e.line))
		return exitUsage
	case via == lobby.ViaScreens && strings.EqualFold(s.terminal.Term, "dumb"):
		via = lobby.ViaText
	}
	return s.play(via, e)
}

// play opens a front end, and stays until the visitor leaves.
func (s *session) play(via lobby.Via, e entryCommand) int {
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
		err = api.Serve(s.ctx, player, lines{s}, s.conn.refundInput)
	}
	return s.end(player, via, err)
}

// end returns the status for a front end that has stopped. What the lobby or the
// front end itself had against going on, the front end has said.
func (s *session) end(player *lobby.Session, via lobby.Via, err error) int {
	refusal, refused := errors.AsType[*engine.Refusal](err)
	switch cause := context.Cause(s.ctx); {
	case errors.Is(cause, errFlood), errors.Is(cause, errPrivate):
		if via != lobby.ViaScreens {
			return s.fail(cause)
		}
		s.print(s.messages().Explain(cause) + "\n") // on standard error it might overtake the clearing of the screen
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

// enter connects the visitor to the lobby and runs their entry command. It may do so
// even when a limit on connections is reached, because a player who has a seat is
// let in anyway, and only the lobby knows who has one.
func (s *session) enter(visitor lobby.Visitor, e entryCommand) (*lobby.Session, error) {
	visitor.Key, visitor.User, visitor.Address, visitor.Probe = keyOf(s.client), s.client.User(), s.conn.address, s.conn.probe
	visitor.Language = s.messages().Language()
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
	if limit != nil && !s.community.Load().Admins.Has(visitor.Key) { // a new key has no seat, so it is about to be turned away
		visitor.NoNewAccount = true
	}
	player, err := s.connect(visitor)
	if err != nil {
		return nil, err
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
		return nil, err
	}
	return player, nil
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

// fail reports an error to the visitor. One that is no refusal is the host's business.
func (s *session) fail(err error) int {
	if _, refused := errors.AsType[*engine.Refusal](err); !refused {
		s.Log.Error("session failed", "error", err)
	}
	s.complain(s.messages().Explain(err))
	return exitFailure
}

// wayOn says what to try after a refused command. If the command needs a key, the
// suggestion leaves out guest@, because keys are ignored under that user name.
func (s *session) wayOn(e entryCommand, err error) string {
	if errors.Is(err, errGuest) {
		return tui.NewMessages(s.terminal, s.Front()).WayOn(e.line, err)
	}
	return s.messages().WayOn(e.line, err)
}

// messages returns the texts for this client. If it connected as guest@, so do the
// command lines that they suggest.
func (s *session) messages() tui.Messages {
	front := s.Front()
	if isGuest(s.client) {
		front.Host = guestUser + "@" + front.Host
	}
	return tui.NewMessages(s.terminal, front)
}
