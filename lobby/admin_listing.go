package lobby

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/store"
)

func listed(l moderation.Listing, err error) (Reply, error) {
	return Reply{Columns: l.Columns, Rows: l.Rows, Next: l.Next}, err
}

// fromDesk is the handler of a listing that needs nothing but what is stored.
func fromDesk(list func(*moderation.Desk, []string) (moderation.Listing, error)) handler {
	return func(s *Session, args []string) (Reply, error) { return listed(list(s.lobby.moderation, args)) }
}

func (s *Session) listWho([]string) (Reply, error) {
	l, who := s.lobby, moderation.NewListing("name", "kind", "via", "address", "table")
	l.update(func() {
		for _, session := range slices.SortedFunc(maps.Keys(l.sessions), func(a, b *Session) int { return a.number - b.number }) {
			p, v, kind, address, code := session.player, session.visitor, "account", "", ""
			if p.ID.Guest() {
				kind = "guest"
			}
			if v.Address.IsValid() {
				address = v.Address.String()
			}
			if session.table != nil {
				code = session.table.code
			}
			who.Add(p.name(), kind, [...]string{"screens", "text", "api"}[v.Via], address, code)
		}
	})
	return listed(who, nil)
}

// listTables lists the tables in memory, and the live matches that nobody is at.
func (s *Session) listTables([]string) (Reply, error) {
	l, tables := s.lobby, moderation.NewListing("code", "mode", "phase", "players")
	add := func(t Listing, phase string) {
		var names []string
		for _, p := range t.Players {
			names = append(names, cmp.Or(p.Name, "-"))
		}
		tables.Add(t.Code, t.Mode.String(), phase, strings.Join(names, " "))
	}
	live, err := l.store.NextDue(false, store.Due{}, moderation.MaxRows)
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
	return listed(tables, err)
}
