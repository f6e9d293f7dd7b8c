package simulation

import "slices"

// file is a file of the simulated disk. It can take back what has not been synced.
type file struct {
	isLog    bool // the write-ahead log
	data     []byte
	unsynced []overwrite
	replaced []byte // the bytes of all those, one after another
	sharing
}

// overwrite is what a write or a truncation replaced.
type overwrite struct{ offset, length, oldSize int }

func (f *file) write(data []byte, offset int) {
	f.remember(offset, offset+len(data))
	f.resize(max(len(f.data), offset+len(data)))
	copy(f.data[offset:], data)
}

func (f *file) truncate(size int) {
	f.remember(size, len(f.data))
	f.resize(size)
}

func (f *file) remember(from, to int) {
	from, to = min(from, len(f.data)), min(to, len(f.data))
	f.unsynced = append(f.unsynced, overwrite{from, to - from, len(f.data)})
	f.replaced = append(f.replaced, f.data[from:to]...)
}

func (f *file) resize(size int) {
	if size > cap(f.data) {
		f.data = slices.Grow(f.data, 2*size-len(f.data))
	}
	f.data = append(f.data[:min(size, len(f.data))], make([]byte, max(0, size-len(f.data)))...)
}

func (f *file) sync() { f.unsynced, f.replaced = f.unsynced[:0], f.replaced[:0] }

// afterCrash returns the file as it is if only so many of its unsynced writes reached the disk.
func (f *file) afterCrash(kept int) *file {
	left, replaced := &file{isLog: f.isLog, data: slices.Clone(f.data)}, f.replaced
	for _, o := range slices.Backward(f.unsynced[kept:]) {
		left.resize(o.oldSize)
		copy(left.data[o.offset:], replaced[len(replaced)-o.length:])
		replaced = replaced[:len(replaced)-o.length]
	}
	return left
}
