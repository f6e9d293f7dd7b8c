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
	positionJSON
	Clashes []clashJSON `json:"clashes"`
	Throws  []signsJSON `json:"throws"`
	Events  []eventJSON `json:"events"`
	History string      `json:"history"`
}

type positionJSON struct {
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

// signsJSON has its seats in alphabetical order, like every other object by seat.
type signsJSON struct {
	Blue   string `json:"blue,omitempty"`
	Green  string `json:"green,omitempty"`
	Red    string `json:"red,omitempty"`
	Yellow string `json:"yellow,omitempty"`
}

type eventJSON struct {
	N       int        `json:"n"`
	Kind    string     `json:"kind"`
	Seat    string     `json:"seat,omitempty"`
	From    string     `json:"from,omitempty"`
	To      string     `json:"to,omitempty"`
	MaySwap bool       `json:"may_swap,omitempty"`
	Reason  string     `json:"reason,omitempty"`
	Signs   signsJSON  `json:"signs,omitzero"`
	Clash   *clashJSON `json:"clash,omitempty"`
}

// MarshalJSON writes the view as the protocol's "view" message. It looks through
// all the events to index them, which [Match.MarshalView] need not.
func (v View) MarshalJSON() ([]byte, error) {
	var index eventIndex
	for i := len(v.Events) - 1; i >= 0; i-- {
		if e := &v.Events[i]; !e.inessential() || len(index.throws) < jsonThrows {
			index.add(i, e)
		}
	}
	slices.Reverse(index.clashes)
	slices.Reverse(index.throws)
	slices.Reverse(index.essential)
	return v.marshal(index)
}

// MarshalView returns the JSON of m.View(you), in a time that does not grow with
// ties and offers.
func (m *Match) MarshalView(you Seat) ([]byte, error) {
	v := m.View(you)
	return v.marshal(m.history.index)
}

func (v *View) marshal(index eventIndex) ([]byte, error) {
	out := viewJSON{positionJSON: v.position()}
	out.addHistory(v.Events, index)
	return json.Marshal(out)
}

// position returns the part of the JSON that tells how the match stands now.
func (v *View) position() positionJSON {
	out := positionJSON{
		Type: "view", Seq: v.Seq, Mode: v.Mode.String(), You: orNull(v.You.String()), Phase: v.Phase.String(),
		Waiting: v.Waiting.names(), Alive: v.Alive.names(), Winners: v.Winners.names(), Offers: v.Offers.names(),
		Legal: stringsOf(v.Legal), Result: orNull(v.Result.String()), Quiet: v.Quiet,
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
			fallen.Items = stringsOf(v.Fallen[seat].Items())
		}
		out.Fallen[seat.String()] = fallen
	}
	if v.Phase == PhaseTiebreak || v.Phase == PhaseSettle {
		out.Clash = v.Clash.json()
	}
	return out
}

func (out *viewJSON) addHistory(events []Event, index eventIndex) {
	out.Clashes, out.Throws, out.Events = []clashJSON{}, []signsJSON{}, []eventJSON{}
	for _, i := range index.clashes {
		out.Clashes = append(out.Clashes, *events[i].Clash.json())
	}
	for _, i := range index.throws[max(len(index.throws)-jsonThrows, 0):] {
		out.Throws = append(out.Throws, events[i].Signs.json())
	}
	for i := max(len(events)-jsonEvents, 0); i < len(events); i++ {
		out.Events = append(out.Events, events[i].json(i+1))
	}
	out.History = formatHistory(events, index)
}

// MarshalEvents writes a list in the form of a view's events. skipped is how many
// of the match's came before them.
func MarshalEvents(events []Event, skipped int) ([]byte, error) {
	out := make([]eventJSON, len(events))
	for i := range events {
		out[i] = events[i].json(skipped + i + 1)
	}
	return json.Marshal(out)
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

func (s Signs) json() signsJSON {
	return signsJSON{Red: s[Red].String(), Blue: s[Blue].String(), Yellow: s[Yellow].String(), Green: s[Green].String()}
}

// MarshalJSON writes the names of the seats, clockwise from red.
func (s Seats) MarshalJSON() ([]byte, error) { return json.Marshal(s.names()) }

func (s Seats) names() []string { return stringsOf(slices.Collect(s.All())) }

func stringsOf[T interface{ String() string }](values []T) []string {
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
