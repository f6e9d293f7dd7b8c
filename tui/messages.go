package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/outgoing"
	"tsuefa/tui/internal/plain"
	"tsuefa/tui/internal/ui"
)

// Messages are what the server tells a visitor outside the screens, in their language.
// The texts end without a newline.
type Messages struct {
	lang   *lang.Lang
	server ui.Server
}

// NewMessages returns the messages in the language of a client.
func NewMessages(t Terminal, o Options) Messages {
	if t.client().OnlyASCII() {
		return Messages{lang.English, o}
	}
	return Messages{lang.Choose(t.client().Locale(), o.Language), o}
}

// Dial returns the line that connects to the server.
func (m Messages) Dial() string { return m.server.Dial("", "") }

// Help lists the SSH commands.
func (m Messages) Help() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range [][2]string{
		{m.Dial(), "ssh.play"},
		{m.server.Command("join CODE"), "ssh.join"},
		{m.server.Command("watch CODE"), "ssh.watch"},
		{m.server.Command("resume TOKEN"), "ssh.resume"},
		{m.server.Dial("", "text"), "ssh.text"},
		{m.server.Dial("", "inbox"), "ssh.inbox"},
		{m.server.Dial("", "inbox follow"), "ssh.inbox_follow"},
		{m.server.Dial("", "record CODE"), "ssh.record"},
		{m.server.Dial("", "records [NAME]"), "ssh.records"},
		{m.server.Dial("", "export"), "ssh.export"},
		{m.server.Dial("-T", "api"), "ssh.api"},
		{m.server.Dial("", "admin"), "ssh.admin"},
		{m.server.Dial("", "help"), "ssh.help"},
	} {
		fmt.Fprintf(table, "  %s\t%s\n", row[0], m.lang.T(row[1]))
	}
	table.Flush()
	return m.lang.T("ssh.usage", "Commands", text.String())
}

// Language is the code of the messages'.
func (m Messages) Language() string { return m.lang.Code }

// Inbox returns a function that lists each match that waits for the player and each item that they have not seen.
// Each later call lists what is new. A line has its code first, and is in the language that the player has set.
func (m Messages) Inbox(s *lobby.Session) (next func() ([]string, error)) {
	reader := &plain.InboxReader{Session: s}
	return func() ([]string, error) {
		return reader.Next(lang.Choose(s.Status().Settings["language"], m.lang.Code))
	}
}

// OutgoingText words a message that leaves the server.
func OutgoingText(m protocol.Outgoing, o Options) string { return outgoing.Text(m, o, time.Now()) }

// NewKey says that the visitor's key has got a new account with that name, and how to link it.
func (m Messages) NewKey(name string) string { return m.server.NewKey(m.lang, name) }

// More names the command that gets a listing's next page.
func (m Messages) More(command string) string { return m.lang.T("lookup.more", "Command", command) }

// Unknown answers an SSH command that the server does not have.
func (m Messages) Unknown() string { return m.lang.T("ssh.unknown") + "\n\n" + m.Help() }

// NeedTerminal says what to type in place of a command that came without a terminal.
func (m Messages) NeedTerminal(command string) string {
	command = pasteable(command)
	return m.lang.T("ssh.need_terminal", "Screens", m.server.Command(command), "Text", m.server.Dial("", "text "+command))
}

// Explain puts a refusal into words. Any other error gets a general message,
// because its details are only for the server's host.
func (m Messages) Explain(err error) string { return m.server.Explain(m.lang, err) }

// WayOn says what to try after a command such as "join CODE" was refused.
func (m Messages) WayOn(command string, err error) string {
	menu := m.lang.T("ssh.menu", "Line", m.Dial())
	if words := strings.Fields(command); len(words) > 1 && errors.Is(err, &engine.Refusal{Code: "table_full"}) {
		ways := m.lang.T("ssh.watch_instead", "Line", m.server.Command("watch "+pasteable(words[1]))) + "\n" + menu
		if m.Explain(err) == m.lang.Error(err) { // else that has named the seat
			ways += "\n" + m.lang.T("form.your_seat")
		}
		return ways
	}
	if errors.Is(err, &engine.Refusal{Code: "already_seated"}) {
		return m.lang.T("way_back.match", "Line", m.Dial())
	}
	if errors.Is(err, &engine.Refusal{Code: "guest"}) {
		return m.lang.T("ssh.then_again", "Line", m.server.Command(pasteable(command))) + "\n" + menu
	}
	refusal, _ := errors.AsType[*engine.Refusal](err)
	if words := strings.Fields(command); len(words) > 1 && refusal != nil && slices.Contains(tournamentIsShut, refusal.Code) {
		return m.lang.T("tournament.line_watch") + "\n  " + m.server.Command("watch "+pasteable(words[1])) + "\n" + menu
	}
	return menu
}

// tournamentIsShut are the refusals after which its page can still be opened.
var tournamentIsShut = []string{"tournament_begun", "tournament_over", "tournament_full", "barred"}

// pasteable keeps what can be in a code or a token, as the line goes into a shell.
func pasteable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -_", r) {
			return r
		}
		return '?'
	}, text)
}
