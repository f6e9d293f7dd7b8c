package master

import "testing"

func TestHopeGrowsWithDoubtAndShrinksWithTheGap(t *testing.T) {
	tried := func(deals int, mean, swing float64) *candidate {
		c := new(candidate)
		for i := range deals {
			c.add(mean + swing*float64(i%2*2-1))
		}
		return c
	}
	hope := func(deals int, mean, swing float64) float64 {
		return tried(deals, mean, swing).expectedGain(tried(deals, 0.5, 0))
	}
	usual := hope(20, 0.48, 0.1)
	for name, more := range map[string]float64{
		"fewer deals": hope(10, 0.48, 0.1), "a smaller gap": hope(20, 0.49, 0.1), "wider swings": hope(20, 0.48, 0.3),
	} {
		if grows := more > usual && usual > 0; !grows {
			t.Errorf("with %s the hope is %v, from %v", name, more, usual)
		}
	}
	if none := hope(20, 0.1, 0.1); none > 1e-9 {
		t.Errorf("a candidate that is far behind has a hope of %v", none)
	}
}
