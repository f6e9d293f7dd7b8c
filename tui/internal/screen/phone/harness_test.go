package phone_test

import (
	"context"
	"sync/atomic"
	"testing"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/tuitest"
)

const (
	title     = "Tell me on my phone"
	usualHost = "ntfy.example.org"
	topic     = "M5WZAV55UIVEOCDIAC4KJHG2P7" // in place of a random one, so that every run decodes the same pictures
)

// server sends to phones, and counts the messages.
type server struct {
	*tuitest.Server
	sent atomic.Int32
}

func newServer(t *testing.T, host string) *server {
	return newServerWithLink(t, "https://"+host+"/"+topic)
}

func newServerWithLink(t *testing.T, link string) *server {
	s, config := new(server), lobby.Config{}
	config.Receivers.Link = func(string) string { return link }
	config.Receivers.Notify = func(context.Context, protocol.Outgoing) error {
		s.sent.Add(1)
		return nil
	}
	s.Server = tuitest.NewServer(t, config)
	return s
}

func onServer(t *testing.T, test func(*testing.T, *server)) {
	tuitest.InBubble(t, func(t *testing.T) { test(t, newServer(t, usualHost)) })
}

// showLink connects an account that has the messages on, opens the screen, and returns the link that it should show.
func (s *server) showLink(c tuitest.Client) (*tuitest.Visitor, string) {
	c.Name = "otter"
	v := s.Visit(c)
	link := v.Do("notify on").URL
	v.ClickEach("Settings", title)
	return v, link
}

func lacks(t *testing.T, v *tuitest.Visitor, text string) {
	t.Helper()
	if v.Shows(text) {
		t.Fatalf("%q is shown:\n%s", text, v.Text())
	}
}

func wantPhone(t *testing.T, v *tuitest.Visitor, on bool) {
	t.Helper()
	if got := v.Session.Status().Phone == protocol.PhoneOn; got != on {
		t.Fatalf("messages are on: %t, want %t:\n%s", got, on, v.Text())
	}
}
