package simulation

import (
	"errors"
	"fmt"
	"net/netip"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

const adminName = "boss"

func keyOf(name string) string { return "SHA256:" + name + strings.Repeat("+", 43-len(name)) }

// client is one window of somebody's. It connects, sends a command at a time, and closes.
type client struct {
	w       *world
	label   string
	visitor lobby.Visitor
	session *lobby.Session // nil while it is not connected
	call    *call          // the one that it waits for

	status protocol.Status // at the last look
	before protocol.Status // before this step
	news   []protocol.News // of this step
	ended  bool            // by the lobby; it has yet to close
	token  string          // the last that it was shown
	guest  player          // who that token makes it
	guests []player        // who all its tokens have made it

	askedRematchAt string // the table's invitation
}

// addClient makes a client that is not connected yet. Without a key it is a guest.
func (w *world) addClient(user, key string, via lobby.Via) *client {
	n := len(w.clients)
	c := &client{w: w, label: fmt.Sprint(user, "/", n)}
	c.visitor = lobby.Visitor{Key: key, User: user, Via: via, Address: netip.AddrFrom4([4]byte{192, 0, 2, byte(n)})}
	w.clients = append(w.clients, c)
	return c
}

func (c *client) String() string { return c.label }

func (c *client) look() {
	if c.session == nil {
		c.status, c.ended = protocol.Status{}, false
		return
	}
	last, news := c.status, c.session.News()
	c.status, c.ended, c.news = c.session.Status(), c.session.Err() != nil, append(c.news, news...)
	if token := c.status.Token; token != "" && token != c.token {
		c.token, c.guest = token, guestPlayer(token)
		c.guests = append(c.guests, c.guest)
	}
	if len(news) > 0 || !sameStatus(&last, &c.status) {
		c.w.record("shown", c.label, &c.status, news)
	}
}

// sameStatus is a quick test that a session has been shown nothing new. It also tells apart two copies of a table.
func sameStatus(a, b *protocol.Status) bool {
	return a.Table == b.Table && a.Seek == b.Seek && a.Revision == b.Revision && a.Name == b.Name && a.Partner == b.Partner &&
		a.Elsewhere == b.Elsewhere && a.Token == b.Token && a.Tournament == b.Tournament && a.Host == b.Host && a.Silenced == b.Silenced
}

func (c *client) online() bool { return c.session != nil && !c.ended }

// account returns the stored account that the client's key opens, or nil.
func (c *client) account() *account {
	if c.status.Guest {
		return nil
	}
	return c.w.stored.keys[c.visitor.Key]
}

// player says who the client is to the database. A guest is known only while seated.
func (c *client) player() player {
	if a := c.account(); a != nil {
		return accountPlayer(a.id)
	}
	if c.status.Token != "" {
		return c.guest
	}
	return ""
}

// heard reports whether this step brought the client a notice.
func (c *client) heard(notice string) bool {
	return slices.ContainsFunc(c.news, func(n protocol.News) bool { return n.Notice != nil && n.Notice.Code == notice })
}

// call is a command, and in time its answer.
type call struct {
	client  *client
	line    string
	words   []string
	sent    time.Time
	from    protocol.Status // what the client was shown when it sent it
	account *account        // whose its key was then

	done    atomic.Bool
	reply   protocol.Reply
	err     error
	session *lobby.Session // the client's from then on
}

func (c *call) String() string { return c.client.label + ": " + c.line }

// kind is the command's name.
func (c *call) kind() string { return kindOf(c.line) }

func kindOf(line string) string {
	first, rest, _ := strings.Cut(line, " ")
	if first != "admin" {
		return first
	}
	second, _, _ := strings.Cut(rest, " ")
	return line[:len(line)-len(rest)+len(second)]
}

// accepted reports whether the call is of one of these kinds, and was carried out.
func (c *call) accepted(kinds ...string) bool {
	return c.err == nil && slices.Contains(kinds, c.kind())
}

// refusal returns the code that the call was refused with, or "".
func (c *call) refusal() string {
	if refused, ok := errors.AsType[*engine.Refusal](c.err); ok {
		return refused.Code
	}
	return ""
}

// start sends a command, and waits until it has its answer or its place in the loop's queue.
func (c *client) start(words ...string) *call {
	w, line := c.w, strings.Join(words, " ")
	sent := &call{client: c, line: line, words: strings.Fields(line), sent: time.Now(), from: c.status, account: c.account(), session: c.session}
	c.call, w.waiting = sent, append(w.waiting, sent)
	w.logf("%s", sent)
	w.record("input", c.label, line)
	method := w.methods[sent.words[0]]
	go func() {
		defer sent.done.Store(true)
		defer func() {
			if cause := recover(); cause != nil {
				sent.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		if method != nil {
			sent.err = method(sent)
		} else {
			sent.reply, sent.err = sent.session.Do(line)
		}
	}()
	w.settle()
	return sent
}

func (w *world) takeAnswer(c *call) {
	c.client.call, c.client.session = nil, c.session
	w.step.calls = append(w.step.calls, c)
	w.covered.answered(c)
	w.record("answer", c.client.label, &c.reply, fmt.Sprint(c.err))
	if c.err != nil {
		w.logf("%s -> %s", c, c.refusal())
	} else {
		w.logf("%s -> ok %s %s", c, c.reply.Code, c.reply.Seat)
	}
}
