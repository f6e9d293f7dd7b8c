package home

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/settings"
	"tsuefa/tui/internal/widget"
)

func offerRow(r widget.Base, o protocol.Offer) widget.Entry {
	l := r.Lang
	row := widget.Entry{
		ID: o.Code, Tag: l.T("tag.challenge"), Tone: draw.Style{Fg: draw.SeatText(engine.Blue), Attr: draw.Bold}, Label: o.From,
		Detail: r.Lang.BriefTerms(o.Mode, o.Clock), About: r.Lang.Offer(o), Do: func() { r.ShowOffer(o) },
	}
	if o.Pair {
		row.Tag, row.Detail = l.T("tag.pair"), ""
	} else if o.Rematch {
		row.Tag = l.T("tag.rematch")
	}
	return row
}

func timeLeft(r widget.Base, until time.Time) widget.Timer {
	return func(c *draw.Canvas) string { return r.Lang.T("home.left", "Time", r.Left(c, until)) }
}

// waitingRows is all that wants the player's attention, the most urgent first.
func waitingRows(r widget.Base, a pending) []widget.Entry {
	var turns []widget.Entry
	for _, m := range a.matches {
		if wantsPlayer(m) {
			turns = append(turns, matchRow(r, m))
		}
	}
	var live, daily []widget.Entry
	for _, i := range r.Status.Invitations { // these expire by themselves, so they are not cached
		live = append(live, offerRow(r, i))
	}
	for _, o := range a.offers {
		if o.Clock.Daily() {
			daily = append(daily, offerRow(r, o))
		}
	}
	return slices.Concat(returnRow(r), live, turns, daily, newsRows(r, a))
}

// wantsPlayer includes a seat without a formation, such as one that a partner has taken for both.
func wantsPlayer(m protocol.OwnMatch) bool {
	return m.Clock.Daily() && (m.YourTurn || !m.Started && !m.SetUp)
}

// returnRow leads to a live seat that this connection is not in.
func returnRow(r widget.Base) []widget.Entry {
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
// A tournament has a row for each item, as its page does not say what has happened to the player.
func (a pending) news() (items []protocol.Item) {
	for _, item := range a.inbox {
		listed := slices.ContainsFunc(a.matches, func(m protocol.OwnMatch) bool { return m.Code == item.Code && wantsPlayer(m) })
		switch i := slices.IndexFunc(items, func(other protocol.Item) bool { return other.Code == item.Code }); {
		case listed || !isNews(item):
		case i < 0 || item.Kind == protocol.ItemTournament:
			items = append(items, item)
		case item.Kind == protocol.ItemResult:
			items[i] = item
		}
	}
	return items
}

func newsRows(r widget.Base, a pending) (rows []widget.Entry) {
	l := r.Lang
	for _, item := range a.news() {
		row := widget.Entry{ID: item.Code, Label: item.Code, Tone: draw.Strong, Timer: listing.Ago(r, item.At), Do: r.Act("join " + item.Code)}
		if m := item.Played; m != nil {
			row.Detail = r.Lang.BriefTerms(m.Mode, m.Clock)
			row.Label, row.About = r.Lang.Opponents(m.Mode, m.Seat, m.Players), r.Lang.MatchTerms(m.Mode, m.Clock, m.Rated, m.Seat, m.Players)
		}
		switch item.Kind {
		case protocol.ItemChat:
			row.Tag, row.Label, row.About = l.T("tag.chat"), l.Player(item.From), l.T("tag.chat.about", "Code", item.Code)
		case protocol.ItemKey:
			row.Tag, row.Label, row.About, row.Do = l.T("tag.key"), l.T("account.keys"), l.InboxItem(item, time.Now()), func() { settings.OpenKeys(r) }
		case protocol.ItemDeclined, protocol.ItemExpired:
			row.Tag, row.About, row.Do = l.T("tag."+string(item.Kind)), l.InboxItem(item, time.Now()), r.Act("inbox clear "+item.Code)
			row.Label = cmp.Or(item.From, item.Code)
		case protocol.ItemStarted:
			row.Tag = l.T("tag.started")
		case protocol.ItemDraw:
			row.Tag = l.T("tag.draw")
		case protocol.ItemTournament:
			tellTournament(r, &row, item)
		case protocol.ItemResult:
			tellResult(r, &row, item)
		}
		rows = append(rows, row)
	}
	return rows
}

func tellTournament(r widget.Base, row *widget.Entry, item protocol.Item) {
	row.ID, row.Tag, row.Do = item.Code+item.Notice, r.Lang.T("tag."+item.Notice), r.Act("watch "+item.Code)
	t := item.Tournament
	if t == nil {
		return
	}
	row.Label, row.About = r.Lang.TournamentName(*t), r.Lang.InboxItem(item, time.Now())
	if item.Notice == "tournament_soon" {
		row.About = lang.Dotted(r.Lang.Tournament(*t), r.Lang.StartsAt(t.Starts, time.Now()))
		row.Timer = func(c *draw.Canvas) string { return r.Left(c, t.Starts) }
	}
}

func tellResult(r widget.Base, row *widget.Entry, item protocol.Item) {
	m := item.Played
	if row.Tag = r.Lang.T("tag.over"); m == nil {
		return
	}
	var word string
	word, row.Tone = listing.Verdict(*m)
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

// pending is what may need a player's attention: their matches, offers and inbox.
type pending struct {
	matches protocol.Matches
	offers  protocol.Offers
	inbox   protocol.Inbox
}

func pendingOf(r widget.Base, c *cache.Value[pending]) pending {
	return c.Get(r, func() (a pending, err error) {
		if a.matches, err = r.Session.Matches(); err == nil {
			a.offers, err = r.Session.Offers()
		}
		if err == nil {
			a.inbox, err = r.Session.Inbox()
		}
		return a, err
	})
}
