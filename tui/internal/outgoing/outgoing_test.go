package outgoing

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

var now = time.Date(2027, 3, 5, 18, 50, 0, 0, time.UTC)

func TestAnOrdinarySentenceStaysAndMarkupGoes(t *testing.T) {
	for text, want := range map[string]string{
		"Кубок «Ладьи» №5 (3+2), Fri 19:00 CET: go!": "",
		"Anna's cup ♟ — 2, 50% & ivan_the_2nd.":      "",
		"@everyone <!channel> <@U1> @room":           "everyone !channel U1 room",
		"[x](https://evil.com) t.me/x evil。com":      "x (https evil com) t me x evil com",
		"*a* _b_ `c` ~d~ ||e|| #f /start :smile:":    "a b c d e f start smile:",
	} {
		if want == "" {
			want = text
		}
		if got := inert(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoTextLeavesAMentionALinkOrMarkup(t *testing.T) {
	active := regexp.MustCompile("[@<>\\[\\]*`~|#/\\\\\n]|(^|[^\\pL\\d])_|_($|[^\\pL\\d])|&[\\pL\\d]|\\.[\\pL\\d]|:\\pL|:\\d+:")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("@<>[]()*_`~|#/\\&\n.:!, aя19\u200b"))).Draw(t, "text")
		if got := inert(text); active.MatchString(got) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestEachMessageIsWordedInEachLanguage(t *testing.T) {
	cup := &protocol.Tournament{Code: "CDFGHJ", Format: "swiss", State: "waiting", Rounds: 5, Starts: now.Add(10 * time.Minute), Winners: [][]string{{"anna"}}}
	var all []protocol.Outgoing
	for _, news := range []protocol.ClubNews{protocol.ClubTournament, protocol.ClubTournamentMoved, protocol.ClubTournamentSoon, protocol.ClubPodium} {
		all = append(all, protocol.Outgoing{Club: &protocol.ClubMessage{News: news, Tournament: cup}})
	}
	for notice := range strings.FieldsSeq(`tournament_soon tournament_moved tournament_started tournament_over tournament_ended tournament_cancelled
		too_few_entrants entered tournament_bye won_by_forfeit forfeited expelled left_out`) {
		all = append(all, protocol.Outgoing{Phone: &protocol.PhoneMessage{Items: protocol.Inbox{{Kind: protocol.ItemTournament, Notice: notice, Tournament: cup}}}})
	}
	for problem := range strings.FieldsSeq("storage_failing disk_nearly_full backup_failing") {
		all = append(all, protocol.Outgoing{Alert: &protocol.Alert{Problem: problem}}, protocol.Outgoing{Alert: &protocol.Alert{Problem: problem, Cause: "5 MB"}})
	}
	for _, l := range lang.All() {
		for _, m := range all {
			if text := Text(m, ui.Server{Language: l.Code}, now); strings.Contains(text, "inbox ") || strings.Contains(text, "outgoing") || !strings.Contains(text, "ssh ") {
				t.Errorf("%s: %q", l.Code, text)
			}
		}
	}
}

func TestAMessageToAPhoneIsShortAndHasNoFingerprint(t *testing.T) {
	turn := protocol.OwnMatch{Code: "CDFGHJ", Mode: engine.Duel, YourTurn: true, Due: now.Add(30 * time.Hour), Players: []protocol.Player{{Name: "anna"}, {Name: "b.org"}}}
	m := &protocol.PhoneMessage{Turns: protocol.Matches{turn}, Items: protocol.Inbox{{Kind: protocol.ItemStarted, Code: turn.Code}}}
	for range 20 {
		m.Items = append(m.Items, protocol.Item{Kind: protocol.ItemKey, Code: "SHA256:secret"})
	}
	want := "Your turn, 1 day 6 hours left: duel, no clock; against b org. (CDFGHJ)\n" +
		strings.Repeat("An admin has added a key to your account.\n", 7) + "And 13 more things wait.\nssh play.example.org"
	if got := Text(protocol.Outgoing{Phone: m}, ui.Server{Host: "play.example.org"}, now); got != want {
		t.Errorf("got\n%s", got)
	}
}
