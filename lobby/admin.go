package lobby

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/words"
)

var moderationCommands = []command{
	{"report NAME TEXT", plain((*Session).report)},
	{"admin [TEXT]", (*Session).administer},
}

// adminActs change something, and are logged and kept.
var adminActs = []command{
	{"announce TEXT", plain((*Session).adminAnnounce)},
	{"kick NAME [REASON]", plain((*Session).adminKick)},
	{"mute NAME|ADDRESS|report=ID PERIOD REASON", plain((*Session).adminMute)},
	{"ban NAME|ADDRESS|report=ID PERIOD REASON", plain((*Session).adminBan)},
	{"lift ID", plain((*Session).adminLift)},
	{"rename NAME NEWNAME", plain((*Session).adminRename)},
	{"abort CODE", plain((*Session).adminAbort)},
	{"void CODE", plain((*Session).adminVoid)},
	{"voidall NAME", plain((*Session).adminVoidAll)},
	{"reset NAME [MODE]", plain((*Session).adminReset)},
	{"addkey NAME FINGERPRINT [replace]", plain((*Session).adminAddKey)},
	{"close ID", plain((*Session).closeReport)},
	{"erase ID", plain((*Session).eraseReport)},
	{"reload", plain((*Session).adminReload)},
}

var adminListings = []command{
	{"who", (*Session).listWho},
	{"whois NAME|report=ID", (*Session).listWhois},
	{"shared [NAME|ADDRESS] [page=2]", (*Session).listShared},
	{"tables", (*Session).listTables},
	{"bans", (*Session).listSanctions},
	{"reports [STATE] [page=2]", (*Session).listReports},
	{"report ID", (*Session).listReport},
	{"log [page=2]", (*Session).listActs},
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
		help := listing("command")
		for _, line := range known.usages {
			help.add(line)
		}
		return help, nil
	}
	r, err := known.find("admin ", line)
	if err != nil {
		return Reply{}, err
	}
	act := s.describeAct(r, words.Clean(line)) // before a rename, or a deletion
	reply, err := r.command.run(s, r.args)
	if err == nil && reply.Columns == nil {
		s.lobby.keepAct(act)
	}
	return reply, err
}

// describeAct notes whom a command is aimed at, so that their name can be erased from it.
func (s *Session) describeAct(r request, line string) store.Act {
	act := store.Act{At: time.Now(), Admin: s.player.named(), Key: s.visitor.Key, Command: line}
	if _, params, _ := strings.Cut(r.command.usage, " "); strings.HasPrefix(params, "NAME") {
		culprit, _ := s.lobby.target(r.args[0])                                // the command itself says if there is none
		if act.Target = culprit.Subject.ID; strings.Contains(r.args[0], "=") { // a report may be erased, and the log stays
			act.Command = strings.Replace(line, r.args[0], culprit.Subject.Name, 1) + " (" + r.args[0] + ")"
		}
	}
	return act
}

// keepAct cannot undo an act if the disk is full; the log has it even then.
func (l *Lobby) keepAct(act store.Act) {
	l.work.Log.Info("admin act", "admin", act.Admin.Name, "key", act.Key, "command", act.Command)
	l.work.LogFailure(l.store.AddAct(act))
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
		for _, id := range playersOf(ended) {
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
