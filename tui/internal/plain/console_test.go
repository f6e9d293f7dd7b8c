package plain

import (
	"strings"
	"testing"
)

func TestTypingKeyByKey(t *testing.T) {
	var out strings.Builder
	c := console{out: &out, pty: true}
	press := func(keys string) {
		for _, b := range []byte(keys) {
			c.key(b)
			if err := c.flush(); err != nil {
				t.Fatal(err)
			}
		}
	}
	press("я你\x7f🙂\x7fe\u0301\x7f!")
	c.say("News.")
	press("?")
	if want := "я你\b \b\b \b🙂\b \b\b \be\u0301\b \b!\r\nNews.\r\nя!?"; out.String() != want {
		t.Errorf("got  %q\nwant %q", out.String(), want)
	}
}

func TestAnEndlessLineTakesNoMoreMemory(t *testing.T) {
	var c console
	for range 10 * longestLine {
		c.key('x')
	}
	if line, complete, _ := c.key('\n'); !complete || len(line) != longestLine+1 {
		t.Errorf("kept %d bytes", len(line))
	}
}
