package plain_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestNotifySaysWhatHappenedAndKeepsTheLinkWhole(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		var config lobby.Config
		config.Receivers.Link = func(topic string) string { return "https://ntfy.example.org/" + topic }
		config.Receivers.Notify = func(context.Context, protocol.Outgoing) error { return nil }
		s := tuitest.NewServer(t, config)
		session := s.LogIn("otter")
		link := tuitest.Do(t, session, "notify on").URL

		var out bytes.Buffer
		narrow := tui.Terminal{In: strings.NewReader("notify on\nnotify test\nnotify off\n"), Out: &out, Size: tui.Size{Width: 40}}
		if err := tui.RunText(t.Context(), session, narrow, s.Options); err != nil {
			t.Fatal(err)
		}
		inOrder(t, out.String(), "\n"+link+"\n", "ntfy app", "secret", "A test message", "Messages to your phone are off.")
	})
}

func TestWithoutALinkTheTopicIsTold(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		var config lobby.Config
		config.Receivers.Link = func(string) string { return "" }
		config.Receivers.Notify = func(context.Context, protocol.Outgoing) error { return nil }
		s := tuitest.NewServer(t, config)
		session := s.LogIn("otter")
		topic := tuitest.Do(t, session, "notify on").Topic

		var out bytes.Buffer
		if err := tui.RunText(t.Context(), session, tui.Terminal{In: strings.NewReader("notify on\n"), Out: &out}, s.Options); err != nil {
			t.Fatal(err)
		}
		inOrder(t, out.String(), "Ask the server's host", "\n"+topic+"\n", "notify test")
	})
}
