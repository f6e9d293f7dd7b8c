package menus

import (
	"cmp"
	"strings"

	"tsuefa/engine/bot"
)

// newMatch opens every way to start one.
func (r base) newMatch() {
	r.open(func() content {
		way := func(id string, do func()) entry {
			row := r.row(id, do)
			row.value, row.optional = r.Lang.T(id+".who"), true
			return row
		}
		pair := way("menu.pair", r.pair)
		pair.value = cmp.Or(r.Status.Partner, pair.value)
		return content{title: r.Lang.T("menu.new"), entries: []entry{
			way("menu.seek", r.quickPairing), way("menu.challenge", r.challengeSomebody), way("menu.daily", r.openChallenge),
			way("menu.table", r.newTable), pair, way("menu.tournaments", r.tournaments), way("menu.computer", r.againstComputer),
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

func (r base) turnLevel(step int) { r.Do("set level " + turned(levels, r.level(), step).String()) }

// enterCode takes whatever a friend sent or the server printed: a table's, a match's
// or a pair's code, or a guest's token, alone or with its whole line.
func (r base) enterCode() {
	r.ask(r.Lang.T("menu.code"), r.Lang.T("form.code"), longestCode, func(text string) error {
		const longestTableCode = 12
		words := strings.Fields(text)
		code := words[len(words)-1]
		if len(code) > longestTableCode {
			return r.try("resume " + code)
		}
		if len(words) > 1 && words[len(words)-2] == "watch" {
			return r.try("watch " + code)
		}
		return r.join(code)
	})
}

// join takes a seat, or watches if there is none to take. At a tournament it asks first.
func (r base) join(code string) error {
	partner := r.Status.Partner
	err := r.try("visit " + code)
	if err == nil && r.Status.Partner != partner { // it was a pair's code
		r.pair()
	}
	if !refused(err, "tournament_begun", "tournament_over") {
		return err
	}
	r.open(func() content {
		return content{title: strings.ToUpper(code), text: r.Lang.Error(err), entries: []entry{
			{label: r.Lang.T("form.watch"), do: func() { r.finish("watch " + code) }},
			{label: r.Lang.T("form.cancel"), do: r.Pop},
		}}
	})
	return nil
}

// playComputer starts a duel at once.
func (r base) playComputer() { r.Do("open duel clock=none bots=" + r.level().String()) }
