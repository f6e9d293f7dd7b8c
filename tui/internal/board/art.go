package board

import "tsuefa/engine"

// art is the figures at one size. One whose item is hidden wears a hood, and has
// its seat's sign for eyes.
type art struct {
	items [engine.Captain + 1]picture
	blast picture
}

var tinyArt = art{items: [...]picture{
	engine.Rock:     cells("▐@▌", "rRr"),
	engine.Paper:    cells("▐@▌", "wWw"),
	engine.Scissors: cells(" @ ", " k "),
	engine.Dynamite: cells("▐@▌", "dDd"),
	engine.Captain:  cells("▐@▌", "fFf"),
}}

// smallArt stands up from its stone, whose body has only one row.
var smallArt = art{items: [...]picture{
	engine.Rock: cells(
		"▂▄▃", "rrr",
		" @ ", "RRR"),
	engine.Paper: cells(
		"▅▅▃", "www",
		" @ ", "WWW"),
	engine.Scissors: cells(
		`\ /`, "m m",
		"○@○", "kWk"),
	engine.Dynamite: cells(
		" ╭*", " me",
		"┃@┃", "BDB"),
	engine.Captain: cells(
		"▂▃▂", "   ",
		"▐@►", "kFf"),
}}

var mediumArt = art{
	items: [...]picture{
		engine.NoItem: cells(
			" ▃▅▃ ", " kkk ",
			"▐@ @▌", "kKKKk"),
		engine.Rock: cells(
			" ▃▅▄ ", " rrr ",
			"▐ @ ▌", "rRRRr"),
		engine.Paper: cells(
			" ▆▆▃ ", " www ",
			"  @  ", " WWW "),
		engine.Scissors: cells(
			` \ / `, " k k ",
			" ○@○ ", " kWk "),
		engine.Dynamite: cells(
			"  ╭* ", "  kw ",
			" ┃@┃ ", " BDB "),
		engine.Captain: cells(
			" ▐@ ►", " kFFf",
			" ▐   ", " k   "),
	},
	blast: cells(
		"▀▄▀▄▀", "wswsw",
		"▄▀▄▀▄", "wswsw"),
}

var largeArt = art{
	items: [...]picture{
		engine.NoItem: cells(
			" ▁▄▅▄▁ ", " kkkkk ",
			"▐ @ @ ▌", "kKKKKKk",
			" ▀▀▀▀▀ ", " kkkkk "),
		engine.Rock: cells(
			"  ▃▅▅▂ ", "  rrrr ",
			" ▆ @  ▌", " rRRRRr",
			" ▀▀▀▀▀ ", " rrrrr "),
		engine.Paper: cells(
			" ▐──▄  ", " wLLw  ",
			" ▐ @ ▌ ", " wWWWw ",
			" ▐───▌ ", " wLLLw "),
		engine.Scissors: cells(
			" ▀▄ ▄▀ ", " ww ww ",
			"  ▄@▄  ", "  kWk  ",
			" ▐● ●▌ ", " kO Ok "),
		engine.Dynamite: cells(
			"   ╭*  ", "   kw  ",
			"  ┃@┃  ", "  BDB  ",
			"  ┃┃┃  ", "  BBB  "),
		engine.Captain: cells(
			" ▐▅▅▃▃ ", " kffff ",
			" ▐ @ ▀ ", " kFFFf ",
			" ▐     ", " k     "),
	},
	blast: cells(
		" ▀▄▀▄▀ ", " wswsw ",
		"▀▀███▀▀", "wswwwsw",
		" ▀ ▀ ▀ ", " w w w "),
}

var hugeArt = art{
	items: [...]picture{
		engine.NoItem: cells(
			"  ▁▂▁  ", "  kkk  ",
			"▂▇   ▇▂", "kkKKKkk",
			"  @ @  ", "KKKKKKK",
			" ▀▀▀▀▀ ", " kkkkk "),
		engine.Rock: cells(
			"   ▁▁  ", "   rr  ",
			" ▅▄▀ ▇▂", " rHHRrr",
			"▆  @   ", "rRRRRRR",
			"▀▀▀▀▀▀ ", "rrrrrr "),
		engine.Paper: cells(
			" ▆▆▆▆▂ ", " wwwww ",
			"  ───  ", " WLLLW ",
			"  ───  ", " WLLLW ",
			"   @   ", " WWWWW "),
		engine.Scissors: cells(
			" █▄ ▄█ ", " ww ww ",
			"  ▀█▀  ", "  www  ",
			"▄▄▄@▄▄▄", "kkkWkkk",
			"█▄█ █▄█", "kkk kkk"),
		engine.Dynamite: cells(
			"   ╭─* ", "   kkw ",
			"  ┃ ┃  ", " DBDBD ",
			"   @   ", " KKKKK ",
			"  ┃ ┃  ", " DBDBD "),
		engine.Captain: cells(
			" ▐▆▆▆▃▃", " kfffff",
			" ▐  @  ", " kFFFFF",
			" ▐   ▀▀", " k   ff",
			" ▐     ", " k     "),
	},
	blast: cells(
		"▀▄ █ ▄▀", "ww w ww",
		"▄▄███▄▄", "wsswssw",
		"  ███  ", "  sws  ",
		"▄▀ █ ▀▄", "ww w ww"),
}
