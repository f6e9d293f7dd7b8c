package menus

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

const invitationKey = "i"

func offerOf(i lobby.Invitation) lobby.Offer {
	return lobby.Offer{Code: i.Code, From: i.From, Pair: i.Pair, Mode: i.Mode, Clock: i.Clock, Rated: i.Rated}
}

// pressing returns the invitation that the prompt shows. A request to pair can
// wait for days, so it has only its row at home.
func (r base) pressing() (lobby.Invitation, bool) {
	i := slices.IndexFunc(r.Status.Invitations, func(i lobby.Invitation) bool { return !i.Pair })
	if i < 0 {
		return lobby.Invitation{}, false
	}
	return r.Status.Invitations[i], true
}

func (r base) offerRow(o lobby.Offer) entry {
	l := r.Lang
	row := entry{
		id: o.Code, tag: l.T("tag.challenge"), tone: draw.Style{Fg: draw.SeatText(engine.Blue), Attr: draw.Bold}, label: o.From,
		detail: r.Lang.BriefTerms(o.Mode, o.Clock), about: r.Lang.Offer(o), do: func() { r.answer(o) },
	}
	if o.Pair {
		row.tag, row.detail = l.T("tag.pair"), ""
	} else if o.Rematch {
		row.tag = l.T("tag.rematch")
	}
	return row
}

// answer opens the answers to an offer.
func (r base) answer(o lobby.Offer) {
	r.open(func() content {
		l, text := r.Lang, r.Lang.Offer(o)
		switch {
		case o.Pair && r.Status.Partner != "":
			text += " " + l.T("invite.ends_pair", "Name", r.Status.Partner)
		case o.Clock.Daily():
			text += " " + l.T("choose.daily.about")
		}
		return content{title: l.T("invite.title"), text: text, entries: []entry{
			{label: l.T("invite.accept"), do: func() {
				if r.finish("accept "+o.Code) && o.Pair && r.Status.Tournament == "" {
					r.pair()
				}
			}},
			{label: l.T("invite.decline"), do: func() { r.finish("decline " + o.Code) }},
			{label: l.T("table.about", "Name", o.From), do: func() { r.person(o.From) }},
			{label: l.T("people.block"), about: l.T("people.block.about"), do: func() {
				r.finish("decline " + o.Code)
				r.Do("block " + o.From)
			}},
		}}
	})
}

// seekRows are taken with one key.
func (r base) seekRows(seeks lobby.Seeks) (rows []entry) {
	l := r.Lang
	for _, o := range seeks {
		row := entry{id: o.Code, label: o.From, detail: r.Lang.BriefTerms(o.Mode, o.Clock), loud: !o.Clock.Daily(), do: r.Act("accept " + o.Code)}
		if o.AnyClock {
			row.detail = lang.Dotted(l.Mode(o.Mode), r.Lang.BriefClock(anyClock))
		}
		what, free := l.T("lobby.seek_daily"), ""
		if row.loud {
			what = l.T("lobby.seek_live")
		}
		if o.Rating.Points != 0 {
			row.note = lang.Rating(o.Rating)
		}
		if o.Free > 1 {
			free = l.N("lobby.free", o.Free)
		}
		row.about = lang.Dotted(what, free, r.Lang.Rated(o.Rated))
		rows = append(rows, row)
	}
	return rows
}
