package lang

import (
	"regexp"
	"strings"
)

// amount is a number with its unit in a value of "admin status", such as "3d" or "1.2 MB".
var amount = regexp.MustCompile(`([\d.]+) ?([a-zA-Z]+)`)

// statusValue translates the value of a field of "admin status". Names, and the causes of failures, stay as they are.
func (l *Lang) statusValue(field, value string) string {
	switch field {
	case "state", "last_backup", "backup_every", "uptime", "database", "free_disk", "disk_nearly_full":
		if id := "health." + value; l.messages[id] != nil {
			return l.T(id)
		}
		return l.amounts(value)
	}
	return value
}

func (l *Lang) amounts(text string) string {
	return amount.ReplaceAllStringFunc(text, func(found string) string {
		parts := amount.FindStringSubmatch(found)
		if id := "health.unit_" + strings.ToLower(parts[2]); l.messages[id] != nil {
			return l.T(id, "Number", parts[1])
		}
		return found
	})
}
