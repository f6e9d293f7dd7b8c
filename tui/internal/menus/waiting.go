package menus

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/widget"
)

// waitingRows is all that wants the player's attention, the most urgent first.
func (r base) waitingRows(a pending) []widget.Entry {
	var turns []widget.Entry
	for _, m := range a.matches {
		if wantsPlayer(m) {
			turns = append(turns, r.matchRow(m))
		}
	}
	var live, daily []widget.Entry
	for _, i := range r.Status.Invitations { // these expire by themselves, so they are not cached
		live = append(live, r.offerRow(i))
	}
	for _, o := range a.offers {
		if o.Clock.Daily() {
			daily = append(daily, r.offerRow(o))
		}
	}
	return slices.Concat(r.returnRow(), live, turns, daily, r.newsRows(a))
}

// wantsPlayer includes a seat without a formation, such as one that a partner has taken for both.
func wantsPlayer(m protocol.OwnMatch) bool {
	return m.Clock.Daily() && (m.YourTurn || !m.Started && !m.SetUp)
}

// returnRow leads to a live seat that this connection is not in.
func (r base) returnRow() []widget.Entry {
	code := r.Status.Elsewhere
	if code == "" {
		return nil
	}
	return []widget.Entry{{Label: r.Lang.T("menu.return"), Value: code, Loud: true, Do: r.Act("join " + code)}}
}

// isNews leaves out the items that stand for an offer, which has a row until it is answered.
func isNews(item protocol.Item) bool {
	return item.Kind != protocol.ItemChallenge && item.Kind != protocol.ItemPair
}

func (a pending) hasNews() bool { return len(a.news()) > 0 }

// news has one item for each match, as opening it shows all. A match that waits for the player has its own row.
func (a pending) news() (items []protocol.Item) {
	for _, item := range a.inbox {
		listed := slices.ContainsFunc(a.matches, func(m protocol.OwnMatch) bool { return m.Code == item.Code && wantsPlayer(m) })
		switch i := slices.IndexFunc(items, func(other protocol.Item) bool { return other.Code == item.Code }); {
		case listed || !isNews(item):
		case i < 0:
			items = append(items, item)
		case item.Kind == protocol.ItemResult:
			items[i] = item
		}
	}
	return items
}

func (r base) newsRows(a pending) (rows []widget.Entry) {
	l := r.Lang
	for _, item := range a.news() {
		row := widget.Entry{ID: item.Code, Label: item.Code, Tone: draw.Strong, Timer: r.ago(item.At), Do: r.Act("join " + item.Code)}
		if m := item.Played; m != nil {
			row.Detail = r.Lang.BriefTerms(m.Mode, m.Clock)
			row.Label, row.About = r.opponents(m.Mode, m.Seat, m.Players), r.describe(m.Mode, m.Clock, m.Rated, m.Seat, m.Players)
		}
		switch item.Kind {
		case protocol.ItemChat:
			row.Tag, row.Label, row.About = l.T("tag.chat"), l.Player(item.From), l.T("tag.chat.about", "Code", item.Code)
		case protocol.ItemKey:
			row.Tag, row.Label, row.About, row.Do = l.T("tag.key"), l.T("account.keys"), l.InboxItem(item), r.keys
		case protocol.ItemDeclined, protocol.ItemExpired:
			row.Tag, row.About, row.Do = l.T("tag."+string(item.Kind)), l.InboxItem(item), r.Act("inbox clear "+item.Code)
			row.Label = cmp.Or(item.From, item.Code)
		case protocol.ItemStarted:
			row.Tag = l.T("tag.started")
		case protocol.ItemResult:
			r.tellResult(&row, item)
		}
		rows = append(rows, row)
	}
	return rows
}

func (r base) tellResult(row *widget.Entry, item protocol.Item) {
	m := item.Played
	if row.Tag = r.Lang.T("tag.over"); m == nil {
		return
	}
	var word string
	word, row.Tone = verdict(*m)
	if row.Tag = r.Lang.T("tag." + word); m.Rated && m.Result.Reveals() {
		own := m.Players[m.Seat]
		own.Rating.Points += own.Change
		row.Timer, row.Value = nil, lang.Signed(own.Change)+" → "+lang.Rating(own.Rating)
	}
	if m.Void {
		row.Tone, row.Timer, row.Value = draw.Quiet, nil, r.Lang.T("tournament.result_void")
	}
	if !m.Clock.Daily() { // its chairs are gone
		row.Do = r.Act("watch " + item.Code)
	}
}

// verdict says how a match went for its Seat, as the last word of a message's id.
func verdict(m protocol.Played) (word string, tone draw.Style) {
	switch {
	case m.Result == engine.Aborted:
		return "aborted", draw.Quiet
	case m.Winners.Has(m.Seat):
		return "won", draw.Success
	case m.Result == engine.Drawn:
		return "drawn", draw.Quiet
	}
	return "lost", draw.Style{Fg: draw.Bad}
}
