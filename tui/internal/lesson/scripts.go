package lesson

import (
	"slices"

	"tsuefa/engine"
)

// All lists the lessons, in the order to take them in.
var All = []*Lesson{&basics, &formations, &bluffing, &pairs}

// basics is short, and shows every move, so that it can be taken while a table fills.
var basics = Lesson{"basics", engine.Duel, []step{
	{
		name: "move",
		opening: `red setup CRSPRDPS, blue setup RCSPSPDR, red throw scissors, blue throw rock,
		blue move g4 f3, red move c5 d6, blue move f3 e3, red move b4 c5, blue move g5 f5`,
		answers: []string{"move c4 d5"},
		then:    []string{"blue move f5 e5"},
	},
	{name: "clash", answers: []string{"move d5 e5"}},
	{name: "settle", answers: []string{"settle advance"}, then: []string{"blue move e3 d3"}},
	{name: "captain", answers: []string{"move c3 c4"}, then: []string{"blue move g6 f6"}},
	{name: "dynamite", answers: []string{"move b3 c3"}, then: []string{"blue move d3 c3"}},
	{name: "flag", answers: []string{"move e5 f6"}},
}}

var formations = Lesson{"formations", engine.Duel, []step{
	{name: "hide", draft: "RCRSPSPD", answers: []string{"setup RSRSPCPD"}, fits: captainBehind},
	{name: "mix", draft: "RSRSPCPD", answers: []string{"setup RSPSPCRD"}, fits: mixed},
	{name: "guard", draft: "RSPSPCRD", answers: []string{"setup RSPSPCDR"}, fits: guarded},
}}

const row = engine.FiguresPerSeat / 2

func captainBehind(f engine.Formation) bool { return slices.Contains(f[row:], engine.Captain) }

func mixed(f engine.Formation) bool {
	inFront := func(item engine.Item) bool { return slices.Contains(f[:row], item) }
	return captainBehind(f) && inFront(engine.Rock) && inFront(engine.Paper) && inFront(engine.Scissors)
}

func guarded(f engine.Formation) bool {
	stone := func(item engine.Item) engine.Stone { return engine.Duel.Home(Learner)[slices.Index(f[:], item)] }
	return mixed(f) && stone(engine.Captain).Distance(stone(engine.Dynamite)) == 1
}

var bluffing = Lesson{"bluffing", engine.Duel, []step{
	{
		name: "swap",
		opening: `red setup RPSSPCRD, blue setup RRPSCDSP, red throw rock, blue throw scissors,
		red move c4 d5, blue move g5 f5, red move c3 d4, blue move f5 e5,
		red move d5 e5, red throw rock, blue throw paper, blue settle stay, blue move g6 f6,
		red move d4 e5, blue settle stay, blue move f6 e6, red move c5 d5, blue move e6 d5, blue settle stay,
		red move c6 d6, blue move g7 f7, red move d6 d5, blue move g4 f4, red move d5 e5`,
		answers: []string{"settle stay paper", "settle advance paper"},
		then:    []string{"blue move e6 *"},
	},
	{name: "pretend", answers: []string{"settle advance"}, then: []string{"red move b4 c5", "blue move f7 e6", "red settle stay"}},
	{
		name: "read",
		opening: `red setup DRPSPCRS, blue setup RPSPCSDR, red throw scissors, blue throw rock,
		blue move g5 f5, red move c4 d5, blue move f5 e5, red move d5 e5, red settle stay, blue move g6 f6,
		red move c6 d6, blue move f6 e5, red move b4 c4, blue move e5 d5, blue settle advance`,
		answers: []string{"move d6 d5"},
		then:    []string{"red settle stay"},
	},
}}

var pairs = Lesson{"pairs", engine.Pairs, []step{
	{
		name: "sides",
		opening: `red setup RPSDRCPS, blue setup RSPSRCPD, yellow setup SCPRRDPS, green setup PRPSRCDS,
		red throw rock, blue throw scissors, yellow throw scissors, green throw scissors,
		red move d2 d3, blue move f3 f4, yellow move f8 e7, green move c6 d6,
		red move d3 e4, blue move h5 g5, yellow move e7 e6, green move b5 c5,
		red move c2 d3, blue move i6 h6, yellow move e6 e5, green move c5 c4`,
		answers: []string{"move e4 f4"},
		then:    []string{"red settle stay", "blue move g4 f3", "yellow move e5 d4", "green move c4 d4", "green settle advance"},
	},
	{name: "avenge", answers: []string{"move d3 d4"}, then: []string{
		"red settle stay, blue move g5 f5, yellow move g8 f7, green move d6 d5, red move e4 e5",
		"blue move f5 f6", "yellow move f7 g8", "green move a4 b4",
	}},
	{name: "cover", answers: []string{"move e5 f6"}, then: []string{"red settle advance"}},
}}
