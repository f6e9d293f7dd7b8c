package term

import (
	"errors"
	"time"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
)

const (
	maxSequence = 32       // bytes of one escape sequence; no key is longer
	maxPaste    = 2 << 10  // bytes of a paste that are kept
	maxDropped  = 64 << 10 // bytes of one paste or sequence that are dropped before giving up

	escapeWait = 40 * time.Millisecond // how long a lone Esc may yet become an arrow
	tailWait   = time.Second           // how long a sequence or a paste may pause

	esc = 0x1b
)

// ErrFlood ends a session whose paste or escape sequence does not end.
var ErrFlood = errors.New("a paste or an escape sequence ran past 64 KB")

// listener takes decoded input.
type listener interface {
	press(Key)
	click(x, y int)
}

// decoder turns bytes into keys in bounded memory, however reads split them.
// It finds where a sequence ends, and leaves its meaning to ultraviolet.
type decoder struct {
	pending [maxSequence]byte
	n       int
	dropped int
	pasting bool
	paste   []byte
	afterCR bool
}

func (d *decoder) feed(input string, to listener) error {
	for i := range len(input) {
		d.take(input[i], to)
		if d.dropped > maxDropped {
			return ErrFlood
		}
	}
	return nil
}

func (d *decoder) take(b byte, to listener) {
	switch {
	case d.n == 0:
	case d.pending[0] != esc:
		if utf8.RuneStart(b) {
			d.n = 0 // the character before was cut short
		}
	case d.n == 1 && b != '[' && b != 'O':
		d.escape(to) // nothing is bound to Alt, so this is Esc and then a key
	case b < ' ':
		d.n = 0 // a control key breaks off a sequence
	}
	if d.n == maxSequence {
		d.n--
		d.dropped++
	}
	d.pending[d.n] = b
	d.n++
	switch got := d.pending[:d.n]; {
	case got[0] != esc && utf8.FullRune(got):
		d.n = 0
		d.character(got, to)
	case got[0] == esc && complete(got):
		d.n = 0
		d.sequence(got, to)
	}
}

// complete reports whether a CSI or SS3 sequence has reached its end.
func complete(seq []byte) bool {
	switch {
	case len(seq) < 3:
		return false
	case seq[1] == '[' && seq[2] == 'M': // a click in the oldest encoding
		return len(seq) == 6
	case seq[1] == '[' && seq[2] == '[': // a function key on the Linux console
		return len(seq) == 4
	}
	return seq[len(seq)-1] >= '@'
}

func (d *decoder) character(char []byte, to listener) {
	r, _ := utf8.DecodeRune(char)
	afterCR := d.afterCR
	d.afterCR = r == '\r'
	switch {
	case d.pasting:
		d.keep(r, len(char))
	case r == utf8.RuneError || r == '\n' && afterCR:
	case r == 0x7f:
		to.press(Key{Name: Backspace})
	case !unicode.IsControl(r):
		to.press(typed(r))
	case r < ' ' && controls[r] != "":
		to.press(Key{Name: controls[r]})
	}
}

func (d *decoder) keep(r rune, size int) {
	if unicode.IsSpace(r) {
		r = ' '
	}
	if len(d.paste) >= maxPaste || r == utf8.RuneError || unicode.IsControl(r) {
		d.dropped += size
		return
	}
	d.paste = utf8.AppendRune(d.paste, r)
}

func (d *decoder) sequence(seq []byte, to listener) {
	var events uv.EventDecoder
	_, event := events.Decode(seq)
	if d.pasting {
		d.dropped += len(seq)
		if _, ok := event.(uv.PasteEndEvent); ok {
			d.endPaste(to)
		}
		return
	}
	d.dropped = 0
	switch e := event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.KeyPressEvent:
		if name := specials[e.Code]; name != "" {
			to.press(Key{Name: name})
		}
	case uv.MouseClickEvent:
		if e.Button == uv.MouseLeft {
			to.click(e.X, e.Y)
		}
	case uv.MouseWheelEvent:
		switch e.Button {
		case uv.MouseWheelUp:
			to.press(Key{Name: WheelUp})
		case uv.MouseWheelDown:
			to.press(Key{Name: WheelDown})
		}
	}
}

func (d *decoder) escape(to listener) {
	d.n = 0
	if d.pasting {
		d.dropped++
	} else {
		to.press(Key{Name: Esc})
	}
}

func (d *decoder) endPaste(to listener) {
	text := string(d.paste)
	d.pasting, d.paste, d.dropped = false, nil, 0
	to.press(Key{Name: Paste, Text: text})
}

// patience returns how long to wait for the rest of what has begun, or 0.
func (d *decoder) patience() time.Duration {
	switch {
	case d.n == 1 && d.pending[0] == esc && !d.pasting:
		return escapeWait
	case d.n > 0 || d.pasting:
		return tailWait
	}
	return 0
}

// flush stops waiting for the rest.
func (d *decoder) flush(to listener) {
	if d.n == 1 && d.pending[0] == esc {
		d.escape(to)
	}
	if d.n = 0; d.pasting {
		d.endPaste(to)
	}
}
