package board

import "tsuefa/engine"

// art is the figures at one size. One whose item is hidden has its seat's sign for
// eyes. An opponent's wears a hood, and a partner's smiles.
type art struct {
	items [engine.Captain + 1]picture
	smile picture
	blast picture
}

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
	smile: cells(
		" @ @ ", " k k ",
		" ╰─╯ ", " kkk "),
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
	smile: cells(
		"  @ @  ", "  k k  ",
		" ▄   ▄ ", " k   k ",
		"  ▀▀▀  ", "  kkk  "),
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
	smile: cells(
		"       ", "       ",
		"  @ @  ", "  k k  ",
		" ▀▄▄▄▀ ", " kkkkk ",
		"       ", "       "),
	blast: cells(
		"▀▄ █ ▄▀", "ww w ww",
		"▄▄███▄▄", "wsswssw",
		"  ███  ", "  sws  ",
		"▄▀ █ ▀▄", "ww w ww"),
}
