package tournament

import (
	"fmt"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/widget"
)

// What a start can be besides some minutes from now.
const (
	whenBegun = 0
	atSetTime = -1
)

const minutesPerDay = 24 * 60

// startChoice is the part of a form that says when a tournament starts.
type startChoice struct {
	widget.Base
	offered []int
	delay   int       // one of those
	date    time.Time // midnight in UTC, so that every day is as long; zero for the soonest
	minute  int       // of the day
}

func newStartChoice(r widget.Base, offered ...int) *startChoice {
	return &startChoice{Base: r, offered: offered, delay: offered[0], minute: 19 * 60}
}

func dateOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

func (s *startChoice) now() time.Time { return time.Now().In(s.Session.TimeZone()) }

func (s *startChoice) rows() []widget.Entry {
	l, now := s.Lang, s.now()
	rows := []widget.Entry{widget.Choice(l.T("organise.start"), l.T("organise.start.about"), &s.delay, s.offered, func(minutes int) string {
		switch minutes {
		case whenBegun:
			return l.T("organise.when_begun")
		case atSetTime:
			return l.T("organise.at_set_time")
		}
		return l.T("organise.in", "Time", l.N("tournament.minutes", minutes))
	})}
	if s.delay != atSetTime {
		return rows
	}
	day := l.T("organise.any_day")
	if !s.date.IsZero() {
		day = l.Date(s.date, dateOf(now))
	}
	return append(rows,
		widget.Entry{Label: "  " + l.T("organise.day"), About: l.T("organise.day.about"), Value: day, Turn: s.turnDay, Do: s.askDate},
		widget.Entry{
			Label: "  " + l.T("organise.hour"), About: l.T("organise.hour.about", "Now", l.StartsAt(now, now)), Value: s.hour(),
			Turn: func(step int) { s.minute = (s.minute + 30*step + minutesPerDay) % minutesPerDay }, Do: s.askHour,
		},
	)
}

// turnDay has "the soonest" before today.
func (s *startChoice) turnDay(step int) {
	today := dateOf(s.now())
	if s.date.IsZero() {
		s.date = today.AddDate(0, 0, -1)
	}
	if s.date = s.date.AddDate(0, 0, step); s.date.Before(today) {
		s.date = time.Time{}
	}
}

func (s *startChoice) askDate() {
	const longest = 20
	example := s.now().AddDate(0, 1, 0).Format(s.Lang.T("organise.date_layout"))
	s.Ask(s.Lang.T("organise.day"), s.Lang.T("organise.day.ask", "Example", example), longest, func(text string) error {
		for _, layout := range []string{"2006-1-2", "2.1.2006"} {
			if date, err := time.Parse(layout, text); err == nil {
				s.date = date
				return nil
			}
		}
		return &engine.Refusal{Code: "no_such_date", Detail: text}
	})
}

func (s *startChoice) askHour() {
	s.Ask(s.Lang.T("organise.hour"), s.Lang.T("organise.hour.ask"), len("19:00"), func(text string) error {
		t, err := time.Parse("15:04", text)
		if err != nil {
			return &engine.Refusal{Code: "out_of_range", Detail: "00:00 … 23:59"}
		}
		s.minute = t.Hour()*60 + t.Minute()
		return nil
	})
}

func (s *startChoice) hour() string { return fmt.Sprintf("%02d:%02d", s.minute/60, s.minute%60) }

// option is the word for "organise" or "reschedule", and empty for a tournament that waits to be begun.
func (s *startChoice) option() string {
	switch {
	case s.delay == whenBegun:
		return ""
	case s.delay != atSetTime:
		return "in=" + strconv.Itoa(s.delay) + "m"
	case s.date.IsZero():
		return "at=" + s.hour()
	}
	return "at=" + s.date.Format(time.DateOnly) + "," + s.hour()
}

// moveStart opens the form for a new start, with the present one filled in.
func (s *screen) moveStart() {
	p, start := s.page, newStartChoice(s.Base, atSetTime, 2, 5, 10, 30, 60)
	if !p.Starts.IsZero() {
		start.date, start.minute = dateOf(p.Starts), p.Starts.Hour()*60+p.Starts.Minute()
	}
	submit := func() {
		if _, ok := s.Do("reschedule " + p.Code + " " + start.option()); ok {
			s.Pop()
		}
	}
	s.Open(func() widget.Content {
		l := s.Lang
		c := widget.Content{Title: l.T("tournament.move"), Text: l.T("tournament.move.about"), Submit: submit, Submits: l.T("tournament.key_move")}
		if p.Repeat != "" {
			c.Text += " " + l.T("tournament.move.series")
		}
		c.Entries = append(start.rows(), widget.Entry{Label: l.T("tournament.move"), Loud: true, Do: submit})
		return c
	})
}
