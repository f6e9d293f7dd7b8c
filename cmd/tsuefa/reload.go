package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/cmd/internal/server"
	"tsuefa/lobby"
	"tsuefa/tui"
)

func (s *serve) community(admins keylist.List, members *keylist.File, listen address, port int) server.Community {
	return server.Community{Admins: admins, Members: members, Front: tui.Options{
		Name: string(s.Name), Welcome: string(s.Welcome), Language: s.Language,
		Host: cmp.Or(s.PublicAddress.host, listen.host()), Port: cmp.Or(s.PublicAddress.port, port),
	}}
}

// reloader changes the settings of a running server: those whose flags have
// the tag "reload".
type reloader struct {
	log        *slog.Logger
	startFlags *serve // as the server started
	startFile  *configFile

	listening chan struct{} // is closed once the edge and the port are set

	mu   sync.Mutex
	edge *server.Server // it and the port are set before anybody can ask for a reload
	port int
}

// frontOptions waits until the port is known. The lobby opens before that, and may have messages left from the last run.
func (r *reloader) frontOptions(ctx context.Context) tui.Options {
	select {
	case <-r.listening:
		return r.edge.Front()
	case <-ctx.Done():
		return tui.Options{} // nothing is sent any more
	}
}

// reload reads the settings as at the start. If any is wrong, none changes.
func (r *reloader) reload() (lobby.NotApplied, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var now commands
	var community server.Community
	ctx, err := now.parse(os.Args[1:])
	if err == nil {
		now.Serve.Data = r.startFlags.Data // it changes only at a restart
		community, err = r.readCommunity(&now.Serve)
	}
	if r.edge.Lobby.ReportReload(err); err != nil {
		r.log.Error("reload refused: the settings stay as they were", "error", err)
		return lobby.NotApplied{}, err
	}
	r.edge.Lobby.Reconfigure(community.Admins.Fingerprints(), now.Serve.lobbyConfig().Chat)
	r.edge.Reconfigure(community)
	r.edge.Lobby.SetReceivers(now.Serve.receivers(r.frontOptions))
	now.Serve.markPrivate(r.log)
	for _, note := range now.config.notes {
		r.log.Warn(note)
	}
	left := r.notApplied(ctx.Flags(), &now.config)
	r.log.Info("reloaded", "admins", len(community.Admins), "private", community.Members != nil)
	return left, nil
}

func (r *reloader) readCommunity(now *serve) (server.Community, error) {
	admins, badAdmins := now.admins()
	_, badMembers := now.members()
	if err := errors.Join(badAdmins, badMembers, now.checkPrivacy()); err != nil {
		return server.Community{}, err
	}
	members, err := now.followMembers(r.log)
	return now.community(admins, members, r.startFlags.Listen, r.port), err
}

// notApplied logs and returns the lines of the file that have changed since the start, to no effect.
func (r *reloader) notApplied(flags []*kong.Flag, file *configFile) (left lobby.NotApplied) {
	for _, flag := range flags {
		switch {
		case file.settings[flag.Name].Value == r.startFile.settings[flag.Name].Value:
		case !file.leftToFile[flag.Name]:
			r.log.Warn(flag.Envs[0] + " in the file loses to a flag or a variable")
			left.Overridden = append(left.Overridden, flag.Envs[0])
		case !flag.Tag.Has("reload"):
			r.log.Warn(flag.Envs[0] + " changes only at a restart")
			left.NeedRestart = append(left.NeedRestart, flag.Envs[0])
		}
	}
	return left
}
