package term

import (
	"strings"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// takeByte puts characters together. A stray byte from 0x80 to 0x9f is an 8-bit control.
func (d *Decoder) takeByte(b byte) {
	if utf8.RuneStart(b) {
		d.char = d.char[:0] // the character before was cut short
	}
	if len(d.char) == 0 && (b <= ansi.APC || d.state == inSequence) {
		d.take(rune(b))
	} else if d.char = append(d.char, b); utf8.FullRune(d.char) {
		r, _ := utf8.DecodeRune(d.char)
		d.char = d.char[:0]
		d.take(r)
	}
}

func (d *Decoder) take(r rune) {
	afterCR := d.afterCR
	d.afterCR = r == '\r'
	switch d.state {
	case ground:
		if r != '\n' || !afterCR {
			d.begin(r)
		}
	case escaped:
		d.afterEscape(r)
	case inSequence:
		d.extendSequence(r)
	default:
		d.skipString(r)
	}
}

func (d *Decoder) begin(r rune) {
	switch d.state = ground; {
	case r == esc:
		d.state = escaped
	case r == ansi.CSI || !d.pasting && r >= ansi.SS3 && r <= ansi.APC && strings.ContainsRune("O"+stringIntroducers, r-0x40):
		d.afterEscape(r - 0x40)
	case d.pasting:
		d.keep(r)
	default:
		d.emit(character(r))
	}
}

func (d *Decoder) afterEscape(r rune) {
	d.seq = append(d.seq[:0], esc, byte(r))
	switch {
	case r == '[' || r == 'O' && !d.pasting:
		d.state = inSequence
	case d.pasting:
		d.dropped++
		d.begin(r)
	case r == esc:
		d.undouble()
		d.doubled = true
	case strings.ContainsRune(stringIntroducers, r):
		d.undouble()
		d.state = stringOpened
	case r == 0: // nothing begins so, and thus a script can send Esc with no wait
		d.undouble()
		d.state = ground
		d.emit(Key{Name: Esc})
	default:
		d.undouble()
		d.state = ground
		d.emit(withAlt(character(r)))
	}
}

func (d *Decoder) extendSequence(r rune) {
	if r < ' ' { // a control key breaks it off
		d.doubled = false
		d.begin(r)
		return
	}
	if len(d.seq) == maxSequence {
		d.seq = d.seq[:maxSequence-1]
		d.dropped++
	}
	if d.seq = append(d.seq, byte(r)); d.dialect.complete(d.seq) {
		d.state = ground
		d.endSequence()
	}
}

func (d *Decoder) endSequence() {
	var events uv.EventDecoder
	_, event := events.Decode(d.seq)
	if d.pasting {
		d.dropped += len(d.seq)
		if _, ok := event.(uv.PasteEndEvent); ok {
			d.endPaste()
		}
		return
	}
	k := meaning(event)
	if name, known := d.dialect.key(d.seq); known {
		k = Key{Name: name}
	} else if len(d.seq) == maxSequence {
		k = Key{}
	}
	if d.doubled && (k.Name == Left || k.Name == Right || k.Name == Delete) { // no other sequence has a use for Alt
		d.doubled, k = false, withAlt(k)
	}
	d.undouble()
	d.emit(k)
	_, d.pasting = event.(uv.PasteStartEvent)
}

// skipString drops a control string: the screens ask nothing that is answered with one.
func (d *Decoder) skipString(r rune) {
	d.dropped++
	switch {
	case r == ansi.ST || r == ansi.CAN || r == ansi.SUB || r == ansi.BEL && d.seq[1] == ']' || r == '\\' && d.state == stringEscaped:
		d.state, d.dropped = ground, 0
	case r == ansi.ETX: // Ctrl+C always works
		d.begin(r)
	case r == esc:
		d.state = stringEscaped
	case d.state == stringEscaped:
		d.afterEscape(r)
	default:
		d.state = inString
	}
}

func (d *Decoder) keep(r rune) {
	if unicode.IsSpace(r) {
		r = ' '
	}
	if len(d.paste) >= maxPaste || r == utf8.RuneError || unicode.IsControl(r) {
		d.dropped += utf8.RuneLen(r)
		return
	}
	d.paste = utf8.AppendRune(d.paste, r)
}

func (d *Decoder) endPaste() {
	d.emit(Key{Name: Paste, Text: string(d.paste)})
	d.pasting, d.paste = false, nil
}
