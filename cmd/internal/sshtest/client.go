// Package sshtest is a real SSH client for tests: as a script, as a bot, and as
// a person at a terminal.
package sshtest

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// Patience is how long a test waits for anything, even on a busy machine.
const Patience = 60 * time.Second

// Visitor is somebody who connects. Without a key they are a guest.
type Visitor struct {
	Address string
	User    string
	Keys    []ssh.Signer
	Header  string // sent before SSH begins, as a proxy would
	HostKey ssh.HostKeyCallback
	Version string   // of the client's software, such as "SSH-2.0-PuTTY_Release_0.78"
	Env     []string // for the commands of Run

	HostKeyAlgorithms []string // nil is the library's choice, which puts RSA before Ed25519
}

// Guest returns a visitor without a key.
func Guest(address string) Visitor { return Visitor{Address: address} }

// Player returns a visitor with a new key.
func Player(address, name string) Visitor {
	return Visitor{Address: address, User: name, Keys: []ssh.Signer{NewKey()}}
}

// NewKey returns a new Ed25519 key.
func NewKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	signer, _ := ssh.NewSignerFromKey(key)
	return signer
}

// Fingerprint names the visitor's first key.
func (v Visitor) Fingerprint() string { return ssh.FingerprintSHA256(v.Keys[0].PublicKey()) }

// Client is a connection.
type Client struct {
	*ssh.Client
	Wire net.Conn // closing it is an abrupt disconnect
}

// Dial connects, and fails at any prompt.
func (v Visitor) Dial() (*Client, error) {
	wire, err := net.DialTimeout("tcp", v.Address, Patience)
	if err != nil {
		return nil, err
	}
	return v.Over(wire)
}

// Over connects over a connection of the test's own.
func (v Visitor) Over(wire net.Conn) (*Client, error) {
	config := &ssh.ClientConfig{User: cmp.Or(v.User, "root"), HostKeyCallback: v.HostKey, Auth: []ssh.AuthMethod{
		ssh.PublicKeys(v.Keys...),
		ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, errors.New("prompted") }),
	}}
	config.HostKeyAlgorithms, config.ClientVersion = v.HostKeyAlgorithms, v.Version
	if v.HostKey == nil {
		config.HostKeyCallback = ssh.InsecureIgnoreHostKey()
	}
	_ = wire.SetDeadline(time.Now().Add(Patience))
	_, _ = wire.Write([]byte(v.Header))
	conn, channels, requests, err := ssh.NewClientConn(wire, v.Address, config)
	if err != nil {
		return nil, err
	}
	return &Client{ssh.NewClient(conn, channels, requests), wire}, wire.SetDeadline(time.Time{})
}

// Connect dials for the length of a test.
func (v Visitor) Connect(t testing.TB) *Client {
	t.Helper()
	c, err := v.Dial()
	Check(t, err)
	t.Cleanup(func() { c.Close() })
	return c
}

// Outcome is how a command ended.
type Outcome struct {
	Out, Err string
	Status   int
}

// Run runs a command without a terminal, on a connection of its own.
func (v Visitor) Run(t testing.TB, command, input string) Outcome {
	t.Helper()
	c := v.Connect(t)
	defer c.Close()
	return c.Run(t, command, input, v.Env...)
}

// Run runs a command without a terminal.
func (c *Client) Run(t testing.TB, command, input string, env ...string) Outcome {
	t.Helper()
	defer time.AfterFunc(Patience, func() { c.Close() }).Stop()
	session, err := c.NewSession()
	Check(t, err)
	defer session.Close()
	var out, errs strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errs
	setenv(session, env)
	Check(t, start(session, command))
	status := statusOf(session.Wait())
	return Outcome{out.String(), errs.String(), status}
}

func setenv(session *ssh.Session, env []string) {
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		_ = session.Setenv(name, value) // OpenSSH does not wait for an answer either
	}
}

func start(session *ssh.Session, command string) error {
	if command == "" {
		return session.Shell()
	}
	return session.Start(command)
}

// statusOf returns the exit status in a session's error, and -1 if it has none.
func statusOf(err error) int {
	var exit *ssh.ExitError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return exit.ExitStatus()
	}
	return -1
}

// Check ends the test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Contains fails the test unless the text has every one of the parts.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("no %q in:\n%s", part, text)
		}
	}
}

// Eventually waits for a condition that nothing signals.
func Eventually(t testing.TB, what string, ok func() bool) {
	t.Helper()
	for late := time.Now().Add(Patience); !ok(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(late) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
