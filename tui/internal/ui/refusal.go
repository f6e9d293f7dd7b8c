package ui

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/tui/internal/lang"
)

// Explain words a refusal where there is room for several lines. A guest who finds
// a table full, with what seems to be their own seat in it, is shown the way back.
// A key without an account is shown how to link it.
func (s Server) Explain(l *lang.Lang, err error) string {
	switch r, ok := errors.AsType[*engine.Refusal](err); {
	case ok && r.Code == "table_full" && r.Detail != "":
		return l.Error(err) + "\n" + l.T("way_back.seat", "Name", r.Detail)
	case ok && r.Code == "key_has_no_account":
		return l.Error(err) + "\n" + s.HowToLink(l)
	}
	return l.Error(err)
}

// HowToLink tells somebody who has come with a new key how to get to their own account.
// Without IdentitiesOnly, ssh would still offer an agent's keys before the one that -i names.
func (s Server) HowToLink(l *lang.Lang) string {
	return l.T("account.link.steps", "Own", s.Dial("-o IdentitiesOnly=yes -i KEY_FILE", "text"), "This", s.Dial("", "text"))
}

// NewKey says that a key has got a new account with that name, and what to do if its owner has one already.
func (s Server) NewKey(l *lang.Lang, name string) string {
	return l.T("notice.new_key", "Detail", name) + "\n" + s.HowToLink(l)
}
