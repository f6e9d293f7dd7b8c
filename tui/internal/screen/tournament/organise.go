package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/widget"
)

// What the form offers. The command takes more.
var (
	liveTournamentClocks = []string{"1+1", "2+1", "3+2", "5+3", "10+5"}
	leagueClocks         = []string{"1d", "3d", "7d"}
	arenaMinutes         = []int{10, 15, 20, 30, 45, 60, 90, 120}
	swissRounds          = []int{2, 3, 4, 5, 6, 7, 9, 11, 15}
)

// organiseForm is a tournament in the making. Its first values are good ones, so Enter alone opens one.
type organiseForm struct {
	widget.Base
	format, clock, repeat string
	mode                  engine.Mode
	minutes, rounds       int
	start                 *startChoice
	title                 string
	bots                  bot.Level
	rated, listed, play   bool
}

func organise(r widget.Base) {
	f := &organiseForm{Base: r, format: "arena", clock: "3+2", minutes: 30, rounds: 5, play: true}
	f.start = newStartChoice(r, whenBegun, 2, 5, 10, 30, 60, atSetTime)
	if r.Status.Partner != "" {
		f.mode = engine.Pairs
	}
	r.Open(func() widget.Content {
		open := widget.Entry{Label: r.Lang.T("organise.open"), About: r.Lang.T("organise.open.about"), Loud: true, Do: f.submit}
		return widget.Content{Title: r.Lang.T("tournament.organise"), Entries: slices.Concat(f.kind(), f.when(), f.who(), []widget.Entry{open}), Submit: f.submit}
	})
}

func (f *organiseForm) yesNo(id string, value *bool) widget.Entry {
	return widget.Choice(f.Lang.T(id), f.Lang.T(id+".about"), value, []bool{false, true}, f.Lang.YesOrNo)
}

func (f *organiseForm) kind() []widget.Entry {
	l, clocks := f.Lang, liveTournamentClocks
	extent := widget.Choice(l.T("organise.length"), l.T("organise.length.about"), &f.minutes, arenaMinutes, func(n int) string { return l.N("tournament.minutes", n) })
	if f.format == "swiss" {
		clocks = slices.Concat(clocks, leagueClocks)
		extent = widget.Choice(l.T("organise.rounds"), l.T("organise.rounds.about"), &f.rounds, swissRounds, strconv.Itoa)
	} else if !slices.Contains(clocks, f.clock) {
		f.clock = "3+2"
	}
	return []widget.Entry{
		widget.Choice(l.T("organise.format"), l.T("tournament.about_"+f.format), &f.format, []string{"arena", "swiss"},
			func(format string) string { return l.T("tournament.format_" + format) }),
		widget.Choice(l.T("organise.mode"), l.T("organise.mode_"+f.mode.String()), &f.mode, []engine.Mode{engine.Duel, engine.Pairs}, l.Mode),
		widget.Choice(l.T("organise.clock"), l.T("organise.clock_"+f.format), &f.clock, clocks, l.Clock),
		extent,
	}
}

func (f *organiseForm) when() []widget.Entry {
	l, rows := f.Lang, f.start.rows()
	if f.start.delay != atSetTime || !f.Status.Admin {
		return rows
	}
	return append(rows, widget.Choice("  "+l.T("organise.repeat"), l.T("organise.repeat.about"), &f.repeat, []string{"", "daily", "weekly"}, func(repeat string) string {
		if repeat == "" {
			return l.T("form.no")
		}
		return l.T("tournament.repeat_" + repeat)
	}))
}

func (f *organiseForm) titleRow() widget.Entry {
	row := f.Row("tournament.set_title", func() {
		askTitle(f.Base, f.title, func(title string) error { f.title = title; return nil })
	})
	row.Value = cmp.Or(f.title, f.Lang.T("organise.no_title"))
	return row
}

func (f *organiseForm) who() []widget.Entry {
	l := f.Lang
	rows := []widget.Entry{f.titleRow(), f.yesNo("organise.listed", &f.listed), f.yesNo("organise.rated", &f.rated)}
	if !f.rated {
		rows = append(rows, widget.Choice(l.T("organise.bots"), l.T("organise.bots.about"), &f.bots, []bot.Level{0, bot.Easy, bot.Normal, bot.Hard}, func(level bot.Level) string {
			if level == 0 {
				return l.T("form.no")
			}
			return l.Level(level)
		}))
	}
	return append(rows, f.yesNo("organise.play", &f.play))
}

func (f *organiseForm) command() string {
	words := []string{"organise", f.format, f.mode.String(), "clock=" + f.clock, "lang=" + f.Lang.Code}
	add := func(wanted bool, word string) {
		if wanted {
			words = append(words, word)
		}
	}
	add(f.format == "arena", "for="+strconv.Itoa(f.minutes)+"m")
	add(f.format == "swiss", "rounds="+strconv.Itoa(f.rounds))
	add(f.start.delay != whenBegun, f.start.option())
	add(f.start.delay == atSetTime && f.repeat != "", "repeat="+f.repeat)
	add(f.bots != 0 && !f.rated, "bots="+f.bots.String())
	add(f.rated, "rated")
	add(f.listed, "listed")
	return strings.Join(words, " ")
}

func (f *organiseForm) submit() {
	reply, ok := f.Do(f.command())
	if ok && f.play {
		f.Do("enter " + reply.Code)
	}
	if ok && f.title != "" {
		f.Do("title " + reply.Code + " " + f.title)
	}
}
