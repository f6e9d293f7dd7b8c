//go:build unix

package disk

import (
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// LeaveToOwner gives a file that root has made to the data folder's owner, whose
// server could not open it otherwise. A file in anybody else's folder stays root's.
func LeaveToOwner(data, path string) {
	if os.Geteuid() != 0 {
		return
	}
	var owner, parent syscall.Stat_t
	if syscall.Stat(data, &owner) == nil && syscall.Stat(filepath.Dir(path), &parent) == nil && owner.Uid != 0 && parent.Uid == owner.Uid {
		_ = os.Lchown(path, int(owner.Uid), int(owner.Gid)) // not every file system has owners
	}
}

// SpaceOf measures the disk that a folder is on.
func SpaceOf(dir string) (Space, error) {
	var stat unix.Statfs_t
	if err := unix.Statfs(dir, &stat); err != nil {
		return Space{}, err
	}
	block := uint64(stat.Bsize)
	return Space{Free: uint64(max(stat.Bavail, 0)) * block, Total: stat.Blocks * block}, nil //nolint:unconvert // it is signed on FreeBSD
}
