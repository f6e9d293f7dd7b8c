package lang

import (
	"strconv"
)

// Signed spells a change: "+12", "-7".
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}
