package draw

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/runenames"
)

func TestSextantsAgreeWithTheirUnicodeNames(t *testing.T) {
	others := map[uint8]string{0: "SPACE", 21: "LEFT HALF BLOCK", 42: "RIGHT HALF BLOCK", 63: "FULL BLOCK"}
	for bits := range uint8(64) {
		var want strings.Builder
		want.WriteString("BLOCK SEXTANT-")
		for i := range byte(6) {
			if bits>>i&1 != 0 {
				want.WriteByte('1' + i)
			}
		}
		if got := runenames.Name(Sextant(bits)); got != want.String() && got != others[bits] {
			t.Errorf("%06b gives %s", bits, got)
		}
	}
}
