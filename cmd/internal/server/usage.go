package server

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"

	"tsuefa/engine"
)

// Dial returns the command line that connects to a server.
func Dial(host string, port int, options ...string) string {
	words := append([]string{"ssh"}, options...)
	if port != 22 {
		words = append(words, "-p", fmt.Sprint(port))
	}
	return strings.Join(append(words, host), " ")
}

func (s *session) dial(options ...string) string {
	host := s.Front.Host
	if isGuest(s.client) {
		host = guestUser + "@" + host
	}
	return Dial(host, s.Front.Port, options...)
}

func (s *session) usage() string {
	var text strings.Builder
	text.WriteString("Tsu-e-fa: a board game of rock, paper, scissors and bluff, for two to four.\n\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range [][2]string{
		{s.dial(), "play"},
		{s.dial("-t") + " join CODE", "sit down at a table"},
		{s.dial("-t") + " watch CODE", "watch a match"},
		{s.dial("-t") + " resume TOKEN", "return to a guest's seat"},
		{s.dial() + " text", "play in plain text"},
		{s.dial() + " record CODE", "print a finished match"},
		{s.dial("-T") + " api", "play as a bot, in JSON"},
		{s.dial() + " admin", "keep order (admins only)"},
		{s.dial() + " help", "print this"},
	} {
		fmt.Fprintf(table, "  %s\t%s\n", row[0], row[1])
	}
	table.Flush()
	text.WriteString("\nYour SSH key is your account. The user name guest plays without it.\n")
	return text.String()
}

// needTerminal says what to type instead of a command without a terminal.
func (s *session) needTerminal(e errand) string {
	rest := strings.TrimRight(" "+harmless(e.line), " ")
	return fmt.Sprintf("The game's screens need a terminal. Add -t:\n  %s%s\nOr play in plain text:\n  %s text%s", s.dial("-t"), rest, s.dial(), rest)
}

// wayOn says what to do after an errand was refused.
func (s *session) wayOn(e errand, err error) string {
	menu := "To open the menu:\n  " + s.dial()
	var refusal *engine.Refusal
	if words := strings.Fields(e.line); e.verb == "join" && errors.As(err, &refusal) && refusal.Code == "table_full" {
		return fmt.Sprintf("To watch instead:\n  %s watch %s\n%s", s.dial("-t"), harmless(words[1]), menu)
	}
	return menu
}

// harmless keeps what can be in a code or a token.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -_", r) {
			return r
		}
		return '?'
	}, text)
}

func sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
