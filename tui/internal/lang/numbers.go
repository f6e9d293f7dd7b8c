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
	var room [12]byte
	return string(append(strconv.AppendInt(room[:0], int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10)))
}
