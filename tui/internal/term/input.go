package term

import (
	"errors"
	"slices"
	"strings"
	"time"
)

const (
	maxSequence = 32       // bytes of one escape sequence; no key is longer
	maxPaste    = 2 << 10  // bytes of a paste that are kept
	maxDropped  = 64 << 10 // bytes of one paste, sequence or string that are dropped before giving up

	escapeWait     = 40 * time.Millisecond  // how long a lone Esc may yet become an arrow
	longEscapeWait = 300 * time.Millisecond // the same in a text field, and on a link that has split a key
	tailWait       = 2 * time.Second        // how long a sequence, a string or a paste may pause

	esc = 0x1b

	stringIntroducers = "]P_^X" // after ESC: OSC, DCS, APC, PM and SOS
)

// ErrFlood ends a session whose paste or escape sequence does not end.
var ErrFlood = errors.New("a paste or an escape sequence ran past 64 KB")

// state is what the decoder is in the middle of.
type state uint8

const (
	ground       state = iota
	escaped            // after ESC
	inSequence         // CSI or SS3
	stringOpened       // after the introducer of a control string, which may be a key with Alt
	inString
	stringEscaped // after ESC in a control string
)

// Decoder turns bytes into keys in bounded memory, however reads split them. It
// finds where a sequence ends, and leaves its meaning to ultraviolet, whose own
// reader keeps whole strings and pastes.
type Decoder struct {
	Typing bool // the keys are text, which a mistaken Esc would spill

	dialect *dialect
	state   state
	char    []byte // of a character that is not whole yet
	seq     []byte // from its ESC on
	doubled bool   // another ESC came first, which is Alt on rxvt and PuTTY, or else Esc
	dropped int
	pasting bool
	paste   []byte
	afterCR bool

	last     time.Time // when bytes last came
	guessed  bool      // the last of them was taken for Esc, as no more came
	slowLink bool      // that has proved wrong
	keys     []Key
}

// NewDecoder returns a decoder for a client's terminal.
func NewDecoder(c Client) Decoder { return Decoder{dialect: c.dialect()} }

// Feed takes the bytes that arrived at a time, and returns the keys that they complete.
func (d *Decoder) Feed(input string, now time.Time) (keys []Key, err error) {
	if input == "" {
		return nil, nil
	}
	d.keys = slices.Grow(d.Expire(now), min(len(input), 16))
	d.resume(input, now.Sub(d.last))
	d.last, d.guessed = now, false
	for i := 0; i < len(input) && err == nil; i++ {
		if d.takeByte(input[i]); d.dropped > maxDropped {
			err = ErrFlood
		}
	}
	keys, d.keys = d.keys, nil
	return keys, err
}

// resume decides whether input goes on with what came before a pause.
func (d *Decoder) resume(input string, pause time.Duration) {
	first := rune(input[0])
	tail := strings.ContainsRune("[O]", first) || len(input) > 1 && strings.ContainsRune(stringIntroducers, first)
	switch {
	case d.guessed && pause < tailWait && tail:
		d.emit(Key{Name: NotEsc})
		d.state, d.slowLink = escaped, true
	case d.state == escaped && !d.pasting && pause >= escapeWait && !tail: // Alt sends its ESC and its key together
		d.undouble()
		d.emit(Key{Name: Esc})
		d.state = ground
	case d.state == stringOpened && pause >= escapeWait && !strings.ContainsRune("0123456789>!+$G", first): // as replies begin
		d.state = ground
	}
}

// Due returns when Expire stops waiting for the rest of what has begun, or zero.
func (d *Decoder) Due() time.Time {
	switch lone := d.state == escaped && !d.pasting; {
	case lone && (d.Typing || d.slowLink):
		return d.last.Add(longEscapeWait)
	case lone:
		return d.last.Add(escapeWait)
	case d.state != ground || d.pasting || len(d.char) > 0:
		return d.last.Add(tailWait)
	}
	return time.Time{}
}

// Expire returns the keys that were waiting for more bytes, if their time is up.
func (d *Decoder) Expire(now time.Time) (keys []Key) {
	if due := d.Due(); due.IsZero() || now.Before(due) {
		return nil
	}
	if d.pasting {
		d.endPaste()
	} else if d.guessed = d.state == escaped; d.guessed {
		d.undouble()
		d.emit(Key{Name: Esc})
	}
	keys, d.keys = d.keys, nil
	d.state, d.char, d.doubled, d.dropped = ground, d.char[:0], false, 0
	return keys
}

func (d *Decoder) emit(k Key) {
	if d.dropped = 0; k.Name != "" {
		d.keys = append(d.keys, k)
	}
}

// undouble takes the first of two ESCs for a key of its own.
func (d *Decoder) undouble() {
	if d.doubled {
		d.doubled = false
		d.emit(Key{Name: Esc})
	}
}
