package table

import (
	"strconv"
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

const scoreWidth = 26

var rotations = []protocol.Rotation{protocol.RotateNone, protocol.RotateLosers, protocol.RotateAll}

func (t *table) lineup() lineup.Table {
	return lineup.Table{Table: t.at, Lang: t.Lang, Viewer: t.Status.Name}
}

// watcherRows start where a player's "ready" is, with nothing that gives up a place.
func (t *table) watcherRows() []widget.Entry {
	l, e := t.Lang, t.lineup()
	switch {
	case t.openSeats() > 0 && !e.Running():
		return []widget.Entry{{ID: "ready", Key: lineup.QueueKey, Label: l.T("table.join"), Loud: true, Do: t.Act("join " + e.Invitation)}}
	case !e.MayQueue():
		return nil
	case e.Place() == 0:
		return []widget.Entry{{ID: "queue", Key: lineup.QueueKey, Label: lang.Capital(l.T("lineup.queue_up")), About: l.T("lineup.queue_up.about"), Loud: true, Do: t.Act("queue")}}
	}
	return []widget.Entry{
		{ID: "ready", Label: l.T("lineup.your_place", "Place", strconv.Itoa(e.Place())), Loud: true, Do: t.standings},
		{Key: lineup.QueueKey, Label: lang.Capital(l.T("lineup.unqueue")), Do: t.Act("stand")},
	}
}

func (t *table) lineupRows() (rows []widget.Entry) {
	e := t.lineup()
	if !e.Lasts() {
		return nil
	}
	if e.You != engine.NoSeat && !e.Running() && e.Watchers > 0 {
		rows = append(rows, t.Row("lineup.stand", t.Act("stand")))
	}
	if len(e.Lineup.Scores)+len(e.Lineup.Queue) > 0 {
		rows = append(rows, widget.Entry{Label: t.Lang.T("lineup.standings"), Value: strings.Join(e.Lineup.Queue, ", "), About: e.Custom(), Do: t.standings})
	}
	if t.hosting() {
		rows = append(rows, t.Row("lineup.settings", t.settings))
	}
	return rows
}

// standings lists the whole score and the whole queue, which the table has no room for.
func (t *table) standings() {
	t.Open(func() widget.Content {
		e := t.lineup()
		page := widget.Content{Title: t.Lang.T("lineup.standings"), Text: strings.TrimSpace(e.Custom() + " " + e.Queue())}
		for _, score := range e.Lineup.Scores {
			page.Head = t.Lang.T("lineup.wins")
			page.Entries = append(page.Entries, widget.Entry{Label: score.Name, Value: e.Score(score), Loud: score.Name == e.Viewer, Do: func() { t.ShowPerson(score.Name) }})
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

// settings is the host's page. During a match it has only what follows that match.
func (t *table) settings() {
	title, chosen := t.Lang.T("lineup.settings"), &terms.Terms{Mode: t.at.Mode, Clock: t.at.Clock.String(), OnlyLive: true}
	before, next := chosen.String(), &rotation{t.at.Lineup.Rotation, t.at.Lineup.NewPartners}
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

// drawStandings shares a column between the score and the queue, and returns the rows that it took.
func (t *table) drawStandings(c *draw.Canvas, r draw.Rect) (rows int) {
	const fewestQueueRows = 3
	e := t.lineup()
	if scores := e.Lineup.Scores; len(scores) > 0 {
		box := r
		box.H = min(len(scores)+2, r.H-fewestQueueRows*min(len(e.Lineup.Queue), 1))
		t.drawPeople(c, widget.Panel(c, box, t.Lang.T("lineup.wins"), false), len(scores), func(i int) (string, string) { return scores[i].Name, e.Score(scores[i]) })
		rows = box.H
	}
	if queue := e.Lineup.Queue; len(queue) > 0 {
		box := r.Below(rows)
		box.H = min(len(queue)+2, box.H)
		t.drawPeople(c, widget.Panel(c, box, t.Lang.T("lineup.queue_title"), false), len(queue), func(i int) (string, string) { return queue[i], strconv.Itoa(i + 1) })
		rows += box.H
	}
	return rows
}

// drawPeople lists the first that fit, and the viewer wherever they stand.
func (t *table) drawPeople(c *draw.Canvas, r draw.Rect, count int, person func(i int) (name, value string)) {
	for i := range count {
		name, value := person(i)
		style := draw.Plain
		if name == t.Status.Name {
			style = draw.Success
		} else if i >= r.H {
			continue
		}
		row := r.Row(min(i, r.H-1))
		c.Fill(row, ' ', draw.Plain)
		c.Text(c.Right(row, value, draw.Quiet), name, style)
	}
}
