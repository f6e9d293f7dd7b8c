package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/lang"
)

const boardRows = 9

// position puts one view into words.
type position struct {
	lang.Narrator
	view      *engine.View
	wordsOnly bool // for a screen reader, to which the diagram is noise
}

func (ts *textSession) position(n lang.Narrator, view *engine.View) position {
	return position{n, view, ts.status.Settings["diagram"] == "off"}
}

// diagram draws the board with row a at the bottom, and each row's stones named beside it.
func (p position) diagram() string {
	var lines []string
	for row := boardRows - 1; row >= 0; row-- {
		var stones []engine.Stone
		var cells string
		for diagonal := range boardRows {
			if stone := engine.StoneAt(row, diagonal); p.view.Mode.Open(stone) {
				stones, cells = append(stones, stone), cells+" "+p.cell(stone)
			}
		}
		if len(stones) > 0 {
			indent := strings.Repeat("  ", boardRows-len(stones))
			lines = append(lines, indent+stones[0].String()+cells+" "+stones[len(stones)-1].String())
		}
	}
	return strings.Join(lines, "\n")
}

func (p position) cell(stone engine.Stone) string {
	id := p.view.At(stone)
	if id == engine.NoFigure {
		return " . "
	}
	figure, pair := p.view.Figures[id], board.Brackets(id.Seat())
	letter := string(p.certainItem(id).Letter())
	if p.certainItem(id) == engine.NoItem {
		letter = strings.ToLower(string(figure.LastSeen.Letter()))
	}
	return pair[:1] + letter + pair[1:]
}

// army lists a seat's figures in a sentence, for those who cannot see the diagram.
func (p position) army(seat engine.Seat) string {
	who := p.seatLabel(seat) + ":"
	if !p.view.Alive.Has(seat) {
		return who + " " + p.Lang.T("text.is_out") + p.fallen(seat)
	}
	var figures, hidden []string
	for _, stone := range p.stones(seat) {
		if f := p.view.Figures[p.view.At(stone)]; cmp.Or(p.certainItem(p.view.At(stone)), f.LastSeen) == engine.NoItem {
			hidden = append(hidden, stone.String())
		} else {
			figures = append(figures, stone.String()+" "+p.item(f))
		}
	}
	if len(hidden) > 0 {
		figures = append(figures, p.Lang.T("text.hidden_on", "Stones", strings.Join(hidden, ", ")))
	}
	if len(figures) == 0 {
		return who + " " + p.Lang.T("text.not_set_up")
	}
	return who + " " + strings.Join(figures, "; ") + "." + p.fallen(seat)
}

// seatLabel names a colour, and whose it is if that is known.
func (p position) seatLabel(seat engine.Seat) string {
	colour := p.Lang.Seat(seat)
	names := []string{colour}
	if who := p.Who(seat); who != colour {
		names = append(names, who)
	}
	if seat != p.You && p.view.Mode.Side(seat).Has(p.You) {
		names = append(names, p.Lang.T("text.your_partner"))
	}
	return strings.Join(names, ", ")
}

func (p position) stones(seat engine.Seat) (stones []engine.Stone) {
	for place := range engine.FiguresPerSeat {
		if stone := p.view.Figures[seat.Figure(place)].Stone; stone != engine.NoStone {
			stones = append(stones, stone)
		}
	}
	slices.Sort(stones)
	return stones
}

func (p position) item(f engine.Figure) string {
	switch {
	case p.certainItem(p.view.At(f.Stone)) != engine.NoItem:
		return p.Lang.Item(p.certainItem(p.view.At(f.Stone)))
	case f.LastSeen != engine.NoItem:
		return p.Lang.T("text.last_seen", "Item", p.Lang.Item(f.LastSeen))
	}
	return p.Lang.T("text.hidden")
}

func (p position) fallen(seat engine.Seat) string {
	fallen := p.view.Fallen[seat]
	if fallen.Len() == 0 {
		return ""
	}
	which := strconv.Itoa(fallen.Len())
	if items := fallen.Items(); len(items) > 0 {
		which = p.items(items)
	}
	return " " + p.Lang.T("text.fallen", "Fallen", which)
}

func (p position) items(items []engine.Item) string {
	var names []string
	for _, item := range items {
		names = append(names, p.Lang.Item(item))
	}
	return strings.Join(names, ", ")
}

// board is the diagram, then the same in words.
func (p position) board() string {
	var lines []string
	if !p.wordsOnly {
		lines = append(lines, p.diagram())
	}
	for seat := range p.view.Mode.Seats().All() {
		if p.wordsOnly {
			lines = append(lines, lang.Capital(p.army(seat)))
		} else {
			lines = append(lines, board.Brackets(seat)+" "+p.army(seat))
		}
	}
	return strings.Join(lines, "\n")
}

// look describes a stone and those around it.
func (p position) look(stone engine.Stone) string {
	var around []string
	for _, next := range stone.Neighbours() {
		if p.view.Mode.Open(next) {
			around = append(around, next.String()+" "+p.content(next))
		}
	}
	return p.Lang.T("text.look", "Stone", stone.String(), "Content", p.content(stone), "Around", strings.Join(around, "; "))
}

func (p position) content(stone engine.Stone) string {
	id := p.view.At(stone)
	switch {
	case !p.view.Mode.Open(stone):
		return p.Lang.T("text.closed")
	case id == engine.NoFigure:
		return p.Lang.T("text.empty")
	case p.certainItem(id) != engine.NoItem:
		return p.Figure(id.Seat(), p.certainItem(id))
	}
	return p.Lang.T("text.figure_of", "Who", p.Who(id.Seat()), "Item", p.item(p.view.Figures[id]))
}

// moves lists what the viewer may do now: steps figure by figure, the rest as commands.
func (p position) moves() string {
	var lines []string
	if p.view.Phase != engine.PhaseMove {
		for _, action := range p.view.Legal {
			lines = append(lines, action.String())
		}
		return strings.Join(lines, "\n")
	}
	for _, from := range p.stones(p.You) {
		var steps []string
		for _, action := range p.view.Legal {
			switch {
			case action.From != from:
			case p.view.At(action.To) == engine.NoFigure:
				steps = append(steps, action.To.String())
			default:
				steps = append(steps, p.Lang.T("text.attack", "Stone", action.To.String()))
			}
		}
		if len(steps) > 0 {
			lines = append(lines, from.String()+" "+p.item(p.view.Figures[p.view.At(from)])+": "+strings.Join(steps, ", "))
		}
	}
	return strings.Join(lines, "\n")
}
