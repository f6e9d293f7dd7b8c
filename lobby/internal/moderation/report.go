package moderation

import (
	"net/netip"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
)

// NewReport writes up a session's complaint about somebody, with the chat around it,
// the titles of their tournaments, and all that it would take to ban them.
func NewReport(w *world.World, s *world.Session, name, text string) (r store.Report, err error) {
	r.At, r.Reporter = w.Now, s.Player.Named
	if r.Text, err = chat.Clean(text); err != nil {
		return r, err
	}
	for _, line := range s.ChatAround() {
		r.Chat = append(r.Chat, store.ChatLine{At: line.At, From: person.Named{ID: line.Author, Name: line.From}, Text: line.Text})
	}
	for line := range s.ChatAround().By(name) {
		r.Culprit = culpritOf(person.Named{ID: line.Author, Name: line.From}, line.Origin) // who may have left by now
	}
	if !r.Address.IsValid() && r.Keys == nil {
		if p, err := w.FindPlayer(name); err == nil {
			r.Culprit = culpritOf(p.Named, p.Origin)
		} else if r.Subject.Name == "" {
			return r, err
		}
	}
	r.Chat = append(r.Chat, titlesOf(w, s, r.Subject)...)
	r.Keys = withKeysOf(w.Store, r.Subject.ID, r.Keys)
	if visit, _ := w.Store.LastVisit(r.Subject.ID); !r.Address.IsValid() {
		r.Address = visit.Address
	}
	if !w.KeepAddresses {
		r.Address = netip.Addr{}
	}
	return r, nil
}

// titlesOf returns the titles of an organiser's tournaments as lines of chat. A report saves them, because the
// organiser could change them before an admin looks.
func titlesOf(w *world.World, s *world.Session, organiser person.Named) (lines []store.ChatLine) {
	const most = 5
	var followed string
	if s.Tournament != nil {
		followed = s.Tournament.Code
	}
	for _, h := range w.Store.TitledBy(organiser.ID, followed, most) {
		lines = append(lines, store.ChatLine{At: h.Created, From: organiser, Text: "title " + h.Code + " " + h.Title})
	}
	return lines
}
