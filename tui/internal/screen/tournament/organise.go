package tournament

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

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
	startMinutes         = []int{whenBegun, 2, 5, 10, 30, 60, atSetTime}
)

const (
	whenBegun = 0
	atSetTime = -1
	anyDay    = -1
)

// organiseForm is a tournament in the making. Its first values are good ones, so Enter alone opens one.
type organiseForm struct {
	widget.Base
	format, clock, repeat string
	mode                  engine.Mode
	minutes, rounds       int
	start                 int // minutes from now, or one of the two others
	weekday, halfHour     int
	bots                  bot.Level
	rated, listed, play   bool
}

func organise(r widget.Base) {
	f := &organiseForm{Base: r, format: "arena", clock: "3+2", minutes: 30, rounds: 5, weekday: anyDay, halfHour: 2 * 19, play: true}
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
	l := f.Lang
	rows := []widget.Entry{widget.Choice(l.T("organise.start"), l.T("organise.start.about"), &f.start, startMinutes, func(minutes int) string {
		switch minutes {
		case whenBegun:
			return l.T("organise.when_begun")
		case atSetTime:
			return l.T("organise.at_set_time")
		}
		return l.T("organise.in", "Time", l.N("tournament.minutes", minutes))
	})}
	if f.start != atSetTime {
		return rows
	}
	rows = append(rows,
		widget.Choice("  "+l.T("organise.day"), l.T("organise.hour.about"), &f.weekday, []int{anyDay, 1, 2, 3, 4, 5, 6, 0}, func(day int) string {
			if day == anyDay {
				return l.T("organise.any_day")
			}
			return l.Weekday(time.Weekday(day))
		}),
		widget.Entry{Label: "  " + l.T("organise.hour"), About: l.T("organise.hour.about"), Value: f.hour(), Turn: func(step int) { f.halfHour = (f.halfHour + 48 + step) % 48 }},
	)
	if !f.Status.Admin {
		return rows
	}
	return append(rows, widget.Choice("  "+l.T("organise.repeat"), l.T("organise.repeat.about"), &f.repeat, []string{"", "daily", "weekly"}, func(repeat string) string {
		if repeat == "" {
			return l.T("form.no")
		}
		return l.T("tournament.repeat_" + repeat)
	}))
}

func (f *organiseForm) hour() string { return fmt.Sprintf("%02d:%02d", f.halfHour/2, f.halfHour%2*30) }

func (f *organiseForm) who() []widget.Entry {
	l := f.Lang
	rows := []widget.Entry{f.yesNo("organise.listed", &f.listed), f.yesNo("organise.rated", &f.rated)}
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
	day := ""
	if f.weekday != anyDay {
		day = time.Weekday(f.weekday).String()[:3] + ","
	}
	add(f.format == "arena", "for="+strconv.Itoa(f.minutes)+"m")
	add(f.format == "swiss", "rounds="+strconv.Itoa(f.rounds))
	add(f.start > 0, "in="+strconv.Itoa(f.start)+"m")
	add(f.start == atSetTime, "at="+day+f.hour())
	add(f.start == atSetTime && f.repeat != "", "repeat="+f.repeat)
	add(f.bots != 0 && !f.rated, "bots="+f.bots.String())
	add(f.rated, "rated")
	add(f.listed, "listed")
	return strings.Join(words, " ")
}

func (f *organiseForm) submit() {
	if reply, ok := f.Do(f.command()); ok && f.play {
		f.Do("enter " + reply.Code)
	}
}
