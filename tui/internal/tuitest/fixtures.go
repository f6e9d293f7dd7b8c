package tuitest

import (
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// HomeText is on the home screen, and on no other.
const HomeText = "Play now"

// SetUp is a command that confirms a formation.
const SetUp = "setup RPSRDCPS"

// OnServer runs a test in a bubble, on a new server whose admin is keeper.
func OnServer(t *testing.T, test func(*testing.T, *Server)) {
	InBubble(t, func(t *testing.T) {
		s := NewServer(t, lobby.Config{Admins: []string{"SHA256:keeper"}})
		s.Options.Name = "Riverside"
		test(t, s)
	})
}

// VisitAs connects an account to the screens.
func (s *Server) VisitAs(name string) *Visitor { return s.Visit(Client{Name: name}) }

// VisitLater connects an account to the home screen, an hour after whoever was there before.
func (s *Server) VisitLater(name string) *Visitor {
	Pass(time.Hour)
	v := s.VisitAs(name)
	v.Wait(HomeText)
	return v
}

// LogIn opens a session that has no screens.
func (s *Server) LogIn(name string) *lobby.Session {
	s.t.Helper()
	session, err := s.Connect(lobby.Visitor{User: name, Key: "SHA256:" + name, Address: netip.MustParseAddr("192.0.2.7")})
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(session.Close)
	synctest.Wait()
	return session
}

// LogInAndDo connects, sends commands and goes. It returns the last code.
func (s *Server) LogInAndDo(name string, lines ...string) string {
	s.t.Helper()
	session := s.LogIn(name)
	defer session.Close()
	return Do(s.t, session, lines...).Code
}

// MatchesOf returns an account's unfinished matches.
func (s *Server) MatchesOf(name string) protocol.Matches {
	s.t.Helper()
	session := s.LogIn(name)
	defer session.Close()
	return Do(s.t, session, "matches").Answer.(protocol.Matches)
}

// Do sends commands that must be accepted, and returns the last reply.
func Do(t testing.TB, s *lobby.Session, lines ...string) (reply protocol.Reply) {
	t.Helper()
	for _, line := range lines {
		var err error
		if reply, err = s.Do(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		synctest.Wait()
	}
	return reply
}

// Move plays any move, if it is the session's turn.
func Move(t testing.TB, s *lobby.Session) {
	t.Helper()
	if v := s.Status().Table.View; v.Waiting.Has(v.You) {
		Do(t, s, v.Legal[0].String())
	}
}

// Duel plays a rated duel that the loser resigns after a move each.
func Duel(t testing.TB, winner, loser *lobby.Session) {
	t.Helper()
	Do(t, loser, "join "+Do(t, winner, "open duel clock=none").Code)
	for _, line := range []string{"rate yes", "ready", SetUp} {
		Do(t, winner, line)
		Do(t, loser, line)
	}
	Do(t, winner, "throw rock")
	Do(t, loser, "throw scissors")
	Move(t, winner)
	Move(t, loser)
	Do(t, loser, "resign", "leave")
	Do(t, winner, "leave")
}

// Match waits until the visitor is in a match, and returns its table.
func (v *Visitor) Match() *protocol.Table {
	v.Until("a match", func() bool { t := v.Session.Status().Table; return t != nil && t.View != nil })
	return v.Session.Status().Table
}

// ClickEach clicks on texts, one after another.
func (v *Visitor) ClickEach(texts ...string) {
	v.t.Helper()
	for _, text := range texts {
		v.Click(text)
	}
}

// WaitPattern waits for a regular expression on the screen, and returns its text.
func (v *Visitor) WaitPattern(pattern string) (text string) {
	v.t.Helper()
	v.Until(pattern, func() bool { text = regexp.MustCompile(pattern).FindString(v.Text()); return text != "" })
	return text
}

// SetUpAndGo takes the offered formation, waits for the texts, and hangs up.
func (v *Visitor) SetUpAndGo(texts ...string) {
	v.t.Helper()
	Pass(time.Second)
	v.Press(Enter)
	v.Wait(texts...)
	_ = v.HangUp()
}

// codes matches what differs from run to run: secrets and codes.
var codes = regexp.MustCompile(`\b[A-Z2-7]{26}\b|\b[CDFGHJ-NP-TVWXZ34679]{6}\b`)

// GoldenWithoutCodes is Golden for a screen that shows secrets or codes.
func (v *Visitor) GoldenWithoutCodes(name string) {
	v.t.Helper()
	var masks []string
	for _, text := range codes.FindAllString(v.Text(), -1) {
		masks = append(masks, text, strings.Repeat("#", len(text)))
	}
	v.Golden(name, masks...)
}
