package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"regexp"
)

// checkPort tries whether a restart could listen at an address. A port that is in use by
// the server's own user is taken to be the running server's, which a restart frees.
func checkPort(flag string, at address, user int) error {
	if at == "" {
		return nil
	}
	listener, err := listenOn(flag, at)
	if err == nil {
		return listener.Close()
	}
	if errors.Is(err, errPortInUse) && listensOn(user, at) {
		return nil
	}
	return err
}

// listensOn asks Linux, and not the server, because a reload must work also while the server turns connections away.
func listensOn(user int, at address) bool {
	resolved, err := net.ResolveTCPAddr("tcp", string(at))
	if err != nil {
		return false
	}
	// The columns are: local address and port, remote ones, state (0A is listening), three counters, user.
	socket := regexp.MustCompile(fmt.Sprintf(`:%04X \S+ 0A \S+ \S+ \S+ +%d `, resolved.Port, user))
	ipv4, _ := os.ReadFile("/proc/net/tcp")
	ipv6, _ := os.ReadFile("/proc/net/tcp6") // missing where IPv6 is off
	return socket.Match(ipv4) || socket.Match(ipv6)
}
