package simulation

import (
	"slices"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// handle is a file as one connection has it open, with that connection's locks.
type handle struct {
	disk *disk
	file *file

	level             int32 // of its lock on the file
	shared, exclusive uint8 // its locks on the shared memory, a bit for each slot
}

// sharing is what the connections to one database have in common. A crash loses it.
type sharing struct {
	lockers []*handle
	mappers []*handle
	regions []uintptr // of shared memory, which holds the index of the write-ahead log
}

func (h *handle) lock(level int32) bool {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	for _, other := range h.file.lockers {
		bothWrite := level >= sqlite3.SQLITE_LOCK_RESERVED && other.level >= sqlite3.SQLITE_LOCK_RESERVED
		if other != h && (bothWrite || max(level, other.level) == sqlite3.SQLITE_LOCK_EXCLUSIVE) {
			return false
		}
	}
	if h.level == sqlite3.SQLITE_LOCK_NONE {
		h.file.lockers = append(h.file.lockers, h)
	}
	h.level = max(h.level, level)
	return true
}

func (h *handle) unlock(level int32) {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	if h.level = min(h.level, level); h.level == sqlite3.SQLITE_LOCK_NONE {
		h.file.lockers = without(h.file.lockers, h)
	}
}

func (h *handle) reserved() bool {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	return slices.ContainsFunc(h.file.lockers, func(other *handle) bool { return other.level >= sqlite3.SQLITE_LOCK_RESERVED })
}

// mapRegion returns 0 for a region that does not exist and is not to be made.
func (h *handle) mapRegion(tls *libc.TLS, region int, size int32, extend bool) uintptr {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	f := h.file
	if !slices.Contains(f.mappers, h) {
		f.mappers = append(f.mappers, h)
	}
	for extend && len(f.regions) <= region {
		f.regions = append(f.regions, libc.Xcalloc(tls, 1, libc.Tsize_t(size)))
	}
	if region >= len(f.regions) {
		return 0
	}
	return f.regions[region]
}

func (h *handle) unmap(tls *libc.TLS) {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	f := h.file
	if f.mappers = without(f.mappers, h); len(f.mappers) == 0 {
		for _, region := range f.regions {
			libc.Xfree(tls, region)
		}
		f.regions = nil
	}
}

func (h *handle) lockSlots(slots uint8, flags int32) bool {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	if flags&sqlite3.SQLITE_SHM_UNLOCK != 0 {
		h.shared, h.exclusive = h.shared&^slots, h.exclusive&^slots
		return true
	}
	exclusive := flags&sqlite3.SQLITE_SHM_EXCLUSIVE != 0
	for _, other := range h.file.mappers {
		if other != h && (other.exclusive&slots != 0 || exclusive && other.shared&slots != 0) {
			return false
		}
	}
	if exclusive {
		h.exclusive |= slots
	} else {
		h.shared |= slots
	}
	return true
}

// barrier orders this connection's use of the shared memory with the others'.
func (h *handle) barrier() {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
}

func without[T comparable](all []T, one T) []T {
	return slices.DeleteFunc(all, func(other T) bool { return other == one })
}
