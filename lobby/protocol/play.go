package protocol

import (
	"encoding/json"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Events is a page of a match's public events.
type Events struct {
	Code    string
	Skipped int // how many came before
	Events  []engine.Event
	Paged
}

func (Events) isAnswer() {}

// MarshalJSON writes the events as a view has them.
func (e Events) MarshalJSON() ([]byte, error) {
	events, err := engine.MarshalEvents(e.Events, e.Skipped)
	if err != nil {
		return nil, err
	}
	return object(fields{"code": e.Code, "events": json.RawMessage(events)}, e.paging())
}

// Hint is what the computer would do in the player's place.
type Hint bot.Advice

func (Hint) isAnswer() {}

// MarshalJSON writes the action as a command, and its reason.
func (h Hint) MarshalJSON() ([]byte, error) {
	return object(fields{"action": h.Action.String(), "why": h.Why.String(), "does": effectJSON(h.Effect)})
}

func effectJSON(e bot.Effect) optional {
	return optional{"why": e.Why.String(), "stone": e.Stone.String(), "item": e.Item.String(), "odds": round(e.Odds, 2)}
}

func clueJSON(c bot.Clue) optional {
	return optional{
		"kind": c.Kind.String(), "stone": c.Stone.String(), "item": c.Item.String(),
		"move": c.Move, "seen": c.Seen.String(), "count": c.Count, "of": c.Of,
	}
}

// Odds are the chances for each figure on the board that is not the player's.
type Odds []FigureOdds

func (Odds) isAnswer() {}

// MarshalJSON writes the chances by stone, and then by item. The clues go beside them, by stone.
func (o Odds) MarshalJSON() ([]byte, error) {
	stones, clues := fields{}, fields{}
	for _, figure := range o {
		items := fields{}
		for item := engine.Rock; item <= engine.Captain; item++ {
			items[item.String()] = round(figure.Chances[item], 4)
		}
		stones[figure.Stone.String()], clues[figure.Stone.String()] = items, clueJSON(figure.Clue)
	}
	return object(fields{"odds": stones, "clues": clues})
}

// Of returns a figure's odds, or nil.
func (o Odds) Of(figure engine.FigureID) *FigureOdds {
	for i := range o {
		if o[i].Figure == figure {
			return &o[i]
		}
	}
	return nil
}

// FigureOdds is the chance of each item for the figure on a stone.
type FigureOdds struct {
	Figure  engine.FigureID
	Stone   engine.Stone
	Chances [engine.Captain + 1]float64
	Clue    bot.Clue // for the likeliest item
}

// Notes are a player's guesses at the figures on the board.
type Notes []Note

func (Notes) isAnswer() {}

// MarshalJSON writes the items by stone.
func (n Notes) MarshalJSON() ([]byte, error) {
	stones := fields{}
	for _, note := range n {
		stones[note.Stone.String()] = note.Item.String()
	}
	return object(fields{"notes": stones})
}

// Note is a player's guess at the figure on a stone.
type Note struct {
	Stone engine.Stone
	Item  engine.Item
}
