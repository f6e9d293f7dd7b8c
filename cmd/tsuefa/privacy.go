package main

import (
	"log/slog"

	"tsuefa/cmd/internal/folder"
)

// checkPrivacy refuses settings that would make a restored private server public.
func (s *serve) checkPrivacy() error {
	if err := folder.CheckPublic(s.Data); err != nil && s.AuthorizedKeys == "" {
		return wrongSetting{err}
	}
	return nil
}

// markPrivate notes in the data folder whether the server is private. It only logs a
// failure, as a server starts also on a full disk.
func (s *serve) markPrivate(private bool, log *slog.Logger) {
	if !private && folder.IsPrivate(s.Data) {
		log.Warn("the server is now public, because the settings no longer have TSUEFA_AUTHORIZED_KEYS")
	}
	if err := folder.MarkPrivate(s.Data, private); err != nil {
		log.Warn("cannot note for the backups whether the server is private", "error", err)
	}
}
