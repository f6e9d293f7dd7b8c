// Package widget has what the screens without a board are made of: lists of
// entries, pages, questions, a reader and a pane of chat.
package widget

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// CardWidth is that of a page or a question, where the window has room.
const CardWidth = 64

// The keys that mean the same on every screen.
const (
	CopyKey       = "c"
	InvitationKey = "i"
)

// Base is what every screen without a board embeds.
type Base struct{ *ui.App }

// Form makes every such screen a ui.Form.
func (Base) Form() {}

// Attempt does a command, and leaves it to the caller to show a refusal.
func (r Base) Attempt(line string) error {
	_, err := r.Try(line)
	return err
}

// Refused reports whether the error is a refusal with one of the codes.
func Refused(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// Finish goes back, and does a command there.
func (r Base) Finish(line string) bool {
	r.Pop()
	_, ok := r.Do(line)
	return ok
}

// Common handles what all these screens share, and returns the key if it is left to the screen.
func (r Base) Common(msg tea.Msg) (k term.Key, pressed bool) {
	k, pressed = msg.(term.Key)
	switch {
	case k.Name == term.Esc:
		r.Pop()
	case k.Name == InvitationKey && len(r.Status.Invitations) > 0:
		i, ok := r.urgentInvitation()
		if !ok {
			i = r.Status.Invitations[0]
		}
		r.ShowOffer(i)
	default:
		return k, pressed
	}
	return k, false
}

// ClearChallengeNotice removes the notice of a challenge, because the prompt line already shows it.
func (r Base) ClearChallengeNotice(news protocol.News) {
	if n := news.Notice; n != nil && n.Code == "challenged" {
		r.ClearNotice()
	}
}

// urgentInvitation returns the invitation that the prompt shows. A request to pair can wait for days, so it is only
// listed on the home screen.
func (r Base) urgentInvitation() (protocol.Offer, bool) {
	i := slices.IndexFunc(r.Status.Invitations, func(i protocol.Offer) bool { return !i.Pair })
	if i < 0 {
		return protocol.Offer{}, false
	}
	return r.Status.Invitations[i], true
}
