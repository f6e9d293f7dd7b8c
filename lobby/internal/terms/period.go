package terms

import (
	"strconv"
	"strings"
	"time"
)

// ParsePeriod reads a length of time as hosts and admins write it: what
// time.ParseDuration takes, or whole days such as 30d.
func ParsePeriod(word string) (time.Duration, error) {
	number, inDays := strings.CutSuffix(word, "d")
	if !inDays {
		return time.ParseDuration(word)
	}
	days, err := strconv.ParseUint(number, 10, 16)
	return time.Duration(days) * Day, err
}
