// Package newmatch has the ways into a match: the forms that start one, the wait for
// an opponent, and the answers to an offer.
package newmatch

import (
	"strings"

	"tsuefa/tui/internal/screen/tournament"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// Open asks whom to play.
func Open(r widget.Base) {
	r.Open(func() widget.Content {
		entry := func(id string, open func(widget.Base)) widget.Entry {
			row := r.Row(id, func() { open(r) })
			row.Value, row.HideCutValue = r.Lang.T(id+".who"), true
			return row
		}
		return widget.Content{Title: r.Lang.T("menu.new"), Entries: []widget.Entry{
			entry("menu.table", withFriends), entry("menu.seek", withAnybody), entry("menu.computer", againstComputer), entry("menu.tournaments", tournament.OpenList),
		}}
	})
}

// enterCode takes whatever a friend sent or the server printed: a code
// or a guest's token, alone or with its whole line.
func enterCode(r widget.Base) {
	r.Ask(r.Lang.T("menu.code"), r.Lang.T("form.code"), widget.LongestCode, func(text string) error {
		const longestTableCode = 12
		words := strings.Fields(text)
		code := words[len(words)-1]
		if len(code) > longestTableCode {
			return r.Attempt("resume " + code)
		}
		if len(words) > 1 && words[len(words)-2] == "watch" {
			return r.Attempt("watch " + code)
		}
		return join(r, code)
	})
}

// join takes a seat, or watches if there is none to take. At a tournament it asks first.
func join(r widget.Base, code string) error {
	err := r.Attempt("visit " + code)
	if !widget.Refused(err, "tournament_begun", "tournament_over") {
		return err
	}
	r.Open(func() widget.Content {
		return widget.Content{Title: strings.ToUpper(code), Text: r.Lang.Error(err), Entries: []widget.Entry{
			{Label: r.Lang.T("form.watch"), Do: func() { r.Finish("watch " + code) }},
			{Label: r.Lang.T("form.cancel"), Do: r.Pop},
		}}
	})
	return nil
}

// PlayComputer starts a duel at once.
func PlayComputer(r widget.Base) { r.Do("open duel clock=none bots=" + terms.Level(r).String()) }
