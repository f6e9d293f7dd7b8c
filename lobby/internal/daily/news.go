package daily

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/store"
)

// News returns what to tell those who are connected of a change; the store has put
// into their inboxes what the others must not miss. It notes in the book how offers were answered.
func News(c store.DailyChange, book *conduct.Book) (news []notice.Addressed) {
	before, after := c.Seatings()
	for seat := range engine.MaxSeats {
		was, now := before.Chairs[seat], after.Chairs[seat]
		if now.KeptFor != 0 && before.KeptFor(now.KeptFor) == engine.NoSeat {
			book.Welcomed(now.KeptFor, c.By)
			news = append(news, notice.DailyChallenge.Offering(offer.OfDaily(c.After)).To(now.KeptFor))
		}
		if was.Player != 0 && after.WasRemoved(was.Player) {
			news = append(news, notice.Removed.On(c.Code()).To(was.Player))
		}
		switch id := was.KeptFor; {
		case id == 0 || after.KeptFor(id) != engine.NoSeat:
		case after.SeatOf(id) != engine.NoSeat:
			book.Welcomed(before.Host, id)
		case id == c.By:
			book.Declined(before.Host, id, time.Now())
			news = append(news, notice.Declined.By(was.Name).On(c.Code()).To(before.Host))
		default: // those that stand have a limit of their own
			book.Asked(c.By, id, time.Now())
			news = append(news, notice.Withdrawn.By(offer.OfDaily(c.Before).From).On(c.Code()).To(id))
		}
	}
	return news
}
