package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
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
	{"mute NAME|ADDRESS PERIOD REASON", plain((*Session).adminMute)},
	{"ban NAME|ADDRESS PERIOD REASON", plain((*Session).adminBan)},
	{"lift ID", plain((*Session).adminLift)},
	{"rename NAME NEWNAME", plain((*Session).adminRename)},
	{"abort CODE", plain((*Session).adminAbort)},
	{"reload", plain((*Session).adminReload)},
}

var adminListings = []command{
	{"who", (*Session).listWho},
	{"whois NAME", (*Session).listWhois},
	{"tables", (*Session).listTables},
	{"bans", (*Session).listSanctions},
	{"reports", (*Session).listReports},
	{"report ID", (*Session).listReport},
	{"log", (*Session).listActs},
}

func (s *Session) administer(args []string) (Reply, error) {
	err := s.locked(func() error {
		switch {
		case !s.isAdmin():
			return refuse.NotAdmin
		case s.player.silencedBy() != nil: // nearly every act and listing carries text
			return refuse.Silenced
		}
		return nil
	})
	if err != nil {
		return Reply{}, err
	}
	line, known := cmp.Or(optional(args, 0), "help"), slices.Concat(adminListings, adminActs)
	if strings.EqualFold(line, "help") {
		help := listing("command")
		for _, c := range known {
			help.add(c.usage)
		}
		return help, nil
	}
	r, err := parseCommand(known, "admin ", strings.Fields(line))
	if err != nil {
		return Reply{}, err
	}
	reply, err := r.command.run(s, r.args)
	if err == nil && reply.Columns == nil {
		s.keepAct(words.Clean(line))
	}
	return reply, err
}

// keepAct cannot undo an act if the disk is full; the log has it even then.
func (s *Session) keepAct(line string) {
	l := s.lobby
	act := store.Act{At: time.Now(), Admin: s.player.name(), Key: s.visitor.Key, Command: line}
	l.log.Info("admin act", "admin", act.Admin, "key", act.Key, "command", act.Command)
	_ = l.asRefusal(l.store.AddAct(act))
}

func (s *Session) adminAnnounce(args []string) error {
	l := s.lobby
	text, err := cleanText(args[0])
	if err != nil {
		return err
	}
	n := noticeAnnouncement.about(text)
	l.update(func() {
		for other := range l.sessions {
			other.post(News{Notice: &n})
			other.wakeAmong(len(l.sessions))
		}
	})
	return nil
}

func (s *Session) adminKick(args []string) error {
	l := s.lobby
	reason, err := cleanText(cmp.Or(optional(args, 1), "-"))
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
		l.update(func() { l.players[a.ID].tell(noticeRenamed.about(a.Info().Name)) })
	}
	return err
}

func (s *Session) adminAbort(args []string) error {
	return s.guess(args[0], func(code string) error {
		m, err := s.lobby.matches.Open(code)
		if errors.Is(err, store.ErrNotFound) {
			return s.lobby.withTable(code, func(*table) error { return refuse.NotStarted })
		} else if err != nil {
			return err
		}
		defer m.Release()
		return m.Abort()
	})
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

// report keeps a complaint for the admins, with the chat around it.
func (s *Session) report(args []string) (err error) {
	l := s.lobby
	r := store.Report{At: time.Now(), Reporter: s.player.name()}
	l.update(func() {
		for _, line := range s.chatAround() {
			r.Chat = append(r.Chat, store.ChatLine{At: line.At, From: line.From, Text: line.Text})
			if words.Skeleton(line.From) == words.Skeleton(args[0]) {
				r.Subject = line.From // who may have left by now
			}
		}
	})
	if r.Text, err = cleanText(args[1]); err == nil && r.Subject == "" {
		var subject store.Named
		subject, err = l.accounts.Find(args[0])
		r.Subject = subject.Name
	}
	if err == nil {
		err = s.locked(s.player.mayTalk)
	}
	if err == nil {
		err = l.store.AddReport(r)
	}
	if err != nil {
		return err
	}
	l.update(func() {
		for other := range l.sessions {
			if other.isAdmin() && other.player.silencedBy() == nil {
				other.tell(noticeReported.about(r.Subject))
			}
		}
	})
	return nil
}
