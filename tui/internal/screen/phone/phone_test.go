package phone_test

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tsuefa/tui/internal/tuitest"
)

func TestTurningOnTestingAndTurningOff(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		v := s.VisitAs("otter")
		v.ClickEach("Settings", title)
		v.Wait("Turn on")
		v.Press(tuitest.Esc)
		wantPhone(t, v, false)

		v.ClickEach(title, "Turn on")
		link := v.WaitPattern(`https://\S+`)
		if v.Press("c"); v.State().Mouse || !strings.Contains(v.Raw(), ansi.SetSystemClipboard(link)) {
			t.Error("the link cannot be selected, or was not copied")
		}
		v.Press(tuitest.Enter)
		v.Wait("A test message")
		if tuitest.Pass(time.Minute); s.sent.Load() != 1 {
			t.Errorf("%d messages were sent", s.sent.Load())
		}

		v.Press(tuitest.Esc)
		v.Click(title)
		v.Wait(link)
		v.Press(tuitest.Down, tuitest.Enter, tuitest.Enter)
		wantPhone(t, v, true)
		v.Press(tuitest.Enter, tuitest.Down, tuitest.Enter)
		v.Wait("Messages to your phone are off.", "Colours")
		wantPhone(t, v, false)
	})
}

func TestTheLinkGoesWhenAnotherConnectionTurnsItOff(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		v, link := s.showLink(tuitest.Client{})
		v.Wait(link)
		s.LogInAndDo("otter", "notify off")
		v.WaitGone(link)
		wantPhone(t, v, false)
	})
}

func TestAGuestIsToldToGetAKey(t *testing.T) {
	onServer(t, func(_ *testing.T, s *server) {
		v := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		v.ClickEach("Settings", title)
		v.Wait("need an account", "ssh-keygen")
	})
}

func TestAServerThatSendsNothingDoesNotMentionIt(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.Click("Settings")
		v.Wait("Colours")
		lacks(t, v, title)
	})
}

func TestWithoutALinkTheTopicIsShown(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		v, _ := newServerWithLink(t, "").showLink(tuitest.Client{})
		if topic := v.Do("notify on").Topic; !v.Shows(topic) || !v.Shows("Your messages go to the topic") {
			t.Errorf("want %s:\n%s", topic, v.Text())
		}
		lacks(t, v, "link")
	})
}
