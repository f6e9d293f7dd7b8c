package phone

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/widget"
)

// linkScreen shows the link to the player's topic, and its QR code.
type linkScreen struct {
	widget.Base
	topic    string
	link     string // empty if the server's service has no page to subscribe on
	code     qrCode
	inverted bool
	list     widget.Entries
}

// showLink turns the messages on, unless they are already, and opens the screen.
func showLink(r widget.Base) {
	if reply, ok := r.Do("notify on"); ok {
		r.Push(&linkScreen{Base: r, topic: reply.Topic, link: reply.URL, code: encode(reply.URL)})
	}
}

// secret is what the player subscribes with.
func (s *linkScreen) secret() string { return cmp.Or(s.link, s.topic) }

func (s *linkScreen) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := s.Common(msg); {
	case pressed && k.Name == widget.CopyKey:
		s.Copy(s.secret())
	case pressed:
		s.list.Press(k)
	case s.Status.Phone != protocol.PhoneOn && s.Top() == term.Model(s): // turned off, here or on another connection
		s.Pop()
		s.Say(s.Lang.T("phone.is_off"))
	}
	return nil
}

func (s *linkScreen) rows(mayInvert bool) []widget.Entry {
	l := s.Lang
	rows := []widget.Entry{
		{Label: l.T("phone.test"), Do: s.sendTest},
		{Label: l.T("phone.turn_off"), Do: func() { s.Confirm(l.T("phone.turn_off"), l.T("phone.turn_off.about"), s.Act("notify off")) }},
	}
	if mayInvert {
		rows = append(rows, widget.Entry{Label: l.T("phone.invert"), Do: func() { s.inverted = !s.inverted }})
	}
	return append(rows, s.Back())
}

func (s *linkScreen) sendTest() {
	if _, ok := s.Do("notify test"); ok {
		s.Say(s.Lang.T("phone.test_sent"))
	}
}
