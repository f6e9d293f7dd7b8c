package main

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

const (
	patience = time.Minute
	dialers  = 32 // connections being made at once
)

var errDropped = errors.New("the server hung up")

func newKey() ssh.Signer {
	_, private, _ := ed25519.GenerateKey(nil) // neither can fail for a new Ed25519 key
	signer, _ := ssh.NewSignerFromKey(private)
	return signer
}

// connection remembers its key, to come back with.
type connection struct {
	*ssh.Client
	key ssh.Signer
}

// dial connects as somebody who has never been here, so the server has an account to store.
func (p *process) dial() (*connection, error) { return p.dialWith(newKey()) }

func (p *process) dialWith(key ssh.Signer) (*connection, error) {
	client, err := ssh.Dial("tcp", p.address, &ssh.ClientConfig{
		User: "player", Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, Timeout: patience,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // it is our own child, on loopback
	})
	return &connection{client, key}, err
}

// command sends one command through the protocol, and returns the code in its "ok".
func command(client *connection, line string) (code string, err error) {
	session, err := client.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	session.Stdin = strings.NewReader(line + "\n")
	said, err := session.Output("api")
	for line := range bytes.Lines(said) {
		var message struct{ Type, Code string }
		if json.Unmarshal(line, &message) == nil && message.Type == "ok" {
			return message.Code, nil
		}
	}
	return "", errors.Join(err, fmt.Errorf("%s: %s", line, said))
}

// terminal is a client with a true-colour terminal of 80×24.
type terminal struct {
	client  *connection
	channel ssh.Channel
	already bool // the condition held when it was set

	mu       sync.Mutex
	screen   screen
	received int64 // bytes
	packets  int64 // as read; two that arrive together count as one
	lastRead time.Time
	awaited  func(*terminal) bool
	arrived  chan time.Time // when awaited came true; closed at a hang-up
}

// connect opens the screens with an SSH command, which may be empty.
func (p *process) connect(command string) (*terminal, error) {
	client, err := p.dial()
	if err != nil {
		return nil, err
	}
	return openTerminal(client, command)
}

// openTerminal returns once the first frame has come.
func openTerminal(client *connection, command string) (*terminal, error) {
	channel, err := openScreens(client, command)
	if err != nil {
		return nil, err
	}
	t := &terminal{client: client, channel: channel, arrived: make(chan time.Time, 1)}
	t.expect(func(t *terminal) bool { return t.received > 0 })
	go t.read()
	_, err = t.await()
	return t, err
}

func openScreens(client *connection, command string) (ssh.Channel, error) {
	channel, requests, err := client.OpenChannel("session", nil)
	if err != nil {
		return nil, err
	}
	go ssh.DiscardRequests(requests)
	pty := struct {
		Term                     string
		Columns, Rows, Wide, Top uint32
		Modes                    string
	}{Term: "xterm-256color", Columns: width, Rows: height}
	_, errPTY := channel.SendRequest("pty-req", false, ssh.Marshal(pty))
	_, errEnv := channel.SendRequest("env", false, ssh.Marshal(struct{ Name, Value string }{"COLORTERM", "truecolor"}))
	if command == "" {
		_, err = channel.SendRequest("shell", true, nil)
	} else {
		_, err = channel.SendRequest("exec", true, ssh.Marshal(struct{ Line string }{command}))
	}
	return channel, errors.Join(errPTY, errEnv, err)
}

// connectMany adds terminals to the process.
func (p *process) connectMany(n int, command string) ([]*terminal, error) {
	added := make([]*terminal, n)
	err := inParallel(n, func(i int) (err error) { added[i], err = p.connect(command); return err })
	p.terminals = append(p.terminals, added...)
	return added, err
}

func inParallel(n int, f func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(dialers)
	for i := range n {
		group.Go(func() error { return f(i) })
	}
	return group.Wait()
}

func (t *terminal) close() {
	if t != nil {
		_ = t.client.Close()
	}
}

func (t *terminal) read() {
	defer close(t.arrived)
	buf := make([]byte, 4096)
	for {
		n, err := t.channel.Read(buf)
		if err != nil {
			return
		}
		now := time.Now()
		t.mu.Lock()
		t.screen.write(buf[:n])
		t.received, t.packets, t.lastRead = t.received+int64(n), t.packets+1, now
		t.check(now)
		t.mu.Unlock()
	}
}

func (t *terminal) check(now time.Time) {
	if t.awaited != nil && t.awaited(t) {
		t.awaited = nil
		t.arrived <- now
	}
}

// expect sets the condition that the next await waits for.
func (t *terminal) expect(condition func(*terminal) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.awaited = condition
	if t.received > 0 && condition(t) {
		t.awaited = nil
		t.already = true
	}
}

// await returns when the output that met the condition arrived.
func (t *terminal) await() (time.Time, error) {
	if t.already {
		t.already = false
		return time.Now(), nil
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case at, open := <-t.arrived:
		if !open {
			return at, errDropped
		}
		return at, nil
	case <-timeout.C:
		t.mu.Lock()
		defer t.mu.Unlock()
		return time.Time{}, fmt.Errorf("waited in vain at this screen:\n%s", &t.screen)
	}
}

// awaitQuiet waits until nothing has come for a while. It returns the bytes so far, and when the last of them came.
func (t *terminal) awaitQuiet(quiet time.Duration) (received int64, last time.Time) {
	for before := int64(-1); before != received; {
		before = t.bytes()
		time.Sleep(quiet)
		received = t.bytes()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return received, t.lastRead
}

func (t *terminal) traffic() (packets, bytes int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.packets, t.received
}

func (t *terminal) bytes() int64 {
	_, bytes := t.traffic()
	return bytes
}

func (t *terminal) press(keys string) error {
	_, err := io.WriteString(t.channel, keys)
	return err
}

// timeKey presses a key, at a quick typist's pace, and returns how long it took
// to be answered, and with how many bytes.
func (t *terminal) timeKey(key string) (took time.Duration, size int64, err error) {
	time.Sleep(5 * time.Millisecond)
	before := t.bytes()
	t.expect(func(t *terminal) bool { return t.received > before })
	start := time.Now()
	if err := t.press(key); err != nil {
		return 0, 0, err
	}
	at, err := t.await()
	return at.Sub(start), t.bytes() - before, err
}
