package main

import (
	"log/slog"

	"tsuefa/cmd/internal/folder"
)

// checkPrivacy refuses settings that would make a private server public.
func (s *serve) checkPrivacy() error {
	if err := folder.CheckPublic(s.Data); err != nil && s.AuthorizedKeys == "" {
		return wrongSetting{err}
	}
	return nil
}

// markPrivate marks the data folder if the settings make the server private. It only logs a
// failure, as a server starts also on a full disk.
func (s *serve) markPrivate(log *slog.Logger) {
	if s.AuthorizedKeys == "" {
		return
	}
	if err := folder.MarkPrivate(s.Data); err != nil {
		log.Warn("cannot mark the data folder as private", "error", err)
	}
}
