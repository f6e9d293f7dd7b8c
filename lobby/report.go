package lobby

import (
	"errors"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/words"
)

const keepClosedReports = 30 * 24 * time.Hour

// report keeps a complaint for the admins, with the chat around it.
func (s *Session) report(args []string) (err error) {
	l := s.lobby
	r := store.Report{At: time.Now(), Reporter: s.player.named()}
	if r.Text, err = chat.Clean(args[1]); err != nil {
		return err
	}
	l.update(func() {
		for _, line := range s.chatAround() {
			r.Chat = append(r.Chat, store.ChatLine{At: line.At, From: line.From, Text: line.Text})
			if words.Skeleton(line.From.Name) == words.Skeleton(args[0]) {
				r.Culprit = culpritOf(line.From, line.Origin) // who may have left by now
			}
		}
	})
	if !r.Address.IsValid() && r.Keys == nil {
		if found, err := l.findCulprit(args[0]); err == nil {
			r.Culprit = found
		} else if r.Subject.Name == "" {
			return err
		}
	}
	if l.config.KeepAddresses == 0 {
		r.Address = netip.Addr{}
	}
	if err = s.locked(s.player.mayTalk); err == nil {
		err = l.store.AddReport(&r)
	}
	if err != nil {
		return err
	}
	n := notice.Reported.About(r.Subject.Name)
	n.Number = r.ID
	l.update(func() {
		for other := range l.sessions {
			if other.readsReports() {
				other.tell(n)
			}
		}
	})
	return nil
}

func (s *Session) readsReports() bool { return s.isAdmin() && s.player.silencedBy() == nil }

// tellOpenReports greets an admin.
func (s *Session) tellOpenReports() {
	l := s.lobby
	if !s.readsReports() {
		return
	}
	l.later(func() {
		open, err := l.store.CountOpenReports()
		n := notice.OpenReports.About(number(open))
		n.Number = open
		if l.work.Refusal(err) == nil && open > 0 {
			l.update(func() { s.tell(n) })
		}
	})
}

// reportNumbered loads the report whose number an admin has typed.
func (l *Lobby) reportNumbered(word string) (store.Report, error) {
	id, _ := strconv.ParseInt(word, 10, 64)
	r, err := l.store.Report(id)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.UnknownID.About(word)
	}
	return r, err
}

func (s *Session) listReports(args []string) (Reply, error) {
	args, page, err := usage.CutPage("admin reports", args, 1, maxRows)
	if err != nil {
		return Reply{}, err
	}
	closed := strings.EqualFold(optional(args, 0), "closed")
	if len(args) > 0 && !closed && !strings.EqualFold(args[0], "open") {
		return Reply{}, refuse.BadOption.About(args[0])
	}
	shown := listing("id", "time", "from", "about", "text")
	reports, err := s.lobby.store.Reports(closed, page.Needed())
	for _, r := range reports {
		shown.add(number(r.ID), account.FormatTime(r.At), r.Reporter.Name, r.Subject.Name, r.Text)
	}
	return shown.turnTo(page), err
}

func (s *Session) listReport(args []string) (Reply, error) {
	r, err := s.lobby.reportNumbered(args[0])
	shown := listing("time", "from", "text")
	for _, line := range r.Chat {
		shown.add(account.FormatTime(line.At), line.From.Name, line.Text)
	}
	shown.add(account.FormatTime(r.At), r.Reporter.Name, "[reports "+r.Subject.Name+"] "+r.Text)
	return shown, err
}

func (s *Session) closeReport(args []string) error {
	r, err := s.lobby.reportNumbered(args[0])
	if err == nil {
		err = s.lobby.store.CloseReport(r.ID, time.Now())
	}
	if errors.Is(err, store.ErrNotFound) {
		return refuse.AlreadyClosed
	}
	return err
}

func (s *Session) eraseReport(args []string) error {
	id, _ := strconv.ParseInt(args[0], 10, 64)
	err := s.lobby.store.EraseReport(id)
	if errors.Is(err, store.ErrNotFound) {
		return refuse.UnknownID.About(args[0])
	}
	return err
}
