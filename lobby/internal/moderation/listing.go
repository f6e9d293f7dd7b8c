package moderation

import (
	"cmp"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// maxRows is a page of a listing from the store.
const maxRows = 200

// listing is a table of text, for an admin to read.
type listing protocol.Reply

func newListing(columns ...string) listing { return listing{Columns: columns} }

func (l *listing) add(row ...string) { l.Rows = append(l.Rows, row) }

// page cuts the listing to one page. Its rows must begin with that page's first row.
func (l listing) page(page usage.Page) protocol.Reply {
	l.Rows, l.Next = usage.FirstRows(page, l.Rows)
	return protocol.Reply(l)
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

// ListSessions lists the connections, oldest first.
func ListSessions(w *world.World) protocol.Reply {
	who := newListing("name", "kind", "via", "address", "table")
	for _, s := range w.Sessions() {
		kind, address, code := "account", "", ""
		if s.Player.ID.Guest() {
			kind = "guest"
		}
		if s.Address.IsValid() {
			address = s.Address.String()
		}
		if s.Table != nil {
			code = s.Table.Code
		}
		who.add(s.Player.Name, kind, [...]string{"screens", "text", "api", "inbox"}[s.Via], address, code)
	}
	return protocol.Reply(who)
}

// ListTables lists the tables in memory, and the live matches that nobody is at.
func ListTables(w *world.World) protocol.Reply {
	tables, inMemory := newListing("code", "mode", "phase", "players"), map[string]bool{}
	add := func(t protocol.Listing, phase string) {
		names := lists.Map(t.Players, func(p protocol.Player) string { return cmp.Or(p.Name, "-") })
		tables.add(t.Code, t.Mode.String(), phase, strings.Join(names, " "))
	}
	for _, t := range w.Tables(func(*world.Table) bool { return true }) {
		inMemory[t.Code] = true
		if t.Match == nil {
			add(t.Listing(), "gathering")
		} else {
			add(t.Listing(), t.Match.Public.Phase.String())
		}
	}
	for _, m := range lists.Filter(w.Store.NextDue(false, store.Due{}, maxRows), func(m store.Due) bool { return !inMemory[m.Code] }) {
		if row, err := w.Store.Match(m.Code); err == nil {
			add(protocol.Listing{Code: row.Code, Mode: row.Mode, Players: show.SeatPlayers(row)}, "asleep")
		}
	}
	return protocol.Reply(tables)
}

// ListSanctions lists the mutes and bans that are in force.
func ListSanctions(w *world.World) protocol.Reply {
	sanctions := newListing("id", "kind", "who", "until", "reason")
	for _, n := range w.Sanctions() {
		who, until := n.Name, "forever"
		if n.Address.IsValid() {
			who = strings.TrimSpace(who + " " + n.Address.String())
		}
		if !n.Until.IsZero() {
			until = account.FormatTime(n.Until)
		}
		sanctions.add(number(n.ID), string(n.Kind), who, until, n.Reason)
	}
	return protocol.Reply(sanctions)
}

// ListReports lists the open reports, or the closed ones.
func ListReports(s *store.Store, args []string) (protocol.Reply, error) {
	args, page, err := usage.CutPage("admin reports", args, 1, maxRows)
	if err != nil {
		return protocol.Reply{}, err
	}
	closed := len(args) > 0 && strings.EqualFold(args[0], "closed")
	if len(args) > 0 && !closed && !strings.EqualFold(args[0], "open") {
		return protocol.Reply{}, refuse.BadOption.About(args[0])
	}
	reports := newListing("id", "time", "from", "about", "text")
	for _, r := range s.Reports(closed, page.Skipped(), page.Limit()) {
		reports.add(number(r.ID), account.FormatTime(r.At), r.Reporter.Name, r.Subject.Name, r.Text)
	}
	return reports.page(page), nil
}

// ShowReport lists the chat that was saved with a report, and last the report's own text.
func ShowReport(s *store.Store, args []string) (protocol.Reply, error) {
	r, err := FindReport(s, args[0])
	lines := newListing("time", "from", "text")
	for _, line := range r.Chat {
		lines.add(account.FormatTime(line.At), line.From.Name, line.Text)
	}
	lines.add(account.FormatTime(r.At), r.Reporter.Name, "[reports "+r.Subject.Name+"] "+r.Text)
	return protocol.Reply(lines), err
}

// ListActs is the admins' log, newest first.
func ListActs(s *store.Store, args []string) (protocol.Reply, error) {
	_, page, err := usage.CutPage("admin log", args, 0, maxRows)
	if err != nil {
		return protocol.Reply{}, err
	}
	acts := newListing("time", "admin", "command")
	for _, act := range s.Acts(page.Skipped(), page.Limit()) {
		acts.add(account.FormatTime(act.At), act.Admin.Name, act.Command)
	}
	return acts.page(page), nil
}
