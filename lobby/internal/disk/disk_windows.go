package disk

import "golang.org/x/sys/windows"

// LeaveToOwner has nothing to do here, as a new file inherits its folder's permissions.
func LeaveToOwner(_, _ string) {}

// SpaceOf measures the disk that a folder is on.
func SpaceOf(dir string) (space Space, err error) {
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &space.Free, &space.Total, nil)
	}
	return space, err
}
