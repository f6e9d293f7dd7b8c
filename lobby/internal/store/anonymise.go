package store

import (
	"errors"
	"strings"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
)

// What outlives an account loses its name. In free text that goes only for the
// rows that concern the account, and for the name that it had there: else anybody
// could rewrite the admins' evidence, by taking a word for a name and leaving.

// anonymiseIfGone follows the writing of a name that was read before the transaction.
func anonymiseIfGone(q *queries, id person.ID) error {
	there, err := one[bool](q, `SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ?)`, id)
	if err != nil || there || !id.Stored() {
		return err
	}
	return anonymiseModeration(q, id)
}

// anonymise comes right before an account is deleted.
func anonymise(q *queries, id person.ID) error {
	err := eraseNames(q, "daily_chat", "text", `SELECT daily_chat.id, accounts.name FROM daily_chat, accounts WHERE accounts.id = ?1 AND code IN (
		SELECT code FROM seats CROSS JOIN matches ON id = match WHERE account = ?1 AND daily
		UNION SELECT code FROM daily_chairs WHERE account = ?1 UNION SELECT code FROM daily_chat WHERE account = ?1)`, id)
	if err != nil {
		return err
	}
	err = q.execAll(statement(`UPDATE seats SET name = '' WHERE account = ? AND name != ''`, id),
		statement(`UPDATE reports SET keys = (SELECT json_group_array(value) FROM
			(SELECT value FROM json_each(reports.keys) WHERE type = 'text' UNION SELECT fingerprint FROM keys WHERE account = ?1)) WHERE account = ?1`, id))
	return errors.Join(err, anonymiseModeration(q, id))
}

func anonymiseModeration(q *queries, id person.ID) error {
	const inReports = `SELECT id, subject AS name FROM reports WHERE account = ?1
		UNION SELECT id, reporter FROM reports WHERE reporter_account = ?1 UNION SELECT report, name FROM report_lines WHERE account = ?1`
	q.erased = true
	err := errors.Join(
		eraseNames(q, "reports", "text", inReports, id),
		eraseNames(q, "report_lines", "text", `SELECT line.id, named.name FROM (`+inReports+`) named JOIN report_lines line ON report = named.id`, id),
		eraseNames(q, "sanctions", "reason", `SELECT id, name FROM sanctions WHERE account = ?`, id),
		anonymiseActs(q, id),
	)
	if err != nil {
		return err
	}
	return q.execAll(
		statement(`UPDATE reports SET subject = ? WHERE account = ?`, words.Anonymous, id),
		statement(`UPDATE reports SET reporter = ? WHERE reporter_account = ?`, words.Anonymous, id),
		statement(`UPDATE report_lines SET name = ? WHERE account = ?`, words.Anonymous, id),
		statement(`UPDATE sanctions SET name = ? WHERE account = ?`, words.Anonymous, id),
		statement(`UPDATE acts SET admin = ? WHERE admin_account = ?`, words.Anonymous, id),
	)
}

// rowText is some text of the row with an ID.
type rowText struct {
	id   int64
	text string
}

func (r *rowText) columns() []any { return []any{&r.id, &r.text} }

// eraseNames takes names out of a column's free text. The query gives each row's ID, and the name.
func eraseNames(q *queries, table, column, query string, id person.ID) error {
	names, err := list(q, (*rowText).columns, query, id)
	for _, name := range names {
		var text string
		if err == nil {
			text, err = one[string](q, `SELECT `+column+` FROM `+table+` WHERE id = ?`, name.id)
		}
		if erased := words.EraseName(text, name.text); err == nil && erased != text {
			err = q.exec(`UPDATE `+table+` SET `+column+` = ? WHERE id = ?`, erased, name.id)
		}
	}
	return err
}

// anonymiseActs goes by the name as the admin typed it, which is a command's first argument.
func anonymiseActs(q *queries, id person.ID) error {
	acts, err := list(q, (*rowText).columns, `SELECT id, command FROM acts WHERE account = ?`, id)
	for _, act := range acts {
		verb, rest, _ := strings.Cut(act.text, " ")
		name, last, _ := strings.Cut(rest, " ")
		if rest = words.EraseName(rest, name); strings.EqualFold(verb, "rename") {
			rest = words.EraseName(rest, last)
		}
		if err == nil {
			err = q.exec(`UPDATE acts SET command = ? WHERE id = ?`, verb+" "+rest, act.id)
		}
	}
	return err
}
