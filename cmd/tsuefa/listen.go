package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
)

// Windows has numbers of its own for sockets, which mean nothing elsewhere.
const (
	windowsAccessDenied syscall.Errno = 10013
	windowsAddressInUse syscall.Errno = 10048
)

var errPortInUse = errors.New("the port is already in use; stop what listens there, or choose another")

func listenOn(flag string, at address) (net.Listener, error) {
	config := net.ListenConfig{KeepAlive: -1} // SSH's own keepalives do that
	listener, err := config.Listen(context.Background(), "tcp", string(at))
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", flag, at, explainPort(err))
	}
	return listener, nil
}

func explainPort(err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return errPortInUse
	case errors.Is(err, windowsAccessDenied):
		return errors.New("the port is reserved, or already in use; choose another")
	case errors.Is(err, os.ErrPermission):
		return errors.New("permission denied; a port below 1024 needs CAP_NET_BIND_SERVICE")
	}
	return err
}
