package standings

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// Match draws who meets whom, with the winners marked. Where that does not fit,
// the longest names lose their ends, so that all can still be seen.
func Match(c *draw.Canvas, r draw.Rect, l *lang.Lang, m *protocol.TournamentMatch, s draw.Style) {
	var sides [2]string
	for longest := 16; longest > 1; longest-- {
		for i, side := range m.Sides {
			names := make([]string, len(side))
			for j, name := range side {
				letters := []rune(l.Player(name))
				names[j] = string(letters[:min(len(letters), longest)])
			}
			sides[i] = strings.Join(names, "+")
		}
		if draw.Width(sides[0])+3+draw.Width(sides[1]) <= r.W {
			break
		}
	}
	styles := [2]draw.Style{s, s}
	for i, side := range m.Sides {
		if m.Void || m.Result == engine.Won && !slices.Equal(side, m.Winners) {
			styles[i] = draw.Quiet
		}
	}
	between := " – "
	if m.Result == engine.Drawn {
		between = " = "
	}
	c.Pen(r).Put(sides[0], styles[0]).Put(between, draw.Quiet).Put(sides[1], styles[1])
}
