package store

import (
	"strconv"
	"time"

	"tsuefa/lobby/internal/person"
)

// exportPage is how many rows of a long section are read at once.
const exportPage = 500

// section is one type of line in an account's export. In its SQL, ?1 is the account, ?2 is Export.Before, and ?3 is the
// last pageBy value of the page before.
type section struct {
	kind           string
	accountColumns string // the columns that name the account, for the test that none is forgotten
	from           string
	fields         string // the arguments of json_object: names and values in turn
	pageBy         string // a numeric column; empty for a short section, which is read at once
}

// isoTime is the SQL that writes a time as RFC 3339 in UTC, and the zero time as null.
func isoTime(column string) string {
	return `strftime('%Y-%m-%dT%H:%M:%SZ', nullif(` + column + `, 0) / 1000, 'unixepoch')`
}

func boolean(column string) string { return `json(iif(` + column + `, 'true', 'false'))` }

func nameOf(column string) string {
	return `(SELECT name FROM accounts WHERE accounts.id = ` + column + `)`
}

var sections = []section{
	{kind: "account", from: `accounts WHERE id = ?1`,
		fields: `'name', name, 'created', ` + isoTime("created") + `, 'seen', ` + isoTime("seen") + `, 'address', nullif(address, ''),
			'bot', ` + boolean("bot") + `, 'settings', json(settings), 'formations', json(formations)`},
	{kind: "key", accountColumns: "keys.account", from: `keys WHERE account = ?1`,
		fields: `'fingerprint', fingerprint, 'added', ` + isoTime("added") + `, 'by_admin', ` + boolean("granted")},
	{kind: "rating", accountColumns: "standings.account", from: `standings WHERE account = ?1`,
		fields: `'mode', mode, 'rating', CAST(round(60 * mu) AS INTEGER), 'mu', mu, 'sigma', sigma, 'matches', rated, 'credit', credit,
			'wins', wins, 'draws', draws, 'losses', losses`},
	{kind: "trend", accountColumns: "trends.account", from: `trends WHERE account = ?1`, pageBy: "id", fields: `'mode', mode, 'rating', points`},
	{kind: "opponent", accountColumns: "opponents.account", from: `opponents WHERE account = ?1`, fields: `'mode', mode, 'name', ` + nameOf("other")},
	{kind: "ignored", accountColumns: "ignores.account", from: `ignores WHERE account = ?1`,
		fields: `'name', ` + nameOf("other") + `, 'blocked', ` + boolean("blocked")},
	{kind: "friend", accountColumns: "follows.account", from: `follows WHERE account = ?1`, fields: `'name', ` + nameOf("other")},
	{kind: "partner", accountColumns: "pairs.account pairs.partner", from: `pairs WHERE account = ?1`, fields: `'name', ` + nameOf("partner")},
	{kind: "pair_request", accountColumns: "offers.sender", from: `offers WHERE sender = ?1 AND kind = 'pair' AND NOT live`,
		fields: `'name', ` + nameOf("recipient") + `, 'code', code, 'at', ` + isoTime("created")},
	{kind: "inbox", accountColumns: "inbox.account", from: `inbox WHERE account = ?1 AND (sender IS NULL OR at < ?2)`,
		fields: `'kind', kind, 'code', code, 'notice', nullif(notice, ''), 'from', ` + nameOf("sender") + `, 'at', ` + isoTime("at")},
	{kind: "phone", accountColumns: "phones.account", from: `phones WHERE account = ?1`, fields: `'topic', nullif(topic, ''), 'language', nullif(language, '')`},
	{kind: "outbox", accountColumns: "outbox.account", from: `outbox WHERE account = ?1`,
		fields: `'kind', kind, 'code', nullif(code, ''), 'notice', nullif(notice, ''), 'tries', tries`},
	{kind: "daily_seat", accountColumns: "table_players.player", from: `table_players CROSS JOIN tables USING (invitation), json_each(seating, '$.chairs') chair
		WHERE player = ?1 AND daily AND chair.value ->> 'player' = ?1`,
		fields: `'code', code, 'kind', kind, 'mode', mode, 'clock', clock, 'seat', chair.key, 'host', ` + boolean("seating ->> 'host' = ?1") + `,
			'formation', nullif(chair.value ->> 'formation', ''), 'created', ` + isoTime("created")},
	{kind: "live_table", accountColumns: "table_players.player", from: `table_players CROSS JOIN tables USING (invitation) WHERE player = ?1 AND NOT daily`,
		fields: `'code', code, 'mode', mode, 'clock', clock, 'host', ` + boolean("seating ->> 'host' = ?1") + `, 'created', ` + isoTime("created")},
	{kind: "chat", accountColumns: "daily_chat.account", from: `daily_chat WHERE account = ?1`, pageBy: "id",
		fields: `'code', code, 'at', ` + isoTime("at") + `, 'text', text`},
	{kind: "notes", accountColumns: "seats.account", from: `seats CROSS JOIN matches ON id = match WHERE account = ?1 AND result != '' AND notes NOT IN ('[]', 'null')`,
		pageBy: "match", fields: `'code', code, 'notes', json(notes)`},
	{kind: "puzzles", accountColumns: "puzzle_progress.account", from: `puzzle_progress WHERE account = ?1`, fields: `'progress', json(progress)`},
	{kind: "tournament", accountColumns: "tournaments.organiser", from: `tournaments WHERE organiser = ?1`,
		fields: `'code', code, 'title', nullif(title, ''), 'format', format, 'mode', mode, 'clock', clock, 'state', state, 'created', ` + isoTime("created")},
	{kind: "entry", accountColumns: "entrants.account", from: `entrants WHERE account = ?1`,
		fields: `'code', tournament, 'rating', rating, 'status', status, 'since', ` + isoTime("since")},
	{kind: "report", accountColumns: "reports.reporter_account", from: `reports WHERE reporter_account = ?1`, pageBy: "id",
		fields: `'at', ` + isoTime("at") + `, 'about', subject, 'text', text, 'closed', ` + isoTime("closed")},
	// This leaves out the report's time and text, which would tell who made it.
	{kind: "reported", accountColumns: "reports.account", from: `reports WHERE account = ?1`, pageBy: "id",
		fields: `'name', subject, 'keys', json(keys), 'address', nullif(address, '')`},
	{kind: "reported_line", accountColumns: "report_lines.account", from: `report_lines WHERE account = ?1`, pageBy: "id",
		fields: `'at', ` + isoTime("at") + `, 'text', text`},
	{kind: "sanction", accountColumns: "sanctions.account", from: `sanctions WHERE account = ?1`,
		fields: `'kind', kind, 'reason', reason, 'addresses', json(iif(networks = 'null', '[]', networks)), 'until', ` + isoTime("until")},
	{kind: "act", accountColumns: "acts.account acts.admin_account", from: `acts WHERE (account = ?1 OR admin_account = ?1)`, pageBy: "id",
		fields: `'at', ` + isoTime("at") + `, 'yours', ` + boolean("admin_account = ?1") + `, 'command', command`},
}

// Export reads what is stored about an account besides its matches, a page at a time.
type Export struct {
	Account person.ID
	Before  time.Time // inbox items that other players have sent since then are left out

	section int
	after   int64
}

// Next returns some lines of JSON, and none at the end.
func (e *Export) Next(s *Store) (lines []string) {
	for len(lines) == 0 && e.section < len(sections) {
		part := sections[e.section]
		rows := list(s, (*idAndText).columns, part.query(), e.Account, millis{&e.Before}, e.after)
		for _, row := range rows {
			lines, e.after = append(lines, row.text), row.id
		}
		if part.pageBy == "" || len(rows) < exportPage {
			e.section, e.after = e.section+1, 0
		}
	}
	return lines
}

func (s section) query() string {
	line := `json_object('type', '` + s.kind + `', ` + s.fields + `) FROM ` + s.from
	if s.pageBy == "" {
		return `SELECT ?3, ` + line
	}
	return `SELECT ` + s.pageBy + `, ` + line + ` AND ` + s.pageBy + ` > ?3 ORDER BY 1 LIMIT ` + strconv.Itoa(exportPage)
}
