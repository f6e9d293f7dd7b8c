package sshtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// Message is any line of the bot protocol, as a bot's author would declare it.
type Message struct {
	Type, Error, Message, Notice, Reason string
	Name, Code, Token, Seat              string
	From, Text, Emote                    string
	Guest, Rated                         bool
	Protocol                             int
	Rows                                 [][]string

	Seq                      int
	Mode, You, Phase, Result string
	Waiting, Winners, Legal  []string
	Figures                  map[string]struct{ Seat, Item string }

	Raw string `json:"-"`
}

// Bot is a session of the bot protocol.
type Bot struct {
	Client  *Client
	Session *ssh.Session
	Hello   Message
	View    Message   // the latest that was read
	Heard   []Message // what is neither an answer nor a view

	t     testing.TB
	in    io.WriteCloser
	out   *bufio.Reader
	acted int // the seq of the latest action
}

// API runs a command that speaks the protocol, and reads its first message.
func (c *Client) API(t testing.TB, command string) (*Bot, error) {
	session, err := c.NewSession()
	if err != nil {
		return nil, err
	}
	in, _ := session.StdinPipe()
	out, _ := session.StdoutPipe()
	b := &Bot{Client: c, Session: session, t: t, in: in, out: bufio.NewReader(out)}
	if err = session.Start(command); err == nil {
		b.Hello, err = b.Next()
	}
	return b, err
}

// Bot connects to the protocol for the length of a test.
func (v Visitor) Bot(t testing.TB) *Bot {
	t.Helper()
	b, err := v.Connect(t).API(t, "api")
	Check(t, err)
	if b.Hello.Type != "hello" || b.Hello.Protocol != 1 {
		t.Fatalf("the first message is %s", b.Hello.Raw)
	}
	return b
}

// Next reads one message.
func (b *Bot) Next() (Message, error) {
	defer time.AfterFunc(Patience, func() { b.Client.Close() }).Stop()
	line, err := b.out.ReadString('\n')
	m := Message{Raw: line}
	if err == nil {
		err = json.Unmarshal([]byte(line), &m)
	}
	switch m.Type {
	case "view":
		b.View = m
	case "hello", "ok", "error", "":
	default:
		b.Heard = append(b.Heard, m)
	}
	return m, err
}

// Send sends a command and reads nothing.
func (b *Bot) Send(line string) error {
	_, err := io.WriteString(b.in, line+"\n")
	return err
}

// Do sends a command and reads up to its answer.
func (b *Bot) Do(line string) (Message, error) {
	err := b.Send(line)
	var m Message
	for err == nil && m.Type != "ok" && m.Type != "error" {
		m, err = b.Next()
	}
	if m.Seq > 0 {
		b.acted = m.Seq
	}
	return m, err
}

// OK sends a command that must be carried out. A test that polls may be told
// to slow down, and then sends it again.
func (b *Bot) OK(line string) (m Message) {
	b.t.Helper()
	var err error
	Eventually(b.t, "the limit on commands to let "+line+" through", func() bool {
		m, err = b.Do(line)
		return m.Error != "too_fast"
	})
	if err != nil || m.Type != "ok" {
		b.t.Fatalf("%s: %s %v", line, m.Raw, err)
	}
	return m
}

// Refused sends a command that must be refused with the code.
func (b *Bot) Refused(line, code string) Message {
	b.t.Helper()
	m, err := b.Do(line)
	if err != nil || m.Error != code || m.Message == "" {
		b.t.Fatalf("%.60s: want %s, got %s %v", line, code, m.Raw, err)
	}
	return m
}

// Await reads until the condition holds.
func (b *Bot) Await(what string, ok func() bool) {
	b.t.Helper()
	for !ok() {
		if _, err := b.Next(); err != nil {
			b.t.Fatalf("waiting for %s: %v\nview %s", what, err, b.View.Raw)
		}
	}
}

// AwaitPhase reads until the view is in the phase.
func (b *Bot) AwaitPhase(phase string) Message {
	b.t.Helper()
	b.Await("the phase "+phase, func() bool { return b.View.Phase == phase })
	return b.View
}

