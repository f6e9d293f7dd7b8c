package lobby

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/words"
)

// adminActs change something, and are logged and kept.
var adminActs = []command{
	{"announce TEXT", plain((*Session).adminAnnounce)},
	{"kick NAME [REASON]", plain((*Session).adminKick)},
	{"mute NAME|ADDRESS|report=ID PERIOD REASON", plain(func(s *Session, args []string) error { return s.impose(store.Mute, args) })},
	{"ban NAME|ADDRESS|report=ID PERIOD REASON", plain(func(s *Session, args []string) error { return s.impose(store.Ban, args) })},
	{"lift ID", plain(func(s *Session, args []string) error { return s.lobby.sanctions.Lift(args[0]) })},
	{"rename NAME NEWNAME", plain((*Session).adminRename)},
	{"abort CODE", plain((*Session).adminAbort)},
	{"void CODE", plain((*Session).adminVoid)},
	{"voidall NAME", plain((*Session).adminVoidAll)},
	{"reset NAME [MODE]", plain((*Session).adminReset)},
	{"addkey NAME FINGERPRINT [replace]", plain((*Session).adminAddKey)},
	{"close ID", plain(func(s *Session, args []string) error { return s.lobby.moderation.CloseReport(args[0]) })},
	{"erase ID", plain(func(s *Session, args []string) error { return s.lobby.moderation.EraseReport(args[0]) })},
	{"reload", plain((*Session).adminReload)},
}

var adminListings = []command{
	{"who", (*Session).listWho},
	{"whois NAME|report=ID", fromDesk((*moderation.Desk).Whois)},
	{"shared [NAME|ADDRESS] [page=2]", fromDesk((*moderation.Desk).ListShared)},
	{"tables", (*Session).listTables},
	{"bans", fromDesk((*moderation.Desk).ListSanctions)},
	{"reports [STATE] [page=2]", fromDesk((*moderation.Desk).ListReports)},
	{"report ID", fromDesk((*moderation.Desk).ShowReport)},
	{"log [page=2]", fromDesk((*moderation.Desk).ListActs)},
}

// checkAdmin names the key, as an agent may have offered another before the admin's.
func (s *Session) checkAdmin() error {
	switch {
	case s.visitor.Key == "":
		return refuse.GuestNotAdmin
	case !s.isAdmin():
		return refuse.Explained(refuse.NotAdmin, s.visitor.Key)
	case s.player.silencedBy() != nil: // nearly every act and listing carries text
		return refuse.Silenced
	}
	return nil
}

func (s *Session) administer(args []string) (Reply, error) {
	if err := s.locked(s.checkAdmin); err != nil {
		return Reply{}, err
	}
	line, known := cmp.Or(optional(args, 0), "help"), newCommandSet(adminListings, adminActs)
	if strings.EqualFold(line, "help") {
		help := moderation.NewListing("command")
		for _, line := range known.usages {
			help.Add(line)
		}
		return listed(help, nil)
	}
	r, err := known.find("admin ", line)
	if err != nil {
		return Reply{}, err
	}
	act := store.Act{At: time.Now(), Admin: s.player.named(), Key: s.visitor.Key, Command: words.Clean(line)}
	if _, params, _ := strings.Cut(r.command.usage, " "); strings.HasPrefix(params, "NAME") {
		s.lobby.moderation.Aim(&act, r.args[0])
	}
	reply, err := r.command.run(s, r.args)
	if err == nil && reply.Columns == nil {
		s.lobby.moderation.Keep(act)
	}
	return reply, err
}

func (s *Session) adminAnnounce(args []string) error {
	l := s.lobby
	text, err := chat.Clean(args[0])
	if err != nil {
		return err
	}
	l.update(func() { l.sessions.tell(notice.Announcement.About(text)) })
	return nil
}

func (s *Session) adminKick(args []string) error {
	l := s.lobby
	reason, err := chat.Clean(cmp.Or(optional(args, 1), "-"))
	if err != nil {
		return err
	}
	who, err := l.accounts.Find(args[0])
	if err != nil {
		return err
	}
	return l.locked(func() error {
		if !l.connected(who.ID) {
			return refuse.Offline.About(who.Name)
		}
		for _, other := range l.players[who.ID].sessions {
			if other != s {
				other.end(refuse.Explained(refuse.Kicked, reason))
			}
		}
		return nil
	})
}

func (s *Session) adminRename(args []string) error {
	l := s.lobby
	who, err := l.accounts.Find(args[0])
	if err != nil {
		return err
	}
	a, err := l.accounts.Open(who.ID)
	if errors.Is(err, store.ErrNotFound) {
		return refuse.UnknownName.About(args[0])
	} else if err != nil {
		return err
	}
	defer a.Release()
	if err = l.rename(a, args[1]); err == nil {
		l.update(func() { l.players[a.ID].tell(notice.Renamed.About(a.Info().Name)) })
	}
	return err
}

func (s *Session) adminAbort(args []string) error {
	return s.guess(args[0], func(code string) error {
		m, err := s.lobby.matches.Open(code)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return s.lobby.withTable(code, func(*table) error { return refuse.NotStarted })
		case errors.Is(err, refuse.Storage):
			return s.lobby.abortDamaged(code)
		case err != nil:
			return err
		}
		defer m.Release()
		return m.Abort()
	})
}

// abortDamaged frees the players, and any tournament, of a match that cannot be loaded.
func (l *Lobby) abortDamaged(code string) error {
	ended, err := l.matches.AbortDamaged(code)
	if err != nil {
		return err
	}
	l.update(func() {
		for _, id := range ended.Players() {
			l.players[id].revise()
		}
		if v := l.venues[ended.Tournament]; v != nil {
			v.Report(code, tournament.Result{Result: ended.Result, At: ended.Ended})
		}
	})
	return nil
}

func (s *Session) adminReload([]string) error {
	reload := s.lobby.config.Reload
	if reload == nil {
		return nil
	}
	if err := reload(); err != nil {
		return refuse.Explained(refuse.NotReloaded, words.Clean(err.Error()))
	}
	return nil
}
