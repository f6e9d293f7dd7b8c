package person

import "net/netip"

// Asker is who some work is done for, and whose limits it counts against. Either part may be unknown, and is then zero.
type Asker struct {
	Player  ID
	Network netip.Prefix
}
