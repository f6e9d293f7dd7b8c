package lang

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/protocol"
)

// Seat names a colour: "red".
func (l *Lang) Seat(s engine.Seat) string { return l.T("seat." + s.String()) }

// Item names an item or a sign: "rock".
func (l *Lang) Item(i engine.Item) string {
	if i == engine.NoItem {
		return l.T("item.unknown")
	}
	return l.T("item." + i.String())
}

// Object names an item as the object of a verb: «бумагу».
func (l *Lang) Object(i engine.Item) string { return l.T("object." + i.String()) }

// Mode names a mode: "two on two".
func (l *Lang) Mode(m engine.Mode) string { return l.T("mode." + m.String()) }

// Level names a computer player's strength: "easy".
func (l *Lang) Level(level bot.Level) string { return l.T("level." + level.String()) }

// Player returns a player's name, translating those that the server gives.
func (l *Lang) Player(name string) string {
	if serverGiven(name) {
		return l.T("player." + name)
	}
	return name
}

func serverGiven(name string) bool { return name == "computer" || name == "anonymous" }

// List joins words as a sentence does: "a, b and c".
func (l *Lang) List(words []string) string { return l.join("list.and", words) }

func (l *Lang) join(id string, words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return l.T(id, "First", strings.Join(words[:last], ", "), "Last", words[last])
}

// Error says why something was refused, as a sentence. Any other error is a fault of the server, whose text is not for
// players.
func (l *Lang) Error(err error) string {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	switch {
	case !ok:
		return l.T("failure.unknown")
	case refusal.Code == "guest" && refusal.Detail != "": // the detail names another player who is the guest
		return l.T("failure.other_is_guest", "Name", refusal.Detail)
	case l.messages["error."+refusal.Code+"."+refusal.Detail] != nil:
		return l.T("error." + refusal.Code + "." + refusal.Detail)
	}
	return l.messageOrEnglish("error."+refusal.Code, refusal.Detail, refusal.Error())
}

// Notice words a notice from the lobby, given its code, detail and English message.
func (l *Lang) Notice(code, detail, message string) string {
	if mode, err := engine.ParseMode(detail); code == "seeking" && err == nil {
		detail = l.Mode(mode)
	}
	if code == "disk_nearly_full" {
		detail = l.amounts(detail)
	}
	return l.messageOrEnglish("notice."+code, detail, message)
}

// Done says what a command has done to another player.
func (l *Lang) Done(o protocol.Outcome) string { return l.T("people.done."+o.Kind, "Name", o.Name) }

func (l *Lang) messageOrEnglish(id, detail, english string) string {
	if l.messages[id] == nil {
		return Capital(english)
	}
	return l.T(id, "Detail", detail)
}

// Letters returns the letter of each item, and "?" for none.
func (l *Lang) Letters() (letters [engine.Captain + 1]rune) {
	letters[engine.NoItem] = '?'
	for item := engine.Rock; item <= engine.Captain; item++ {
		letters[item], _ = utf8.DecodeRuneInString(l.T("letter." + item.String()))
	}
	return letters
}

// Capital makes the first letter a capital.
func Capital(text string) string {
	first, n := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[n:]
}

// YesOrNo is the value of a row that switches something.
func (l *Lang) YesOrNo(yes bool) string {
	if yes {
		return l.T("form.yes")
	}
	return l.T("form.no")
}
