package main

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"time"

	"golang.org/x/crypto/ssh"
)

// serveFloor is the least that an SSH server can do: it takes any key, greets, and
// echoes. With the command "SIZE NANOSECONDS" it writes so many bytes so often.
func serveFloor() error {
	config := &ssh.ServerConfig{
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return nil, nil },
	}
	config.AddHostKey(newKey())
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "listening address=%s\n", listener.Addr())
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go serveEcho(conn, config)
	}
}

func serveEcho(conn net.Conn, config *ssh.ServerConfig) {
	defer conn.Close()
	_, offers, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range offers {
		channel, requests, err := offer.Accept()
		if err != nil {
			return
		}
		go func() {
			for request := range requests {
				switch _ = request.Reply(true, nil); request.Type {
				case "shell":
					go echo(channel)
				case "exec":
					go writeSteadily(channel, request.Payload)
				}
			}
		}()
	}
}

func echo(channel ssh.Channel) {
	buf := make([]byte, 128)
	n, err := copy(buf, "> "), error(nil)
	for err == nil {
		if _, err = channel.Write(buf[:n]); err == nil {
			n, err = channel.Read(buf)
		}
	}
}

func writeSteadily(channel ssh.Channel, request []byte) {
	var command struct{ Line string }
	var size int
	var every time.Duration
	if ssh.Unmarshal(request, &command) != nil {
		return
	}
	if _, err := fmt.Sscan(command.Line, &size, &every); err != nil {
		return
	}
	packet := make([]byte, size)
	for next := time.Now().Add(rand.N(every)); ; next = next.Add(every) {
		if _, err := channel.Write(packet); err != nil {
			return
		}
		time.Sleep(time.Until(next))
	}
}
