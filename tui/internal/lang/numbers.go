package lang

import (
	"strconv"
	"time"
)

// Signed spells a change: "+12", "-7".
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Minutes spells a span of time as a clock does: "4:07".
func Minutes(d time.Duration) string {
	seconds := int(d / time.Second)
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds%60/10) + strconv.Itoa(seconds%10)
}
