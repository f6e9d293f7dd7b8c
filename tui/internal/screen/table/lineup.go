package table

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// What a live table has for more people than seats: a queue, a rotation, and a score by person.

var rotations = []protocol.Rotation{protocol.RotateNone, protocol.RotateLosers, protocol.RotateAll}

func (t *table) lineup() lineup.Table {
	return lineup.Table{Table: t.state, Lang: t.Lang, Viewer: t.Status.Name}
}

// watcherRows take the place of a player's "ready" row. None of them leaves the queue, so a stray Enter cannot do
// that.
func (t *table) watcherRows() []widget.Entry {
	l, lineUp := t.Lang, t.lineup()
	switch {
	case t.openSeats() > 0 && !lineUp.Running():
		return []widget.Entry{{ID: "ready", Key: lineup.QueueKey, Label: l.T("table.join"), Loud: true, Do: t.Act("join " + lineUp.Invitation)}}
	case !lineUp.MayQueue():
		return nil
	case lineUp.Place() == 0:
		return []widget.Entry{{ID: "ready", Key: lineup.QueueKey, Label: lang.Capital(l.T("lineup.queue_up")), About: l.T("lineup.queue_up.about", "When", lineUp.When()), Loud: true, Do: t.Act("queue")}}
	}
	return []widget.Entry{{ID: "ready", Label: lineUp.OwnPlace(), About: l.T("lineup.you_play_when", "When", lineUp.When()), Loud: true, Do: t.openScores}}
}

func (t *table) hasScore() bool { return len(t.state.Lineup.Scores)+len(t.state.Lineup.Queue) > 0 }

// openScores lists the whole score and the whole queue, which the table has no room for.
func (t *table) openScores() {
	t.Open(func() widget.Content {
		lineUp := t.lineup()
		page := widget.Content{Title: t.Lang.T("lineup.standings"), Text: strings.TrimSpace(lineUp.RotationText() + " " + lineUp.Queue())}
		for _, score := range lineUp.Lineup.Scores {
			page.Head = t.Lang.T("lineup.wins")
			page.Entries = append(page.Entries, widget.Entry{Label: score.Name, Value: lineUp.Score(score), Loud: score.Name == lineUp.Viewer, Do: func() { t.ShowPerson(score.Name) }})
		}
		page.Entries = append(page.Entries, t.Back())
		return page
	})
}

// rotation is what the host is choosing.
type rotation struct {
	who protocol.Rotation
	mix bool
}

func (r rotation) partners() string {
	if r.mix {
		return "mix"
	}
	return "same"
}

func (t *table) rotationRows(r *rotation, mode engine.Mode) []widget.Entry {
	l := t.Lang
	rows := []widget.Entry{{Label: l.T("lineup.rotation"), Value: l.T("lineup.who_" + string(r.who)), About: l.T("lineup.about_" + string(r.who)),
		Turn: func(step int) { r.who = widget.Turned(rotations, r.who, step) }}}
	if mode == engine.Pairs {
		rows = append(rows, widget.Entry{Label: l.T("lineup.partners"), Value: l.T("lineup.partners_" + r.partners()), About: l.T("lineup.partners.about"),
			Turn: func(int) { r.mix = !r.mix }})
	}
	return rows
}

// openSettings is the host's page. During a match it has only what follows that match.
func (t *table) openSettings() {
	title, chosen := t.Lang.T("lineup.settings"), &terms.Terms{Mode: t.state.Mode, Clock: t.state.Clock.String(), OnlyLive: true}
	before, next := chosen.String(), &rotation{t.state.Lineup.Rotation, t.state.Lineup.NewPartners}
	apply := widget.Entry{Label: t.Lang.T("lineup.apply"), Hint: strings.ToLower(t.Lang.T("lineup.apply")), About: t.Lang.T("lineup.settings.about"), Loud: true, Do: func() {
		if t.Finish("rotate "+string(next.who)+" "+next.partners()) && chosen.String() != before {
			t.Do("terms " + chosen.String())
		}
	}}
	rows := func() []widget.Entry { return t.rotationRows(next, chosen.Mode) }
	if t.lineup().Running() {
		t.Open(func() widget.Content {
			return widget.Content{Title: title, Entries: append(rows(), apply), Submit: apply.Do, Submits: apply.Hint}
		})
		return
	}
	terms.OpenForm(t.Base, title, chosen, func() widget.Entry { return apply }, rows)
}

// drawScore lists the first that fit, and the viewer wherever they stand. It returns the rows that it took.
func (t *table) drawScore(c *draw.Canvas, r draw.Rect) int {
	lineUp := t.lineup()
	r.H = min(len(lineUp.Lineup.Scores)+2, r.H)
	c.Clickable(r, draw.Target{Key: scoreKey})
	in := widget.Panel(c, r, t.Lang.T("lineup.wins"), false)
	for i, score := range lineUp.Lineup.Scores {
		style := draw.Plain
		if score.Name == t.Status.Name {
			style = draw.Strong
		} else if i >= in.H {
			continue
		}
		row := in.Row(min(i, in.H-1))
		c.Fill(row, ' ', draw.Plain)
		c.Text(c.Right(row, lineUp.Score(score), draw.Quiet), score.Name, style)
	}
	return r.H
}
