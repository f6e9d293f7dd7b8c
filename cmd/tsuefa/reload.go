package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/cmd/internal/server"
	"tsuefa/tui"
)

// admins reads the admins' keys, and refuses them all if a line is bad.
func (s *serve) admins() (keylist.List, error) {
	all, skipped, err := s.goodAdmins()
	if err == nil && len(skipped) > 0 {
		return nil, wrongSetting{fmt.Errorf("--admin: %w", errors.Join(skipped...))}
	}
	return all, err
}

// goodAdmins is for the start, which has no earlier list to keep: a typo made
// weeks ago must not keep the server down after a reboot.
func (s *serve) goodAdmins() (all keylist.List, skipped []error, err error) {
	for _, list := range s.Admin {
		keys, bad, err := keylist.Gather(list)
		if err != nil {
			return nil, nil, wrongSetting{fmt.Errorf("--admin: %w", err)}
		}
		all, skipped = append(all, keys...), append(skipped, bad...)
	}
	return all, skipped, nil
}

func (s *serve) community(admins keylist.List, listen address, port int) server.Community {
	return server.Community{Admins: admins, Front: tui.Options{
		Name: string(s.Name), Welcome: string(s.Welcome), Language: s.Language,
		Host: cmp.Or(s.PublicAddress.host, listen.host()), Port: cmp.Or(s.PublicAddress.port, port),
	}}
}

// reloader changes the settings of a running server: those whose flags have
// the tag "reload".
type reloader struct {
	log    *slog.Logger
	first  *configFile // as the server started with it
	listen address

	mu   sync.Mutex
	edge *server.Server // it and the port are set before anybody can ask for a reload
	port int
}

// reload reads the settings as at the start. If any is wrong, none changes.
func (r *reloader) reload() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var now commands
	var admins keylist.List
	ctx, err := now.parse(os.Args[1:])
	if err == nil {
		admins, err = now.Serve.admins()
	}
	if err != nil {
		r.log.Error("reload refused: the settings stay as they were", "error", err)
		return err
	}
	r.edge.Lobby.Reconfigure(admins.Fingerprints(), now.Serve.lobbyConfig().Chat)
	r.edge.Reconfigure(now.Serve.community(admins, r.listen, r.port))
	for _, note := range now.config.skipped() {
		r.log.Warn(note)
	}
	for _, flag := range ctx.Flags() {
		switch v := now.config.settings[flag.Name]; {
		case v.Value == r.first.settings[flag.Name].Value:
		case !flag.Tag.Has("reload"):
			r.log.Warn(flag.Envs[0] + " changes only at a restart")
		case v.Value != "" && !now.config.used[flag.Name]:
			r.log.Warn(v.Name + " in the file loses to a flag or a variable")
		}
	}
	r.log.Info("reloaded", "admins", len(admins))
	return nil
}
