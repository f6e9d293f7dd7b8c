package engine

import (
	"encoding/json"
	"slices"
)

// How much history the JSON of a view repeats. Clashes are few and all are sent.
const (
	jsonEvents = 16
	jsonThrows = 64
)

type viewJSON struct {
	Type    string                `json:"type"`
	Seq     int                   `json:"seq"`
	Mode    string                `json:"mode"`
	You     *string               `json:"you"`
	Phase   string                `json:"phase"`
	Waiting []string              `json:"waiting"`
	Alive   []string              `json:"alive"`
	Figures map[string]figureJSON `json:"figures"`
	Fallen  map[string]fallenJSON `json:"fallen"`
	Legal   []string              `json:"legal"`
	Result  *string               `json:"result"`
	Winners []string              `json:"winners"`
	Offers  []string              `json:"offers"`
	Quiet   int                   `json:"quiet"`
	Clash   *clashJSON            `json:"clash"`
	Clashes []clashJSON           `json:"clashes"`
	Throws  []map[string]string   `json:"throws"`
	Events  []eventJSON           `json:"events"`
}

type figureJSON struct {
	Seat         string `json:"seat"`
	Item         string `json:"item,omitempty"`
	LastSeen     string `json:"last_seen,omitempty"`
	MaybeSwapped bool   `json:"maybe_swapped,omitempty"`
}

type fallenJSON struct {
	Count int      `json:"count"`
	Items []string `json:"items,omitzero"`
}

type combatantJSON struct {
	Seat  string `json:"seat"`
	Stone string `json:"stone"`
	Shown string `json:"shown"`
}

type clashJSON struct {
	Attacker combatantJSON `json:"attacker"`
	Defender combatantJSON `json:"defender"`
	Outcome  string        `json:"outcome"`
}

type eventJSON struct {
	N       int               `json:"n"`
	Kind    string            `json:"kind"`
	Seat    string            `json:"seat,omitempty"`
	From    string            `json:"from,omitempty"`
	To      string            `json:"to,omitempty"`
	MaySwap bool              `json:"may_swap,omitempty"`
	Reason  string            `json:"reason,omitempty"`
	Signs   map[string]string `json:"signs,omitempty"`
	Clash   *clashJSON        `json:"clash,omitempty"`
}

// MarshalJSON writes the view as the protocol's "view" message.
func (v View) MarshalJSON() ([]byte, error) {
	out := viewJSON{
		Type: "view", Seq: v.Seq, Mode: v.Mode.String(), You: orNull(v.You.String()), Phase: v.Phase.String(),
		Waiting: v.Waiting.names(), Alive: v.Alive.names(), Winners: v.Winners.names(), Offers: v.Offers.names(),
		Legal: spell(v.Legal), Result: orNull(v.Result.String()), Quiet: v.Quiet,
		Figures: map[string]figureJSON{}, Fallen: map[string]fallenJSON{},
	}
	for id, f := range v.Figures {
		if f.Stone != NoStone {
			out.Figures[f.Stone.String()] = figureJSON{FigureID(id).Seat().String(), f.Item.String(), f.LastSeen.String(), f.MaybeSwapped}
		}
	}
	for seat := range v.Mode.Seats().All() {
		fallen := fallenJSON{Count: v.Fallen[seat].Len()}
		if seat == v.You || v.Figures[seat.Figure(0)].Item != NoItem {
			fallen.Items = spell(v.Fallen[seat].Items())
		}
		out.Fallen[seat.String()] = fallen
	}
	if v.Phase == PhaseTiebreak || v.Phase == PhaseSettle {
		out.Clash = v.Clash.json()
	}
	out.addHistory(v.Events)
	return json.Marshal(out)
}

func (out *viewJSON) addHistory(events []Event) {
	out.Clashes, out.Throws, out.Events = []clashJSON{}, []map[string]string{}, []eventJSON{}
	for i := len(events) - 1; i >= 0; i-- {
		e := &events[i]
		if e.Kind == EventClash && e.Clash.Outcome != Tie {
			out.Clashes = append(out.Clashes, *e.Clash.json())
		}
		if e.Kind == EventThrow && len(out.Throws) < jsonThrows {
			out.Throws = append(out.Throws, e.Signs.json())
		}
		if len(out.Events) < jsonEvents {
			out.Events = append(out.Events, e.json(i+1))
		}
	}
	slices.Reverse(out.Clashes)
	slices.Reverse(out.Throws)
	slices.Reverse(out.Events)
}

func (e *Event) json(n int) eventJSON {
	out := eventJSON{N: n, Kind: e.Kind.String(), Seat: e.Seat.String(), MaySwap: e.MaySwap, Reason: e.Reason.String()}
	switch e.Kind {
	case EventMove, EventSettle:
		out.From, out.To = e.From.String(), e.To.String()
	case EventThrow:
		out.Signs = e.Signs.json()
	case EventClash:
		out.Clash = e.Clash.json()
	}
	return out
}

func (c Clash) json() *clashJSON {
	return &clashJSON{c.Attacker.json(), c.Defender.json(), c.Outcome.String()}
}

func (c Combatant) json() combatantJSON {
	return combatantJSON{c.Figure.Seat().String(), c.Stone.String(), c.Item.String()}
}

func (s Signs) json() map[string]string {
	signs := map[string]string{}
	for seat, sign := range s {
		if sign != NoItem {
			signs[Seat(seat).String()] = sign.String()
		}
	}
	return signs
}

func (s Seats) names() []string { return spell(slices.Collect(s.All())) }

func spell[T interface{ String() string }](values []T) []string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = value.String()
	}
	return words
}

func orNull(word string) *string {
	if word == "" {
		return nil
	}
	return &word
}
