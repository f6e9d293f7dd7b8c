package known

import "tsuefa/engine"

// Past returns the board as the viewer saw it after the first n events, once
// everybody has set up. It is for looking at: nothing is legal in it, and it
// waits for nobody.
func Past(v *engine.View, n int) engine.View {
	past := engine.View{
		Mode: v.Mode, You: v.You, Phase: engine.PhaseMove, Turn: engine.NoSeat,
		Alive: v.Mode.Seats(), Events: v.Events[:n:n],
	}
	for id, f := range v.Figures {
		past.Figures[id] = engine.Figure{Stone: engine.NoStone, Item: f.Item}
	}
	for _, e := range past.Events {
		replay(&past, e)
	}
	undoSwaps(&past, v.Events[n:])
	for seat := range v.Mode.Seats().All() {
		fallen := engine.AllItems()
		if past.Figures[seat.Figure(0)].Item == engine.NoItem {
			fallen = engine.Tally{engine.NoItem: engine.FiguresPerSeat}
		}
		for place := range engine.FiguresPerSeat {
			if f := past.Figures[seat.Figure(place)]; f.Stone != engine.NoStone {
				fallen[f.Item]--
			}
		}
		past.Fallen[seat] = fallen
	}
	return past
}

func replay(v *engine.View, e engine.Event) {
	switch e.Kind {
	case engine.EventSetup:
		for place, stone := range v.Mode.Home(e.Seat) {
			v.Figures[e.Seat.Figure(place)].Stone = stone
		}
	case engine.EventMove:
		v.Figures[e.Figure].Stone = e.To
	case engine.EventSettle:
		v.Figures[e.Figure].Stone, v.Figures[e.Figure].MaybeSwapped = e.To, e.MaySwap
	case engine.EventClash:
		for _, c := range [...]engine.Combatant{e.Clash.Attacker, e.Clash.Defender} {
			f := &v.Figures[c.Figure]
			if f.LastSeen, f.MaybeSwapped = c.Item, false; e.Clash.Falls(c) {
				f.Stone = engine.NoStone
			}
		}
	case engine.EventOut:
		v.Alive = v.Alive.Without(e.Seat)
		for place := range engine.FiguresPerSeat {
			v.Figures[e.Seat.Figure(place)].Stone = engine.NoStone
		}
	}
}

// undoSwaps gives the visible figures the items that they held before the later
// events. A standing figure changes only in a settle, just after a clash has
// shown it, so its next clash or settle tells what it was.
func undoSwaps(past *engine.View, later []engine.Event) {
	was := func(id engine.FigureID, item engine.Item) {
		if past.Figures[id].Item != engine.NoItem {
			past.Figures[id].Item = item
		}
	}
	for i := len(later) - 1; i >= 0; i-- {
		switch e := later[i]; e.Kind {
		case engine.EventSettle:
			if seen := past.Figures[e.Figure].LastSeen; seen != engine.NoItem {
				was(e.Figure, seen)
			}
		case engine.EventClash:
			was(e.Clash.Attacker.Figure, e.Clash.Attacker.Item)
			was(e.Clash.Defender.Figure, e.Clash.Defender.Item)
		}
	}
}
