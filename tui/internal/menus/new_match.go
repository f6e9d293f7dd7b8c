package menus

import (
	"cmp"
	"strings"

	"tsuefa/engine/bot"
	"tsuefa/tui/internal/tournament"
	"tsuefa/tui/internal/widget"
)

// newMatch opens every way to start one.
func (r base) newMatch() {
	r.Open(func() widget.Content {
		way := func(id string, do func()) widget.Entry {
			row := r.Row(id, do)
			row.Value, row.Optional = r.Lang.T(id+".who"), true
			return row
		}
		pair := way("menu.pair", r.pair)
		pair.Value = cmp.Or(r.Status.Partner, pair.Value)
		return widget.Content{Title: r.Lang.T("menu.new"), Entries: []widget.Entry{
			way("menu.seek", r.quickPairing), way("menu.challenge", r.challengeSomebody), way("menu.daily", r.openChallenge),
			way("menu.table", r.newTable), pair, way("menu.tournaments", func() { tournament.OpenList(r.Base) }), way("menu.computer", r.againstComputer),
			way("menu.code", r.enterCode),
		}}
	})
}

var levels = []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}

// level returns the strength that the player last chose for the computer.
func (r base) level() bot.Level {
	level, _ := bot.ParseLevel(r.Status.Settings["level"])
	return max(level, bot.Easy)
}

func (r base) turnLevel(step int) {
	r.Do("set level " + widget.Turned(levels, r.level(), step).String())
}

// enterCode takes whatever a friend sent or the server printed: a table's, a match's
// or a pair's code, or a guest's token, alone or with its whole line.
func (r base) enterCode() {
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
		return r.join(code)
	})
}

// join takes a seat, or watches if there is none to take. At a tournament it asks first.
func (r base) join(code string) error {
	partner := r.Status.Partner
	err := r.Attempt("visit " + code)
	if err == nil && r.Status.Partner != partner { // it was a pair's code
		r.pair()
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

// playComputer starts a duel at once.
func (r base) playComputer() { r.Do("open duel clock=none bots=" + r.level().String()) }
