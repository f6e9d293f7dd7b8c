package lobby

import (
	"slices"
	"strconv"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/notice"
)

var moderationCommands = []command{
	{"report NAME TEXT", plain((*Session).report)},
	{"admin [TEXT]", (*Session).administer},
}

// report keeps a complaint for the admins.
func (s *Session) report(args []string) error {
	l := s.lobby
	var around chat.Log
	l.update(func() { around = slices.Clone(s.chatAround()) })
	r, err := l.moderation.NewReport(s.player.named(), args[0], args[1], around)
	if err == nil {
		err = s.locked(s.player.mayTalk)
	}
	if err == nil {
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
		n := notice.OpenReports.About(strconv.FormatInt(open, 10))
		n.Number = open
		if l.work.Refusal(err) == nil && open > 0 {
			l.update(func() { s.tell(n) })
		}
	})
}
