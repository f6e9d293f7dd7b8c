package board

import "tsuefa/engine"

// Sextants draw the slants that eighth blocks cannot. What is missing here needs none.

var mediumFineArt = art{items: [engine.Captain + 1]picture{
	engine.Scissors: sextants(
		" ww    ww ",
		"  ww  ww  ",
		"   wwww   ",
		" kkk@Wkkk ",
		" k k@@k k ",
		" kkk@@kkk "),
	engine.Captain: sextants(
		"   k@Fffff",
		"   k@@fff ",
		"   k@@ffff",
		"   k      ",
		"   k      ",
		"  kkk     "),
}}

var largeFineArt = art{items: [engine.Captain + 1]picture{
	engine.Scissors: sextants(
		"  ww      ww  ",
		"   ww    ww   ",
		"    ww  ww    ",
		"     w@Ww     ",
		"      @@      ",
		"  kkkk@@kkkk  ",
		" kk  k  k  kk ",
		" kk  k  k  kk ",
		"  kkk    kkk  "),
	engine.Captain: sextants(
		"   kffff      ",
		"   kffffffffff",
		"   kfffffffff ",
		"   kff@Fffff  ",
		"   kff@@fffff ",
		"   k  @@ffffff",
		"   k          ",
		"   k          ",
		"  kkk         "),
}}
