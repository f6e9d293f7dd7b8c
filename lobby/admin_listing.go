package lobby

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// maxRows bounds the admins' listings from the store.
const maxRows = 200

func listing(columns ...string) Reply { return Reply{Columns: columns} }

func (r *Reply) add(row ...string) { r.Rows = append(r.Rows, row) }

func number(n int64) string { return strconv.FormatInt(n, 10) }

func (s *Session) listWho([]string) (Reply, error) {
	l, who := s.lobby, listing("name", "kind", "via", "address", "table")
	l.update(func() {
		for _, session := range slices.SortedFunc(maps.Keys(l.sessions), func(a, b *Session) int { return a.number - b.number }) {
			p, v, kind, code := session.player, session.visitor, "account", ""
			if p.ID.Guest() {
				kind = "guest"
			}
			if session.table != nil {
				code = session.table.code
			}
			who.add(p.name(), kind, [...]string{"screens", "text", "api"}[v.Via], v.Address.String(), code)
		}
	})
	return who, nil
}

func (s *Session) listWhois(args []string) (Reply, error) {
	l := s.lobby
	a, err := l.accountNamed(args[0])
	if err != nil {
		return Reply{}, err
	}
	whois := listing("field", "value")
	whois.add("name", a.Name)
	whois.add("since", account.FormatTime(a.Created))
	if a.Address != "" {
		whois.add("address", a.Address+", "+account.FormatTime(a.Seen))
	}
	keys, err := l.store.Keys(a.ID)
	for _, key := range keys {
		whois.add("key", key.Fingerprint)
	}
	return whois, err
}

// listTables lists the tables in memory, and the live matches that nobody is at.
func (s *Session) listTables([]string) (Reply, error) {
	l, tables := s.lobby, listing("code", "mode", "phase", "players")
	add := func(t Listing, phase string) {
		var names []string
		for _, p := range t.Players {
			names = append(names, cmp.Or(p.Name, "-"))
		}
		tables.add(t.Code, t.Mode.String(), phase, strings.Join(names, " "))
	}
	live, err := l.store.NextDue(false, store.Due{}, maxRows)
	l.update(func() {
		live = slices.DeleteFunc(live, func(m store.Due) bool { return l.codes[m.Code] != nil })
		for _, t := range l.tables {
			if t.match == nil {
				add(t.listing(), "gathering")
			} else {
				add(t.listing(), t.state.Public.Phase.String())
			}
		}
	})
	for _, m := range live {
		if row, err := l.store.Match(m.Code); err == nil {
			add(Listing{Code: row.Code, Mode: row.Mode, Players: seatPlayers(row)}, "asleep")
		}
	}
	return tables, err
}

func (s *Session) listSanctions([]string) (Reply, error) {
	sanctions := listing("id", "kind", "who", "until", "reason")
	for _, n := range s.lobby.sanctions.Standing() {
		who, until := n.Name, "forever"
		if n.Address.IsValid() {
			who = strings.TrimSpace(who + " " + n.Address.String())
		}
		if !n.Until.IsZero() {
			until = account.FormatTime(n.Until)
		}
		sanctions.add(number(n.ID), string(n.Kind), who, until, n.Reason)
	}
	return sanctions, nil
}

func (s *Session) listReports([]string) (Reply, error) {
	shown := listing("id", "time", "from", "about", "text")
	reports, err := s.lobby.store.Reports(math.MaxInt64, maxRows)
	for _, r := range reports {
		shown.add(number(r.ID), account.FormatTime(r.At), r.Reporter, r.Subject, r.Text)
	}
	return shown, err
}

func (s *Session) listReport(args []string) (Reply, error) {
	id, _ := strconv.ParseInt(args[0], 10, 64)
	reports, err := s.lobby.store.Reports(id, 1)
	if err != nil {
		return Reply{}, err
	}
	if len(reports) == 0 || reports[0].ID != id {
		return Reply{}, refuse.UnknownID.About(args[0])
	}
	shown, r := listing("time", "from", "text"), reports[0]
	for _, line := range r.Chat {
		shown.add(account.FormatTime(line.At), line.From, line.Text)
	}
	shown.add(account.FormatTime(r.At), r.Reporter, "[reports "+r.Subject+"] "+r.Text)
	return shown, nil
}

func (s *Session) listActs([]string) (Reply, error) {
	acts, err := s.lobby.store.Acts(maxRows)
	shown := listing("time", "admin", "command")
	for _, act := range acts {
		shown.add(account.FormatTime(act.At), act.Admin, act.Command)
	}
	return shown, err
}
