package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
)

// A client with this version gets a verdict in place of a key exchange, so that
// a health check needs neither a key nor a second port.
const (
	healthVersion = "SSH-2.0-health"
	healthy       = "ok"
	unhealthy     = "not ok: "
)

func (c *conn) answerHealth() {
	defer c.Close()
	if out := c.server.door.greet(c); out != nil { // as limited as a key exchange
		out.drop(causeTooManyHandshakes)
	}
	if c.ctx.Err() != nil {
		return
	}
	verdict := healthy
	switch err := c.server.Lobby.Check(); {
	case err == nil:
	case c.address.IsLoopback() || c.address == addressOf(c.LocalAddr()):
		verdict = unhealthy + strings.Join(strings.Fields(err.Error()), " ")
	default:
		verdict = unhealthy + "the cause is told only on the server's own machine"
	}
	fmt.Fprint(c.Conn, verdict+"\r\n")
}

// AskHealth returns nil if the server at an address answers and is well.
func AskHealth(address string, patience time.Duration) error {
	conn, err := net.DialTimeout("tcp", address, patience)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(patience))
	fmt.Fprint(conn, healthVersion+"\r\n")
	in := bufio.NewReader(io.LimitReader(conn, 1024))
	version, err := in.ReadString('\n')
	if err != nil {
		return err
	}
	if version != versionLine {
		return fmt.Errorf("%s answers as %q", address, strings.TrimSpace(version))
	}
	verdict, err := in.ReadString('\n')
	if verdict = strings.TrimSpace(verdict); err == nil && verdict != healthy {
		return errors.New(strings.TrimPrefix(verdict, unhealthy))
	}
	return err
}
