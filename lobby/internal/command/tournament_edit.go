package command

import (
	"errors"
	"strings"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/world"
)

// setTitle sets a tournament's title, or removes it if there is no text. Once the tournament has
// ended, the title can only be removed.
func setTitle(w *world.World, s *world.Session, args []string) error {
	title, err := tournament.CleanTitle(optional(args, 1))
	if err != nil {
		return err
	}
	h, err := world.FindByCode(s, args[0], w.TournamentHeader)
	switch {
	case err != nil:
		return err
	case h.Organiser.ID != s.Player.ID && !s.IsAdmin():
		return refuse.NotOrganiser
	case title != "" && !h.State.Open():
		return refuse.TournamentOver
	}
	if err := checkMayTitle(s); err != nil && title != "" {
		return err
	}
	if err := s.TakeChatAllowance(); err != nil {
		return err
	}
	if h.Organiser.ID != s.Player.ID {
		logAct(w, newAct(w, s, strings.TrimSpace("title "+h.Code+" "+title)))
	}
	w.SetTitle(h, title)
	return nil
}

// checkMayTitle applies the host's --chat setting to anybody but an admin. Everybody reads a title, so it must not be
// a way to chat where the host has turned that off.
func checkMayTitle(s *world.Session) error {
	switch err := s.CheckChatPolicy(); {
	case err == nil || s.IsAdmin():
		return nil
	case errors.Is(err, refuse.ChatNew):
		return refuse.TitleNew
	}
	return refuse.TitleClosed
}

// reschedule moves a tournament's start. It is rate-limited, because it sends a message to every entrant.
func reschedule(w *world.World, s *world.Session, args []string) error {
	t, err := tournamentToRun(w, s, args[0])
	if err != nil {
		return err
	}
	c, err := t.Reschedule(args[1], w.Now.In(w.TimeZone))
	if err != nil {
		return err
	}
	return t.SaveUnlessRefused(c, s.TakePhoneAllowance())
}
