package main

import (
	"cmp"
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
	gossh "golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/server"
	"tsuefa/lobby"
	"tsuefa/tui"
)

// Run serves until a signal says to stop.
func (s *serve) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a closed log pipe must not cost anybody a match

	meters := newMeters()
	config, err := s.open(s.logger(), meters)
	if err != nil {
		return err
	}
	edge, listener, err := s.listen(config)
	if err != nil {
		return errors.Join(err, config.Lobby.Close())
	}
	defer listener.Close()
	if s.HTTP != "" {
		monitor, err := serveHTTP(s.HTTP, edge, meters)
		if err != nil {
			return errors.Join(err, config.Lobby.Close())
		}
		defer monitor.Close()
	}

	config.Log.Info("listening", "address", listener.Addr().String(), "data", s.Data, "version", versionName())
	config.Log.Info("host key " + gossh.FingerprintSHA256(config.HostKey.PublicKey()))
	config.Log.Info("to play: " + tui.NewPorter(tui.Terminal{}, edge.Front).Dial())
	failed := make(chan error, 1)
	go func() { failed <- edge.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
		stop() // a second signal ends the process at once
		config.Log.Info("shutting down")
	}
	return errors.Join(err, edge.Shutdown())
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

// open reads the keys and opens the data folder.
func (s *serve) open(logger *slog.Logger, meters *meters) (config server.Config, err error) {
	config = server.Config{Log: logger, Limits: s.edgeLimits(), OnRefusal: meters.refusal}
	for _, proxy := range s.TrustedProxy {
		config.Proxies = append(config.Proxies, netip.Prefix(proxy))
	}
	rules := s.lobbyConfig()
	rules.Log, rules.OnAction, rules.OnCommit, rules.OnRefusal = logger, meters.action, meters.commit, meters.refusal
	for _, admin := range s.Admin {
		keys, err := server.Fingerprints(admin)
		if err != nil {
			return config, fmt.Errorf("--admin: %w", err)
		}
		rules.Admins = append(rules.Admins, keys...)
	}
	if s.AuthorizedKeys != "" {
		if config.Members, err = server.ReadMembers(s.AuthorizedKeys, rules.Admins, logger); err != nil {
			return config, fmt.Errorf("--authorized-keys: %w", err)
		}
	}
	if config.Lobby, err = lobby.Open(rules); err != nil {
		return config, err
	}
	if config.HostKey, err = server.HostKey(s.Data); err != nil {
		return config, errors.Join(err, config.Lobby.Close())
	}
	return config, nil
}

func (s *serve) listen(config server.Config) (*server.Server, net.Listener, error) {
	listener, err := listenOn("--listen", s.Listen)
	if err != nil {
		return nil, nil, err
	}
	config.Front = tui.Options{
		Name: string(s.Name), Welcome: string(s.Welcome), Language: s.Language,
		Host: cmp.Or(s.PublicAddress.host, s.Listen.host()),
		Port: cmp.Or(s.PublicAddress.port, listener.Addr().(*net.TCPAddr).Port),
	}
	edge, err := server.New(config)
	if err != nil {
		return nil, nil, errors.Join(err, listener.Close())
	}
	return edge, listener, nil
}

func listenOn(flag string, at address) (net.Listener, error) {
	config := net.ListenConfig{KeepAlive: -1} // SSH's own keepalives do that
	listener, err := config.Listen(context.Background(), "tcp", string(at))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s %s: the port is already in use; stop what listens there, or choose another", flag, at)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("%s %s: permission denied; a port below 1024 needs CAP_NET_BIND_SERVICE", flag, at)
	case err != nil:
		return nil, fmt.Errorf("%s %s: %w", flag, at, err)
	}
	return listener, nil
}
