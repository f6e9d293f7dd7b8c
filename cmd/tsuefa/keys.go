package main

import (
	"errors"
	"fmt"
	"log/slog"

	"tsuefa/cmd/internal/keylist"
)

// admins reads the admins' keys, and refuses them all if a line is bad.
func (s *serve) admins() (keylist.List, error) {
	all, skipped, err := keylist.Gather(s.Admin...)
	return all, settingError("--admin", append(skipped, err)...)
}

// adminsSkippingBadLines is for the start, which has no earlier list to keep: a typo made
// weeks ago must not keep the server down after a reboot.
func (s *serve) adminsSkippingBadLines(log *slog.Logger) (keylist.List, error) {
	all, skipped, err := keylist.Gather(s.Admin...)
	for _, line := range skipped {
		log.Error("skipped a line of the admins' keys", "error", line)
	}
	return all, settingError("--admin", err)
}

// members reads a private server's keys, and refuses them all if a line is bad.
func (s *serve) members() (keylist.List, error) {
	if s.AuthorizedKeys == "" {
		return nil, nil
	}
	keys, bad, err := keylist.Read(s.AuthorizedKeys)
	return keys, settingError("--authorized-keys", append(bad, err)...)
}

// followMembers returns nil for a public server.
func (s *serve) followMembers(log *slog.Logger) (*keylist.File, error) {
	if s.AuthorizedKeys == "" {
		return nil, nil
	}
	file, err := keylist.Follow(s.AuthorizedKeys, log)
	return file, settingError("--authorized-keys", err)
}

// settingError is nil if all the errors are.
func settingError(flag string, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return wrongSetting{fmt.Errorf("%s: %w", flag, err)}
	}
	return nil
}
