package server

import (
	"slices"
	"strings"

	"tsuefa/lobby"
)

// request is what a session's SSH command asks for.
type request struct {
	visitor lobby.Visitor // how to come into the lobby; admission adds who it is
	entry   entryCommand
	serve   func()
}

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

// parseCommand sets the session's request. It reports false if it has answered the command itself.
func (s *session) parseCommand() bool {
	if len(s.command) > maxCommand {
		s.fail(s.turnAway(overLimit(maxCommand, errLongCommand)))
		return false
	}
	words, verb := s.Command(), ""
	if len(words) > 0 {
		verb = strings.ToLower(words[0])
	}
	switch {
	case verb == "help" || verb == "--help" || verb == "-h":
		s.print(s.messages().Help() + "\n")
		return false
	case verb == "record" && len(words) == 2:
		s.request = s.oneShot(lobby.ViaText, func() error { return s.printRecord(words[1]) })
	case verb == "export" && len(words) == 1:
		s.request = s.export((*lobby.Session).Export)
	case verb == "records" && len(words) <= 2:
		s.request = s.export(func(player *lobby.Session) exported { return player.Records(strings.Join(words[1:], "")) })
	case verb == "admin" && len(words) == 2 && strings.EqualFold(words[1], "records"):
		s.request = s.export((*lobby.Session).AllRecords)
	case verb == "inbox" && (len(words) == 1 || len(words) == 2 && strings.EqualFold(words[1], "follow")):
		s.request = s.oneShot(lobby.ViaInbox, func() error { return s.printInbox(len(words) == 2) })
	case verb == "admin":
		s.request = s.oneShot(lobby.ViaText, func() error { return s.administer(words) })
	case verb == "api":
		return s.chooseFrontEnd(lobby.ViaAPI, words[1:])
	case verb == "text":
		return s.chooseFrontEnd(lobby.ViaText, words[1:])
	default:
		return s.chooseFrontEnd(lobby.ViaScreens, words)
	}
	return true
}

// chooseFrontEnd is parseCommand for a visitor who comes to play. The words are their entry command.
func (s *session) chooseFrontEnd(via lobby.Via, words []string) bool {
	entry, ok := parseEntryCommand(words)
	switch {
	case !ok:
		s.complain(s.messages().Unknown())
		s.status = exitUsage
		return false
	case via == lobby.ViaScreens && !s.terminal.PTY:
		s.complain(s.messages().NeedTerminal(entry.line))
		s.status = exitUsage
		return false
	case via == lobby.ViaScreens && strings.EqualFold(s.terminal.Term, "dumb"):
		via = lobby.ViaText
	}
	visitor := lobby.Visitor{Via: via, OneShot: entry.verb == "watch" || entry.verb == "resume"}
	s.request = request{visitor, entry, s.play}
	return true
}
