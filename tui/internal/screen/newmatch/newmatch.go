// Package newmatch has the ways into a match: the forms that start one, the wait for
// an opponent, and the answers to an offer.
package newmatch

import (
	"cmp"
	"strings"

	"tsuefa/tui/internal/screen/tournament"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// Open opens every way to start one.
func Open(r widget.Base) {
	r.Open(func() widget.Content {
		way := func(id string, do func()) widget.Entry {
			row := r.Row(id, do)
			row.Value, row.Optional = r.Lang.T(id+".who"), true
			return row
		}
		pair := way("menu.pair", func() { OpenPair(r) })
		pair.Value = cmp.Or(r.Status.Partner, pair.Value)
		return widget.Content{Title: r.Lang.T("menu.new"), Entries: []widget.Entry{
			way("menu.seek", func() { QuickPairing(r) }), way("menu.challenge", func() { ChallengeSomebody(r) }), way("menu.daily", func() { OpenChallenge(r) }),
			way("menu.table", func() { newTable(r) }), pair, way("menu.tournaments", func() { tournament.OpenList(r) }), way("menu.computer", func() { againstComputer(r) }),
			way("menu.code", func() { enterCode(r) }),
		}}
	})
}

// enterCode takes whatever a friend sent or the server printed: a table's, a match's
// or a pair's code, or a guest's token, alone or with its whole line.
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
	partner := r.Status.Partner
	err := r.Attempt("visit " + code)
	if err == nil && r.Status.Partner != partner { // it was a pair's code
		OpenPair(r)
	}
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
