package lobby

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/store"
)

// maxRows bounds the admins' listings from the store.
const maxRows = 200

func listing(columns ...string) Reply { return Reply{Columns: columns} }

func (r *Reply) add(row ...string) { r.Rows = append(r.Rows, row) }

func number(n int64) string { return strconv.FormatInt(n, 10) }

func (s *Session) listWho([]string) (Reply, error) {
	who := listing("name", "kind", "via", "address", "table")
	for _, p := range s.lobby.online {
		for _, session := range p.sessions {
			kind, code := "account", ""
			if p.guest() {
				kind = "guest"
			}
			if session.table != nil {
				code = session.table.code
			}
			v := session.visitor
			who.add(p.name, kind, [...]string{"screens", "text", "api"}[v.Via], v.Address.String(), code)
		}
	}
	return who, nil
}

func (s *Session) listWhois(args []string) (Reply, error) {
	l := s.lobby
	var a store.Account
	if err := l.unlocked(func() (err error) { a, err = l.accountNamed(args[0]); return err }); err != nil {
		return Reply{}, err
	}
	whois := listing("field", "value")
	whois.add("name", a.Name)
	whois.add("since", formatTime(a.Created))
	if a.Address != "" {
		whois.add("address", a.Address+", "+formatTime(a.Seen))
	}
	keys, err := l.keysOf(a.ID)
	for _, key := range keys {
		whois.add("key", key.Fingerprint)
	}
	return whois, err
}

func (s *Session) listTables([]string) (Reply, error) {
	tables := listing("code", "mode", "phase", "players")
	for _, t := range s.lobby.tables {
		var names []string
		for _, p := range t.listing().Players {
			names = append(names, cmp.Or(p.Name, "-"))
		}
		phase := "gathering"
		if t.match != nil {
			phase = t.match.public.Phase.String()
		}
		tables.add(t.code, t.mode.String(), phase, strings.Join(names, " "))
	}
	return tables, nil
}

func (s *Session) listSanctions([]string) (Reply, error) {
	sanctions := listing("id", "kind", "who", "until", "reason")
	for _, n := range s.lobby.sanctions {
		who, until := n.Name, "forever"
		if n.Address.IsValid() {
			who = strings.TrimSpace(who + " " + n.Address.String())
		}
		if !n.Until.IsZero() {
			until = formatTime(n.Until)
		}
		if !passed(n.Until) {
			sanctions.add(number(n.ID), string(n.Kind), who, until, n.Reason)
		}
	}
	return sanctions, nil
}

func (l *Lobby) reports(from int64, limit int) (reports []store.Report, err error) {
	err = l.onDisk(func() (err error) { reports, err = l.store.Reports(from, limit); return err })
	return reports, err
}

func (s *Session) listReports([]string) (Reply, error) {
	shown := listing("id", "time", "from", "about", "text")
	reports, err := s.lobby.reports(math.MaxInt64, maxRows)
	for _, r := range reports {
		shown.add(number(r.ID), formatTime(r.At), r.Reporter, r.Subject, r.Text)
	}
	return shown, err
}

func (s *Session) listReport(args []string) (Reply, error) {
	id, _ := strconv.ParseInt(args[0], 10, 64)
	reports, err := s.lobby.reports(id, 1)
	if err != nil {
		return Reply{}, err
	}
	if len(reports) == 0 || reports[0].ID != id {
		return Reply{}, errUnknownID.About(args[0])
	}
	shown, r := listing("time", "from", "text"), reports[0]
	for _, line := range r.Chat {
		shown.add(formatTime(line.At), line.From, line.Text)
	}
	shown.add(formatTime(r.At), r.Reporter, "[reports "+r.Subject+"] "+r.Text)
	return shown, nil
}

func (s *Session) listActs([]string) (Reply, error) {
	l := s.lobby
	var acts []store.Act
	err := l.onDisk(func() (err error) { acts, err = l.store.Acts(maxRows); return err })
	shown := listing("time", "admin", "command")
	for _, act := range acts {
		shown.add(formatTime(act.At), act.Admin, act.Command)
	}
	return shown, err
}