// Hear returns the first message of a type that holds the text, waiting if need be.
func (b *Bot) Hear(kind, text string) Message {
	b.t.Helper()
	b.Await(kind+" "+text, func() bool { return b.find(kind, text) >= 0 })
	return b.Heard[b.find(kind, text)]
}

// HasHeard reports whether such a message has been read.
func (b *Bot) HasHeard(kind, text string) bool { return b.find(kind, text) >= 0 }

func (b *Bot) find(kind, text string) int {
	return slices.IndexFunc(b.Heard, func(m Message) bool { return m.Type == kind && strings.Contains(m.Raw, text) })
}

// TakeTurn acts as Play does until the match waits for somebody else, or is over.
func (b *Bot) TakeTurn() {
	b.t.Helper()
	b.Await("a view", func() bool { return b.View.Phase != "" })
	for slices.Contains(b.View.Waiting, b.View.You) {
		seq := b.OK(b.View.choose()).Seq
		b.Await("the action", func() bool { return b.View.Seq >= seq })
	}
}

// ErrRefused marks an action that was legal by the view, and yet refused.
var ErrRefused = errors.New("a legal action was refused")

// Play acts at random, attacking when it can, until the match is over. It calls acknowledged, unless that is nil, for
// each action that the server has accepted.
func (b *Bot) Play(acknowledged func(seq int, action string)) error {
	for b.View.Phase != "over" || b.View.Seq < b.acted {
		if b.View.Seq < b.acted || !slices.Contains(b.View.Waiting, b.View.You) {
			if _, err := b.Next(); err != nil {
				return err
			}
			continue
		}
		action, seen := b.View.choose(), b.View.Seq
		answer, err := b.Do(action)
		switch {
		case err != nil:
			return err
		case answer.Error == "wrong_phase" && strings.HasPrefix(action, "throw"): // after ten ties the server throws
			b.acted = seen + 1
		case answer.Type != "ok":
			return fmt.Errorf("%w: %s: %s", ErrRefused, action, answer.Raw)
		case b.View.Seq >= answer.Seq:
			return fmt.Errorf("%w: the view of action %d came before its ok", ErrRefused, answer.Seq)
		case acknowledged != nil:
			acknowledged(answer.Seq, action)
		}
	}
	b.acted = 0
	return nil
}

func (m *Message) choose() string {
	if m.Phase == "setup" {
		return "setup RPSRDCPS"
	}
	for _, action := range m.Legal {
		if words := strings.Fields(action); words[0] == "move" && m.Figures[words[2]].Seat != "" {
			return action
		}
	}
	return m.Legal[rand.N(len(m.Legal))]
}

// Seat opens a table with the first bot, seats the others, and returns its code.
func Seat(options string, bots ...*Bot) string {
	code := bots[0].OK("new " + options).Code
	for _, b := range bots[1:] {
		b.OK("join " + code)
	}
	return code
}

// PlayOut has the bots finish their match.
func PlayOut(t testing.TB, bots ...*Bot) {
	t.Helper()
	errs := make([]error, len(bots))
	var playing sync.WaitGroup
	for i, b := range bots {
		playing.Go(func() { errs[i] = b.Play(nil) })
	}
	playing.Wait()
	Check(t, errors.Join(errs...))
}

// Begin plays a match up to its first move, which the first bot then has.
func Begin(bots ...*Bot) {
	for _, b := range bots {
		b.AwaitPhase("setup")
		b.OK("setup RPSRDCPS")
	}
	bots[0].OK("throw rock")
	for _, b := range bots[1:] {
		b.OK("throw scissors")
	}
	for _, b := range bots {
		b.AwaitPhase("move")
	}
}

// HangUp ends the input, and waits until the server has ended the session.
func (b *Bot) HangUp() error {
	errClose := b.in.Close()
	_, errRead := io.Copy(io.Discard, b.out)
	return errors.Join(errClose, errRead, b.Session.Wait(), b.Client.Close())
}
