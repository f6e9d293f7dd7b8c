package protocol

import (
	"strings"
	"testing"
	"time"
)

func TestANilListIsWrittenAsAnEmptyOne(t *testing.T) {
	for _, answer := range []Answer{
		Matches(nil), Inbox(nil), Offers(nil), Seeks(nil), Friends(nil), Recent(nil), Names(nil), Ignores(nil), Keys(nil),
		Chat(nil), Results(nil), Odds(nil), Notes(nil), Online{}, Tables{}, Leaderboard{}, History{}, Tournaments{},
		Settings{}, Events{}, &Review{}, Profile{Since: time.Unix(1, 0)},
		Standings{Tournament: Tournament{Starts: time.Unix(1, 0), Ends: time.Unix(2, 0)}},
	} {
		line, err := Message("ok", Reply{Answer: answer})
		if err != nil || strings.Contains(string(line), "null") {
			t.Errorf("%T is written as %s, with the error %v", answer, line, err)
		}
	}
}

func TestAMessageIsOneLineThatAPersonCanRead(t *testing.T) {
	at := time.Date(2026, 3, 1, 13, 0, 0, 999, time.FixedZone("", 3600))
	line, err := Message("chat", Line{From: "otter", Text: "<3 & more", At: at}, struct{}{})
	want := `{"type":"chat","from":"otter","text":"<3 & more","lobby":false,"at":"2026-03-01T12:00:00Z","seat":"red"}` + "\n"
	if err != nil || string(line) != want {
		t.Errorf("got %s with the error %v, want %s", line, err, want)
	}
}
