// Package period reads the lengths of time that hosts and admins write.
package period

import (
	"strconv"
	"strings"
	"time"
)

// Parse is time.ParseDuration, and also takes whole days such as 30d.
func Parse(word string) (time.Duration, error) {
	number, inDays := strings.CutSuffix(word, "d")
	if !inDays {
		return time.ParseDuration(word)
	}
	days, err := strconv.ParseUint(number, 10, 16)
	return time.Duration(days) * 24 * time.Hour, err
}
