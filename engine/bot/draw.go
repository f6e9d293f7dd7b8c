package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
)

// AcceptsDraw reports whether a computer player in the view's seat joins the
// offers of a draw that stand. It does once its side seems to have no fighters
// left to win with.
func AcceptsDraw(level Level, v *engine.View) bool {
	return level != 0 && v.Offers != 0 && mayOffer(v) && seemWithoutFighters(v, v.Mode.Side(v.You))
}

// offersDraw holds back until nobody seems to have a fighter: an earlier offer
// would only tell the foes that they cannot lose.
func offersDraw(v *engine.View) bool { return mayOffer(v) && seemWithoutFighters(v, v.Alive) }

func mayOffer(v *engine.View) bool { return v.Alive.Has(v.You) && !v.Offers.Has(v.You) }

// seemWithoutFighters reports whether the viewer, and probably all these seats, have no fighters.
func seemWithoutFighters(v *engine.View, seats engine.Seats) bool {
	for place := range engine.FiguresPerSeat {
		if f := v.Figures[v.You.Figure(place)]; f.Stone != engine.NoStone && f.Item.Fighter() {
			return false
		}
	}
	fighters := 0.0
	for f, odds := range belief.Read(v).Known(v) {
		if seats.Has(engine.FigureID(f).Seat()) {
			fighters += odds.Fighter()
		}
	}
	return fighters < 0.5
}
