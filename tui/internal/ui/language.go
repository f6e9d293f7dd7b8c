package ui

import (
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
)

// GuessLanguage returns the language for a player who has set none. It is asked once, as the session
// begins, so that the table of an invitation counts, and those that the player visits later do not.
func GuessLanguage(s *lobby.Session, locale string, server Server) *lang.Lang {
	var invited string
	if t := s.Status().Table; t != nil {
		invited = t.Language
	} else if page := s.TournamentPage(); page != nil {
		invited = page.Language
	}
	return lang.Choose(locale, invited, server.Language)
}
