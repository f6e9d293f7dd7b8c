// Package profile has the screens of ratings: an account's profile, and the leaderboards.
package profile

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/tournament"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const matchesPerPage = 10

// The arrows as the line of keys shows them, and as a click on them arrives.
const (
	newerKey = "←"
	olderKey = "→"
)

// profile shows an account's standings, and its matches a page at a time.
type profile struct {
	widget.Base
	of      protocol.Profile
	score   protocol.Score // the viewer's
	matches []protocol.Played
	older   bool    // there is another page
	cursors []int64 // where each page up to this one starts
	list    ui.List
}

// Open opens an account's profile.
func Open(r widget.Base, name string) {
	of, err := r.Session.Profile(name)
	if err != nil {
		r.Fail(err)
		return
	}
	p := &profile{Base: r, of: of}
	if p.score, err = r.Session.Score(name); err != nil {
		r.Fail(err)
	}
	p.turnTo([]int64{0})
	r.Push(p)
}

func (p *profile) turnTo(cursors []int64) {
	matches, err := p.Session.History(p.of.Name, cursors[len(cursors)-1], matchesPerPage+1)
	if err != nil {
		p.Fail(err)
		return
	}
	p.matches, p.older = matches[:min(len(matches), matchesPerPage)], len(matches) > matchesPerPage
	p.cursors, p.list = cursors, ui.List{}
}

func (p *profile) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := p.Common(msg); {
	case !pressed:
	case (k.Name == term.Right || k.Name == olderKey) && p.older:
		p.turnTo(append(p.cursors, p.matches[len(p.matches)-1].Cursor))
	case (k.Name == term.Left || k.Name == newerKey) && len(p.cursors) > 1:
		p.turnTo(p.cursors[:len(p.cursors)-1])
	case k.Name == winsKey && len(p.of.TournamentsWon) > 0:
		tournamentWins(p.Base, p.of)
	case p.list.Key(k, len(p.matches)):
		p.ShowReplay(p.matches[p.list.Index].Code)
	}
	return nil
}

func (p *profile) Draw(c *draw.Canvas) {
	l, area := p.Lang, widget.Body(c, 96)
	ui.Header(c, l.T("profile.since", "Date", p.of.Since.UTC().Format(time.DateOnly)), p.of.Name, l.T("profile.title"))
	var score []string
	for _, line := range append(winsLine(p.Base, p.of), l.Score(p.score)...) {
		score = slices.AppendSeq(score, draw.Wrap(line, area.W-4))
	}
	standings := len(p.of.Modes) + 3 + len(score)
	area = area.Centre(area.W, standings+1+matchesPerPage+2)
	top := widget.Panel(c, draw.Rect{X: area.X, Y: area.Y, W: area.W, H: standings}, p.of.Name, false)
	p.drawStandings(c, top)
	for i, line := range score {
		c.Text(top.Row(len(p.of.Modes)+1+i), line, draw.Heading)
	}
	area = area.Below(standings)
	in := widget.Panel(c, area, l.T("profile.matches", "Page", strconv.Itoa(len(p.cursors))), true)
	p.list.Draw(c, in, len(p.matches), func(i int, r draw.Rect, s draw.Style) { p.drawMatch(c, r, p.matches[i], s) })
	if len(p.matches) == 0 {
		c.Paragraph(in, l.T("profile.empty"), draw.Quiet)
		p.DrawFooter(c, "")
		return
	}
	hints := []ui.Hint{ui.H(term.Enter, l.T("key.replay"))}
	if len(p.of.TournamentsWon) > 0 {
		hints = append(hints, ui.H(winsKey, l.T("tournament.key_wins")))
	}
	if len(p.cursors) > 1 {
		hints = append(hints, ui.H(newerKey, l.T("key.newer")))
	}
	if p.older {
		hints = append(hints, ui.H(olderKey, l.T("key.older")))
	}
	m := p.matches[p.list.Index]
	p.DrawFooter(c, lang.Dotted(m.Code, p.Lang.MatchTerms(m.Mode, m.Clock, m.Rated, m.Seat, m.Players)), hints...)
}

func (p *profile) drawStandings(c *draw.Canvas, area draw.Rect) {
	l := p.Lang
	line := func(r draw.Rect, mode, rating, results string, s draw.Style) draw.Rect {
		c.Text(widget.Column(&r, 12), mode, draw.Plain)
		c.Right(widget.Column(&r, 7), rating, s)
		c.Right(widget.Column(&r, 13), results, draw.Quiet)
		return r.After(2)
	}
	line(area, "", l.T("profile.rating"), l.T("profile.results"), draw.Quiet)
	for i, s := range p.of.Modes {
		results := strconv.Itoa(s.Wins) + " / " + strconv.Itoa(s.Draws) + " / " + strconv.Itoa(s.Losses)
		rest := line(area.Row(i+1), l.Mode(engine.Mode(i)), lang.Rating(s.Rating), results, draw.Strong)
		widget.Sparkline(c, rest, s.Trend)
	}
}

func (p *profile) drawMatch(c *draw.Canvas, r draw.Rect, m protocol.Played, s draw.Style) {
	if s != draw.Plain {
		widget.Highlight(c, r)
	}
	l := p.Lang
	result, tone := listing.Verdict(m)
	if m.Void {
		result, tone, m.Rated = "void", draw.Quiet, false
	}
	if r.W >= 60 {
		c.Text(widget.Column(&r, 11), m.Ended.UTC().Format(time.DateOnly), draw.Quiet)
		c.Text(widget.Column(&r, 13), l.Mode(m.Mode), s)
	}
	c.Text(widget.Column(&r, 9), l.T("profile."+result), tone)
	if change := widget.Column(&r, 4); m.Rated {
		c.Right(change, lang.Signed(m.Players[m.Seat].Change), tone)
	}
	pen := c.Pen(r.After(1)).Put(p.Lang.Opponents(m.Mode, m.Seat, m.Players), s)
	if partner := p.Lang.PartnerOf(m.Mode, m.Seat, m.Players); partner != "" {
		pen.Put(" · "+l.T("matches.with", "Name", partner), draw.Quiet)
	}
}

const winsKey = "w"

// winsLine is for a profile that has any.
func winsLine(r widget.Base, p protocol.Profile) []string {
	if len(p.TournamentsWon) == 0 {
		return nil
	}
	return []string{"★ " + r.Lang.N("tournament.wins", len(p.TournamentsWon))}
}

func tournamentWins(r widget.Base, p protocol.Profile) {
	r.Open(func() widget.Content {
		c := widget.Content{Title: p.Name + " · " + winsLine(r, p)[0], Wide: true}
		for _, t := range p.TournamentsWon {
			row := tournament.Row(r, t)
			row.Value = t.Ends.Format(time.DateOnly)
			c.Entries = append(c.Entries, row)
		}
		return c
	})
}
