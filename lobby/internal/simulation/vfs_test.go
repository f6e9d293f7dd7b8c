package simulation

import (
	"path/filepath"
	"sync"
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// This file makes the simulated disk SQLite's default file system, for the whole
// test program. The driver's package vfs cannot do that job: it has no shared
// memory, which a write-ahead log needs when it has several connections.

func init() {
	tls := libc.NewTLS()
	defer tls.Close()
	ioMethods = allocate(tls, sqlite3.Tsqlite3_io_methods{
		FiVersion:               2,
		FxClose:                 cFunction(vfsClose),
		FxRead:                  cFunction(vfsRead),
		FxWrite:                 cFunction(vfsWrite),
		FxTruncate:              cFunction(vfsTruncate),
		FxSync:                  cFunction(vfsSync),
		FxFileSize:              cFunction(vfsFileSize),
		FxLock:                  cFunction(vfsLock),
		FxUnlock:                cFunction(vfsUnlock),
		FxCheckReservedLock:     cFunction(vfsCheckReservedLock),
		FxFileControl:           cFunction(func(*libc.TLS, uintptr, int32, uintptr) int32 { return sqlite3.SQLITE_NOTFOUND }),
		FxSectorSize:            cFunction(func(*libc.TLS, uintptr) int32 { return 4096 }),
		FxDeviceCharacteristics: cFunction(func(*libc.TLS, uintptr) int32 { return sqlite3.SQLITE_IOCAP_POWERSAFE_OVERWRITE }),
		FxShmMap:                cFunction(vfsShmMap),
		FxShmLock:               cFunction(vfsShmLock),
		FxShmBarrier:            cFunction(func(_ *libc.TLS, p uintptr) { handleAt(p).barrier() }),
		FxShmUnmap:              cFunction(vfsShmUnmap),
	})

	vfs := *at[sqlite3.Tsqlite3_vfs](sqlite3.Xsqlite3_vfs_find(tls, 0)) // for its clock, randomness and paths
	vfs.FzName = allocate(tls, [...]byte{'s', 'i', 'm', 0})
	vfs.FszOsFile = int32(unsafe.Sizeof(sqlite3.Tsqlite3_file{}))
	vfs.FxOpen, vfs.FxDelete, vfs.FxAccess = cFunction(vfsOpen), cFunction(vfsDelete), cFunction(vfsAccess)
	sqlite3.Xsqlite3_vfs_register(tls, allocate(tls, vfs), 1)
}

var (
	ioMethods uintptr
	handles   sync.Map // by the address of the sqlite3_file
)

// at turns an address of SQLite's, which is outside Go's heap, into a pointer.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

func bytesAt(address uintptr, n int32) []byte { return unsafe.Slice(at[byte](address), n) }

func allocate[T any](tls *libc.TLS, value T) uintptr {
	address := libc.Xcalloc(tls, 1, libc.Tsize_t(unsafe.Sizeof(value)))
	*at[T](address) = value
	return address
}

// cFunction returns what the translated C calls a function pointer. The function
// must capture no variable, or the garbage collector would free it.
func cFunction[F any](f F) uintptr { return *(*uintptr)(unsafe.Pointer(&f)) }

func handleAt(p uintptr) *handle {
	h, _ := handles.Load(p)
	return h.(*handle)
}

func locate(path uintptr) (d *disk, name string) {
	dir, name := filepath.Split(libc.GoString(path))
	return diskOf(dir), name
}

func vfsOpen(_ *libc.TLS, _, path, p uintptr, flags int32, outFlags uintptr) int32 {
	h := &handle{disk: new(disk), file: new(file)} // a temporary file, which never fails
	if path != 0 && flags&sqlite3.SQLITE_OPEN_DELETEONCLOSE == 0 {
		d, name := locate(path)
		h = &handle{disk: d, file: d.open(name)}
	}
	handles.Store(p, h)
	at[sqlite3.Tsqlite3_file](p).FpMethods = ioMethods
	if outFlags != 0 {
		*at[int32](outFlags) = flags
	}
	return sqlite3.SQLITE_OK
}

func vfsDelete(_ *libc.TLS, _, path uintptr, _ int32) int32 {
	d, name := locate(path)
	d.remove(name)
	return sqlite3.SQLITE_OK
}

func vfsAccess(_ *libc.TLS, _, path uintptr, _ int32, out uintptr) int32 {
	d, name := locate(path)
	*at[int32](out) = libc.Bool32(d.exists(name))
	return sqlite3.SQLITE_OK
}

func vfsClose(tls *libc.TLS, p uintptr) int32 {
	defer handles.Delete(p)
	return vfsUnlock(tls, p, sqlite3.SQLITE_LOCK_NONE)
}

func vfsRead(_ *libc.TLS, p, buffer uintptr, n int32, offset int64) int32 {
	h := handleAt(p)
	if !h.disk.read(h.file, bytesAt(buffer, n), int(offset)) {
		return sqlite3.SQLITE_IOERR_SHORT_READ
	}
	return sqlite3.SQLITE_OK
}

func vfsWrite(_ *libc.TLS, p, buffer uintptr, n int32, offset int64) int32 {
	h := handleAt(p)
	if !h.disk.write(h.file, bytesAt(buffer, n), int(offset)) {
		return sqlite3.SQLITE_FULL
	}
	return sqlite3.SQLITE_OK
}

func vfsTruncate(_ *libc.TLS, p uintptr, size int64) int32 {
	h := handleAt(p)
	h.disk.truncate(h.file, int(size))
	return sqlite3.SQLITE_OK
}

func vfsSync(_ *libc.TLS, p uintptr, _ int32) int32 {
	h := handleAt(p)
	h.disk.sync(h.file)
	return sqlite3.SQLITE_OK
}

func vfsFileSize(_ *libc.TLS, p, out uintptr) int32 {
	h := handleAt(p)
	*at[int64](out) = int64(h.disk.size(h.file))
	return sqlite3.SQLITE_OK
}

func vfsLock(_ *libc.TLS, p uintptr, level int32) int32 { return busyUnless(handleAt(p).lock(level)) }

func vfsUnlock(_ *libc.TLS, p uintptr, level int32) int32 {
	handleAt(p).unlock(level)
	return sqlite3.SQLITE_OK
}

func vfsCheckReservedLock(_ *libc.TLS, p, out uintptr) int32 {
	*at[int32](out) = libc.Bool32(handleAt(p).reserved())
	return sqlite3.SQLITE_OK
}

func vfsShmMap(tls *libc.TLS, p uintptr, region, size, extend int32, out uintptr) int32 {
	*at[uintptr](out) = handleAt(p).mapRegion(tls, int(region), size, extend != 0)
	return sqlite3.SQLITE_OK
}

func vfsShmLock(_ *libc.TLS, p uintptr, first, n, flags int32) int32 {
	return busyUnless(handleAt(p).lockSlots(uint8((1<<n-1)<<first), flags))
}

func vfsShmUnmap(tls *libc.TLS, p uintptr, _ int32) int32 {
	handleAt(p).unmap(tls)
	return sqlite3.SQLITE_OK
}

func busyUnless(locked bool) int32 {
	if locked {
		return sqlite3.SQLITE_OK
	}
	return sqlite3.SQLITE_BUSY
}
