package menus

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/widget"
)

func (r base) offerRow(o protocol.Offer) widget.Entry {
	l := r.Lang
	row := widget.Entry{
		ID: o.Code, Tag: l.T("tag.challenge"), Tone: draw.Style{Fg: draw.SeatText(engine.Blue), Attr: draw.Bold}, Label: o.From,
		Detail: r.Lang.BriefTerms(o.Mode, o.Clock), About: r.Lang.Offer(o), Do: func() { r.answer(o) },
	}
	if o.Pair {
		row.Tag, row.Detail = l.T("tag.pair"), ""
	} else if o.Rematch {
		row.Tag = l.T("tag.rematch")
	}
	return row
}

// answer opens the answers to an offer.
func (r base) answer(o protocol.Offer) {
	r.Open(func() widget.Content {
		l, text := r.Lang, r.Lang.Offer(o)
		switch {
		case o.Pair && r.Status.Partner != "":
			text += " " + l.T("invite.ends_pair", "Name", r.Status.Partner)
		case o.Clock.Daily():
			text += " " + l.T("choose.daily.about")
		}
		return widget.Content{Title: l.T("invite.title"), Text: text, Entries: []widget.Entry{
			{Label: l.T("invite.accept"), Do: func() {
				if r.Finish("accept "+o.Code) && o.Pair && r.Status.Tournament == "" {
					r.pair()
				}
			}},
			{Label: l.T("invite.decline"), Do: func() { r.Finish("decline " + o.Code) }},
			{Label: l.T("table.about", "Name", o.From), Do: func() { r.person(o.From) }},
			{Label: l.T("people.block"), About: l.T("people.block.about"), Do: func() {
				r.Finish("decline " + o.Code)
				r.Do("block " + o.From)
			}},
		}}
	})
}

// seekRows are taken with one key.
func (r base) seekRows(seeks protocol.Seeks) (rows []widget.Entry) {
	l := r.Lang
	for _, o := range seeks {
		row := widget.Entry{ID: o.Code, Label: o.From, Detail: r.Lang.BriefTerms(o.Mode, o.Clock), Loud: !o.Clock.Daily(), Do: r.Act("accept " + o.Code)}
		if o.AnyClock {
			row.Detail = lang.Dotted(l.Mode(o.Mode), r.Lang.BriefClock(anyClock))
		}
		what, free := l.T("lobby.seek_daily"), ""
		if row.Loud {
			what = l.T("lobby.seek_live")
		}
		if o.Rating.Points != 0 {
			row.Note = lang.Rating(o.Rating)
		}
		if o.Free > 1 {
			free = l.N("lobby.free", o.Free)
		}
		row.About = lang.Dotted(what, free, r.Lang.Rated(o.Rated))
		rows = append(rows, row)
	}
	return rows
}
