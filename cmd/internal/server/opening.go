package server

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	versionLine = "SSH-2.0-" + software + "\r\n"

	// longestPacket is the most that SSH asks a server to take.
	longestPacket = 35000
)

// opening is what a client says before the server has to choose its host key.
type opening struct {
	version  string
	hostKeys []string // the algorithms that it allows; nil if it has not told
}

// mayNeedRSA keeps the RSA key from every client that can do without. Offered
// both, some would take that one, although they have pinned the other.
func (o opening) mayNeedRSA() bool { return !slices.Contains(o.hostKeys, gossh.KeyAlgoED25519) }

// readOpening sends the server's version, and looks at what the client sends.
// The handshake reads all of it again, and finds whatever is wrong with it.
func (c *conn) readOpening() (o opening) {
	c.sentAhead, _ = io.WriteString(c.Conn, versionLine)
	var seen bytes.Buffer
	defer func() { c.unread = seen.Bytes() }()
	in := bufio.NewReaderSize(io.TeeReader(c, &seen), longestVersion)
	version, err := in.ReadSlice('\n')
	if o.version = strings.TrimSpace(string(version)); err != nil || o.version == healthVersion {
		return o
	}
	// A few clients wait for the server's algorithms before they name their own.
	_ = c.SetReadDeadline(time.Now().Add(c.server.Limits.Handshake / 20))
	o.hostKeys = readHostKeyAlgorithms(in)
	_ = c.SetReadDeadline(time.Time{})
	return o
}

// readHostKeyAlgorithms reads the packet that begins a key exchange (RFC 4253, 7.1).
func readHostKeyAlgorithms(in io.Reader) []string {
	var length uint32
	if binary.Read(in, binary.BigEndian, &length) != nil || length == 0 || length > longestPacket {
		return nil
	}
	packet, err := io.ReadAll(io.LimitReader(in, int64(length)))
	var offer struct {
		Cookie             [16]byte `sshtype:"20"`
		Exchanges, HostKey []string
		Rest               []byte `ssh:"rest"`
	}
	if err != nil || len(packet) == 0 || gossh.Unmarshal(packet[1:], &offer) != nil {
		return nil
	}
	return offer.HostKey
}

// Read begins with what readOpening has seen.
func (c *conn) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.meter(p)
	}
	n := copy(p, c.unread)
	if c.unread = c.unread[n:]; len(c.unread) == 0 {
		c.unread = nil
	}
	return n, nil
}

// Write leaves out what readOpening has sent.
func (c *conn) Write(p []byte) (int, error) {
	if c.sentAhead == 0 {
		return c.Conn.Write(p)
	}
	skipped := min(c.sentAhead, len(p))
	c.sentAhead -= skipped
	n, err := c.Conn.Write(p[skipped:])
	return skipped + n, err
}
