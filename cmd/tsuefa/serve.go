package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"
	"time"

	"charm.land/log/v2"
	"github.com/coreos/go-systemd/v22/daemon"

	"tsuefa/cmd/internal/backups"
	"tsuefa/cmd/internal/folder"
	"tsuefa/cmd/internal/keylist"
	"tsuefa/cmd/internal/server"
	"tsuefa/lobby"
	"tsuefa/tui"
)

// service is a server with what runs beside it.
type service struct {
	*serve
	log      *slog.Logger
	meters   *meters
	backups  *backups.Keeper
	reloader *reloader
}

// Run serves until a signal says to stop.
func (s *serve) Run(file *configFile) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)   // a second signal ends the process at once
	signal.Ignore(syscall.SIGPIPE) // a closed log pipe must not cost anybody a match
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)

	logger := s.logger()
	for _, note := range file.notes {
		logger.Warn(note)
	}
	if warning := s.loopbackWarning(); warning != "" {
		logger.Warn(warning)
	}
	v := service{s, logger, newMeters(), s.newBackupKeeper(logger), &reloader{log: logger, startFlags: s, startFile: file, listening: make(chan struct{})}}
	admins, err := s.adminsSkippingBadLines(logger)
	if err != nil {
		return err
	}
	members, err := s.followMembers(logger)
	if err != nil {
		return err
	}
	config, err := v.open(admins)
	if err != nil {
		return err
	}
	listener, err := listenOn("--listen", s.Listen)
	if err != nil {
		return errors.Join(err, config.Lobby.Close())
	}
	defer listener.Close()
	port := listener.Addr().(*net.TCPAddr).Port
	edge, err := server.New(config, s.community(admins, members, s.Listen, port))
	if err != nil {
		return errors.Join(err, config.Lobby.Close())
	}
	v.reloader.edge, v.reloader.port = edge, port
	close(v.reloader.listening)
	return errors.Join(v.run(ctx, edge, listener, hangUps), edge.Shutdown())
}

func (s *serve) logger() *slog.Logger {
	level, _ := log.ParseLevel(s.LogLevel) // the flag allows only good ones
	options := log.Options{Level: level, ReportTimestamp: true, TimeFormat: time.DateTime}
	if s.LogFormat == "json" {
		options.Formatter, options.TimeFormat = log.JSONFormatter, time.RFC3339
	}
	logger := slog.New(log.NewWithOptions(os.Stderr, options))
	slog.SetDefault(logger) // for the libraries
	return logger
}

// open opens the data folder.
func (v service) open(admins keylist.List) (config server.Config, err error) {
	config = server.Config{Log: v.log, Limits: v.edgeLimits(), OnRefusal: v.meters.refusal}
	for _, proxy := range v.TrustedProxy {
		config.Proxies = append(config.Proxies, netip.Prefix(proxy))
	}
	if err := errors.Join(v.checkPrivacy(), v.checkBackupDir(), folder.Prepare(v.Data)); err != nil {
		return config, err
	}
	lobby.SweepFolder(v.Data)
	lobby.SweepFolder(v.backupDir())
	lobbyConfig := v.lobbyConfig()
	lobbyConfig.Log, lobbyConfig.Admins = v.log, admins.Fingerprints()
	lobbyConfig.OnAction, lobbyConfig.OnStep, lobbyConfig.OnCommit, lobbyConfig.OnRefusal = v.meters.action, v.meters.step, v.meters.commit, v.meters.refusal
	lobbyConfig.Receivers, lobbyConfig.OnSend = v.receivers(v.reloader.frontOptions), v.meters.message
	lobbyConfig.Reload, lobbyConfig.BeforeMigration = v.reloader.reload, v.beforeMigration
	lobbyConfig.Version, lobbyConfig.BackupEvery = versionName(), v.backups.Every
	lobbyConfig.DiskSpace = func() (lobby.DiskSpace, error) { return lobby.DiskSpaceOf(v.Data) }
	if config.Lobby, err = lobby.Open(lobbyConfig); err != nil {
		return config, err
	}
	v.markPrivate(v.log)
	keys, err := v.hostKeys()
	if err == nil {
		err = folder.MarkComplete(v.Data)
	}
	if err != nil {
		return config, errors.Join(err, config.Lobby.Close())
	}
	config.HostKey, config.RSAHostKey = keys.Ed25519, keys.RSA
	return config, nil
}

// checkBackupDir refuses a --backup-dir that the server is not allowed to write, as outside the package's sandbox.
// Other failures, such as a full disk, may pass, so they are only reported to the admins.
func (s *serve) checkBackupDir() error {
	if s.BackupDir == "" || s.BackupEvery == 0 {
		return nil
	}
	if err := folder.CheckWritable(s.BackupDir); errors.Is(err, os.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return fmt.Errorf("--backup-dir: %w", err)
	}
	return nil
}

// beforeMigration makes any missing key first, so that the backup holds them all.
func (v service) beforeMigration() error {
	v.markPrivate(v.log)
	if _, err := v.hostKeys(); err != nil {
		return err
	}
	return v.backups.BeforeMigration()
}

func (v service) hostKeys() (folder.HostKeys, error) {
	made, err := folder.MakeHostKeys(v.Data)
	for _, path := range made {
		v.log.Info("made a key", "file", path)
	}
	if err != nil {
		return folder.HostKeys{}, err
	}
	return folder.ReadHostKeys(v.Data)
}

// run returns when the server is to shut down.
func (v service) run(ctx context.Context, edge *server.Server, listener net.Listener, hangUps <-chan os.Signal) error {
	if v.HTTP != "" {
		monitor, err := serveHTTP(v.HTTP, edge, v.meters.registry(edge, v.backups))
		if err != nil {
			return err
		}
		defer monitor.Close()
	}
	v.log.Info("listening", "address", listener.Addr().String(), "data", absolute(v.Data), "private", v.AuthorizedKeys != "", "version", versionName())
	v.log.Info(describeHostKey(edge.HostKey))
	v.log.Info(describeHostKey(edge.RSAHostKey))
	v.log.Info("to play: " + tui.NewMessages(tui.Terminal{}, edge.Front()).Dial())
	defer v.startBackupsAndDiskChecks(ctx, edge.Lobby)()
	failed := make(chan error, 1)
	go func() { failed <- edge.Serve(listener) }()
	// systemctl start waits for this, so it fails if anything above has failed.
	if _, err := daemon.SdNotify(false, daemon.SdNotifyReady); err != nil {
		v.log.Warn("cannot tell systemd that the server is ready", "error", err)
	}
	for {
		select {
		case err := <-failed:
			return err
		case <-hangUps:
			_, _ = v.reloader.reload() // it logs why not
		case <-ctx.Done():
			v.log.Info("shutting down")
			return nil
		}
	}
}
