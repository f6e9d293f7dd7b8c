package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/plain"
	"tsuefa/tui/internal/ui"
)

// Porter words what a visitor is told outside the screens, in their language.
// Its texts end without a newline.
type Porter struct {
	lang   *lang.Lang
	server ui.Server
}

// NewPorter returns the porter for a client.
func NewPorter(t Terminal, o Options) Porter {
	if t.client().Glyphs() == draw.ASCII {
		return Porter{lang.English, o}
	}
	return Porter{lang.Choose(t.client().Locale(), o.Language), o}
}

// Dial returns the line that connects to the server.
func (p Porter) Dial() string { return p.server.Dial("", "") }

// Help lists the SSH commands.
func (p Porter) Help() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range [][2]string{
		{p.Dial(), "porter.play"},
		{p.server.Command("join CODE"), "porter.join"},
		{p.server.Command("watch CODE"), "porter.watch"},
		{p.server.Command("resume TOKEN"), "porter.resume"},
		{p.server.Dial("", "text"), "porter.text"},
		{p.server.Dial("", "inbox"), "porter.inbox"},
		{p.server.Dial("", "record CODE"), "porter.record"},
		{p.server.Dial("", "records [NAME]"), "porter.records"},
		{p.server.Dial("", "export"), "porter.export"},
		{p.server.Dial("-T", "api"), "porter.api"},
		{p.server.Dial("", "admin"), "porter.admin"},
		{p.server.Dial("", "help"), "porter.help"},
	} {
		fmt.Fprintf(table, "  %s\t%s\n", row[0], p.lang.T(row[1]))
	}
	table.Flush()
	return p.lang.T("porter.usage", "Commands", text.String())
}

// Inbox has a line, with its code first, for each match that waits for the player
// and each item that they have not seen. It is in the language that they have set.
func (p Porter) Inbox(s *lobby.Session) ([]string, error) {
	return plain.Waiting(lang.Choose(s.Status().Settings["language"], p.lang.Code), s)
}

// More names the command that gets a listing's next page.
func (p Porter) More(command string) string { return p.lang.T("lookup.more", "Command", command) }

// Unknown answers an SSH command that the server does not have.
func (p Porter) Unknown() string { return p.lang.T("porter.unknown") + "\n\n" + p.Help() }

// NeedTerminal says what to type in place of a command that came without a terminal.
func (p Porter) NeedTerminal(command string) string {
	command = pasteable(command)
	return p.lang.T("porter.need_terminal", "Screens", p.server.Command(command), "Text", p.server.Dial("", "text "+command))
}

// Explain words a refusal. Any other error is the host's affair, and is not spelled out.
func (p Porter) Explain(err error) string { return p.server.Explain(p.lang, err) }

// WayOn says what to try after a command such as "join CODE" was refused.
func (p Porter) WayOn(command string, err error) string {
	menu := p.lang.T("porter.menu", "Line", p.Dial())
	if words := strings.Fields(command); len(words) > 1 && errors.Is(err, &engine.Refusal{Code: "table_full"}) {
		ways := p.lang.T("porter.watch_instead", "Line", p.server.Command("watch "+pasteable(words[1]))) + "\n" + menu
		if p.Explain(err) == p.lang.Error(err) { // else that has named the seat
			ways += "\n" + p.lang.T("form.your_seat")
		}
		return ways
	}
	if errors.Is(err, &engine.Refusal{Code: "already_seated"}) {
		return p.lang.T("way_back.match", "Line", p.Dial())
	}
	if errors.Is(err, &engine.Refusal{Code: "guest"}) {
		return p.lang.T("porter.then_again", "Line", p.server.Command(pasteable(command))) + "\n" + menu
	}
	refusal, _ := errors.AsType[*engine.Refusal](err)
	if words := strings.Fields(command); len(words) > 1 && refusal != nil && slices.Contains(tournamentIsShut, refusal.Code) {
		return p.lang.T("tournament.line_watch") + "\n  " + p.server.Command("watch "+pasteable(words[1])) + "\n" + menu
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
