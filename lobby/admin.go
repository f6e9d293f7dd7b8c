package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// adminActs change something, and are logged and kept.
var adminActs = []command{
	{"announce TEXT", plain((*Session).adminAnnounce)},
	{"kick NAME [REASON]", plain((*Session).adminKick)},
	{"mute NAME|ADDRESS PERIOD REASON", plain((*Session).adminMute)},
	{"ban NAME|ADDRESS PERIOD REASON", plain((*Session).adminBan)},
	{"lift ID", plain((*Session).adminLift)},
	{"rename NAME NEWNAME", plain((*Session).adminRename)},
	{"abort CODE", plain((*Session).adminAbort)},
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

// administer goes by the key that signed, not by the account that it opens.
func (s *Session) administer(args []string) (Reply, error) {
	if !s.admin {
		return Reply{}, errNotAdmin
	}
	line, known := cmp.Or(optional(args, 0), "help"), slices.Concat(adminListings, adminActs)
	if strings.EqualFold(line, "help") {
		help := Reply{Columns: []string{"command"}}
		for _, c := range known {
			help.Rows = append(help.Rows, []string{c.usage})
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
	act := store.Act{At: time.Now(), Admin: s.player.name, Key: s.visitor.Key, Command: line}
	l.log.Info("admin act", "admin", act.Admin, "key", act.Key, "command", act.Command)
	_ = l.onDisk(func() error { return l.store.AddAct(act) })
}

func (s *Session) adminAnnounce(args []string) error {
	text, err := cleanText(args[0])
	if err != nil {
		return err
	}
	n := noticeAnnouncement.about(text)
	for other := range s.lobby.sessions {
		other.post(News{Notice: &n})
		other.wakeAmong(len(s.lobby.sessions))
	}
	return nil
}

func (s *Session) adminKick(args []string) error {
	reason, err := cleanText(cmp.Or(optional(args, 1), "-"))
	if err != nil {
		return err
	}
	p, err := s.lobby.findOnline(args[0])
	if err != nil {
		return err
	}
	for _, other := range p.sessions {
		if other != s {
			other.end(explained(errKicked, reason))
		}
	}
	return nil
}

func (s *Session) adminRename(args []string) error {
	l := s.lobby
	id, _, err := l.findAnybody(args[0])
	if err != nil {
		return err
	}
	p, err := l.loadPlayer(int64(id))
	if err != nil {
		return errUnknownName.About(args[0])
	}
	defer l.forgetIfGone(p)
	if err := l.rename(p, args[1]); err != nil {
		return err
	}
	p.tell(noticeRenamed.about(p.name))
	return nil
}

func (s *Session) adminAbort(args []string) error {
	t, _, err := s.lookUp(args[0])
	switch {
	case err != nil:
		return err
	case t == nil:
		return errFinished
	}
	return t.change(func() error {
		switch {
		case t.over() || t.code != canonical(args[0]): // the invitation names the table's first match
			return errFinished
		case t.match == nil:
			return errNotStarted
		}
		return t.abort()
	})
}

// report keeps a complaint for the admins, with the chat around it.
func (s *Session) report(args []string) error {
	l := s.lobby
	r := store.Report{At: time.Now(), Reporter: s.player.name}
	for _, line := range s.chatAround() {
		r.Chat = append(r.Chat, store.ChatLine{At: line.At, From: line.From, Text: line.Text})
		if words.Skeleton(line.From) == words.Skeleton(args[0]) {
			r.Subject = line.From // who may have left by now
		}
	}
	var err error
	if r.Text, err = cleanText(args[1]); err == nil && r.Subject == "" {
		_, r.Subject, err = l.findAnybody(args[0])
	}
	if err == nil {
		err = s.player.mayTalk(l)
	}
	if err == nil {
		err = l.onDisk(func() error { return l.store.AddReport(r) })
	}
	if err != nil {
		return err
	}
	for other := range l.sessions {
		if other.admin {
			other.tell(noticeReported.about(r.Subject))
		}
	}
	return nil
}
