package disk

// Space is a disk's size and what is free of it, in bytes. Both are 0 on a
// file system that does not tell.
type Space struct{ Free, Total uint64 }

// Reserve is what backups leave free for the database to grow in.
func (s Space) Reserve() uint64 { return min(s.Total/20, 500e6) }

// NearlyFull is true before the Reserve is reached, so that there is time to act.
func (s Space) NearlyFull() bool { return s.Free < 2*s.Reserve() }
