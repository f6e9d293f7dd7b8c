package lobby

import (
	"cmp"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
)

// maxRows is a page of the admins' listings from the store.
const maxRows = 200

func listing(columns ...string) Reply { return Reply{Columns: columns} }

func (r *Reply) add(row ...string) { r.Rows = append(r.Rows, row) }

// turnTo leaves one page of a listing.
func (r Reply) turnTo(page usage.Page) Reply {
	r.Rows, r.Next = usage.Rows(page, r.Rows)
	return r
}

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

// listWhois shows an account as it is, and anybody else as they were last seen.
func (s *Session) listWhois(args []string) (Reply, error) {
	l, whois := s.lobby, listing("field", "value")
	culprit, err := l.target(args[0])
	if err != nil {
		return Reply{}, err
	}
	a, err := l.store.Account(culprit.Subject.ID)
	if errors.Is(err, store.ErrNotFound) {
		if whois.add("name", culprit.Subject.Name); culprit.Address.IsValid() {
			whois.add("address", culprit.Address.String())
		}
		for _, key := range culprit.Keys {
			whois.add("key", key)
		}
		return whois, nil
	}
	whois.add("name", a.Name)
	whois.add("since", account.FormatTime(a.Created))
	if a.Address != "" {
		whois.add("address", a.Address+", "+account.FormatTime(a.Seen))
	}
	keys, errKeys := l.store.Keys(a.ID)
	for _, key := range keys {
		whois.add("key", key.Fingerprint)
	}
	return whois, errors.Join(err, errKeys)
}

// listShared lists the accounts that were last seen in a network, or in any that several share.
func (s *Session) listShared(args []string) (Reply, error) {
	args, page, err := usage.CutPage("admin shared", args, 1, maxRows)
	if err != nil {
		return Reply{}, err
	}
	var visits []store.Visit
	if err := s.lobby.browse(func() (err error) { visits, err = s.lobby.store.Visits(); return err }); err != nil {
		return Reply{}, err
	}
	accounts := map[netip.Prefix]int{}
	for _, v := range visits {
		accounts[person.Network(v.Address)]++
	}
	wanted := func(v store.Visit) bool { return accounts[person.Network(v.Address)] > 1 }
	if len(args) > 0 {
		network, err := s.lobby.networkOf(args[0], visits)
		if err != nil {
			return Reply{}, err
		}
		wanted = func(v store.Visit) bool { return network.Contains(v.Address) }
	}
	slices.SortStableFunc(visits, func(a, b store.Visit) int {
		return person.Network(a.Address).Addr().Compare(person.Network(b.Address).Addr())
	})
	shared := listing("name", "address", "time")
	for _, v := range visits {
		if wanted(v) {
			shared.add(v.Name, v.Address.String(), account.FormatTime(v.At))
		}
	}
	return shared.turnTo(page), nil
}

// networkOf reads an address or a range, or finds where a player was last seen.
func (l *Lobby) networkOf(word string, visits []store.Visit) (netip.Prefix, error) {
	if network, ok := parseNetwork(word); ok {
		return network, nil
	}
	culprit, err := l.target(word)
	if i := slices.IndexFunc(visits, func(v store.Visit) bool { return v.ID == culprit.Subject.ID }); i >= 0 {
		culprit.Address = visits[i].Address
	}
	if err == nil && !culprit.Address.IsValid() {
		err = refuse.NoTrace.About(culprit.Subject.Name)
	}
	return person.Network(culprit.Address), err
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

func (s *Session) listActs(args []string) (Reply, error) {
	_, page, err := usage.CutPage("admin log", args, 0, maxRows)
	if err != nil {
		return Reply{}, err
	}
	acts, err := s.lobby.store.Acts(page.Needed())
	shown := listing("time", "admin", "command")
	for _, act := range acts {
		shown.add(account.FormatTime(act.At), act.Admin.Name, act.Command)
	}
	return shown.turnTo(page), err
}
