package engine

import "strings"

// formatHistory writes a word for each event. It leaves out the inessential ones, apart from the latest, so that its
// length has a limit.
func formatHistory(events []Event, index eventIndex) string {
	latest := max(len(events)-jsonEvents, 0)
	text := make([]byte, 0, 8*(len(index.essential)+jsonEvents))
	for _, i := range index.essential {
		if i < latest {
			text = append(events[i].appendWord(text), ' ')
		}
	}
	for i := latest; i < len(events); i++ {
		text = append(events[i].appendWord(text), ' ')
	}
	return strings.TrimSuffix(string(text), " ")
}

// appendWord spells the event for a view's history. Most are moves, so those have no name.
func (e *Event) appendWord(text []byte) []byte {
	if e.Kind == EventMove {
		return append(text, e.From.String()+e.To.String()...)
	}
	text = append(text, e.Kind.String()+":"...)
	switch a, d := e.Clash.Attacker, e.Clash.Defender; e.Kind {
	case EventThrow:
		return append(text, e.Signs[Red].Letter(), e.Signs[Blue].Letter(), e.Signs[Yellow].Letter(), e.Signs[Green].Letter())
	case EventClash:
		return append(append(text, a.Stone.String()+d.Stone.String()...), ':', a.Item.Letter(), d.Item.Letter())
	case EventSettle:
		return append(text, e.From.String()+e.To.String()...)
	case EventEnd:
		return append(text, e.Result.String()...)
	}
	if text = append(text, e.Seat.String()...); e.Reason != NoReason {
		text = append(text, ":"+e.Reason.String()...)
	}
	return text
}

// parseWord reads as much of an event as its word tells, and checks nothing. The caller finds a wrong word by playing
// the event and comparing the word for that.
func parseWord(word string) Event {
	kind, rest, named := strings.Cut(word, ":")
	if !named {
		kind, rest = EventMove.String(), word
	}
	first, second, _ := strings.Cut(rest, ":")
	e := Event{Kind: EventKind(max(indexFold(eventNames, kind), 0))}
	e.Seat, _ = ParseSeat(first)
	e.From, _ = ParseStone(first[:len(first)/2])
	e.To, _ = ParseStone(first[len(first)/2:])
	e.Reason = Reason(max(indexFold(reasonNames, second), 0))
	e.Result = Result(max(indexFold(resultNames, first), 0))
	if len(first) == len(e.Signs) {
		for seat := range e.Signs {
			e.Signs[seat] = parseLetter(first[seat])
		}
	}
	if len(second) == 2 {
		e.Clash.Attacker.Item, e.Clash.Defender.Item = parseLetter(second[0]), parseLetter(second[1])
	}
	return e
}
