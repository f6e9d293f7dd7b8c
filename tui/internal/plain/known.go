package plain

import (
	"cmp"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// certainItem returns a figure's item if the viewer can be sure of it, and else NoItem.
func (p position) certainItem(id engine.FigureID) engine.Item {
	facts := known.From(p.view)
	return facts.Item(p.view, id)
}

// known says what each player can still have, and what the others can prove of the viewer.
func (p position) known() string {
	var lines []string
	facts := known.From(p.view)
	for seat := range p.view.Alive.All() {
		lines = append(lines, p.Says(seat, "known.has", "Items", p.counts(facts.Army(p.view, seat))))
	}
	if p.view.Alive.Has(p.You) && len(p.stones(p.You)) > 0 {
		lines = append(lines, p.Lang.T("known.of_you", "Figures", p.knownToOthers(&facts)))
	}
	return strings.Join(lines, "\n")
}

func (p position) counts(army known.Army) string {
	var counts []string
	for item := engine.Rock; item <= engine.Captain; item++ {
		switch least, most := strconv.Itoa(int(army.Least[item])), strconv.Itoa(int(army.Most[item])); {
		case least != most:
			counts = append(counts, p.Lang.T("known.range", "Item", p.Lang.Item(item), "Least", least, "Most", most))
		case army.Most[item] > 0:
			counts = append(counts, p.Lang.Item(item)+" "+most)
		}
	}
	return strings.Join(counts, ", ")
}

func (p position) knownToOthers(facts *known.Facts) string {
	var told, unseen []string
	for _, stone := range p.stones(p.You) {
		id := p.view.At(stone)
		switch could, seen := facts.Could[id], p.view.Figures[id].LastSeen; {
		case could.Only() != engine.NoItem:
			told = append(told, p.Lang.T("known.exposed", "Stone", stone.String(), "Item", p.Lang.Item(could.Only())))
		case seen != engine.NoItem:
			told = append(told, p.Lang.T("known.doubted", "Stone", stone.String(), "Item", p.Lang.Item(seen), "Items", p.Lang.Either(could)))
		default:
			unseen = append(unseen, stone.String())
		}
	}
	if len(unseen) > 0 {
		told = append(told, p.Lang.T("known.unseen", "Stones", strings.Join(unseen, ", ")))
	}
	return strings.Join(told, "; ")
}

// story tells the last moves, a numbered line for each with all that came of it.
func (p position) story(howMany string) string {
	count, err := strconv.Atoi(cmp.Or(howMany, "10"))
	if err != nil || count < 1 {
		return p.Lang.T("known.bad_count")
	}
	var lines []string
	number, first := 0, max(known.Moves(p.view.Events)-count, 0)+1
	for i, e := range p.view.Events {
		if known.IsMove(e) {
			if number++; number >= first {
				lines = append(lines, strconv.Itoa(number)+".")
			}
		}
		if number >= first {
			lines[len(lines)-1] += " " + p.TellAt(p.view, i)
		}
	}
	return cmp.Or(strings.Join(lines, "\n"), p.Lang.T("known.no_moves"))
}
