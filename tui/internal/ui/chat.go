package ui

import (
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
)

// chatCommands may be typed after a slash.
var chatCommands = []string{"mute", "unmute", "block", "unblock", "report"}

// Chat returns the one line of chat that all screens share.
func (a *App) Chat() *Field { return a.Field("chat", LongestText) }

// SendChat says the line of chat, or does the command in it. A refused line stays.
func (a *App) SendChat() (ok bool) {
	text := strings.TrimSpace(a.Chat().Text())
	command, slash := strings.CutPrefix(text, "/")
	if word, _, _ := strings.Cut(command, " "); !slash || !slices.Contains(chatCommands, strings.ToLower(word)) {
		command = "say " + text
	}
	if _, ok = a.Do(command); ok {
		a.Chat().Finish()
	}
	return ok
}

// followChat notes when the session has come to another chat.
func (a *App) followChat() {
	table := ""
	if t := a.Status.Table; t != nil {
		table = t.Invitation // which a rematch keeps
	}
	if table == a.chatTable {
		return
	}
	a.chatTable = table
	if recent := time.Now().Add(-time.Minute); recent.After(a.chatSince) {
		a.chatSince = recent
	}
}

// Age returns what goes before a line that was old when the session came, such
// as "[5 min ago] ", and asks for a frame when that changes. For others it is empty.
func (a *App) Age(c *draw.Canvas, said time.Time) string {
	if said.IsZero() || !said.Before(a.chatSince) {
		return ""
	}
	return "[" + a.Ago(c, said) + "] "
}

// Spoken spells a line of chat. Wrap it with draw.Hang.
func Spoken(l protocol.Line) string { return l.From + ": " + l.Text }
