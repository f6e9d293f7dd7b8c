package world

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// An outbox row for a phone has the kind of its inbox item, or one of these.
const (
	turnKind = "turn"
	testKind = "test"
)

// TurnPhoneOn gives the session's account a topic, unless it has one, and returns that.
func (s *Session) TurnPhoneOn() (topic string, err error) {
	w, p := s.world, s.Player
	if err := p.checkMayHavePhone(); err != nil {
		return "", err
	}
	phone, _ := w.Store.Phone(p.ID)
	if phone.Topic == "" {
		phone.Topic = code.NewSecret()
	}
	p.savePhone(store.Phone{Topic: phone.Topic, Language: s.Language})
	return phone.Topic, nil
}

// TurnPhoneOff forgets the topic. That works also on a server that no longer sends messages.
func (p *Player) TurnPhoneOff() error {
	if p.ID.Guest() {
		return refuse.Guest
	}
	p.savePhone(store.Phone{})
	p.world.Store.DeleteOutgoing(p.world.Store.OutgoingFor(p.ID))
	return nil
}

// TestPhone sends a message at once, although the player is connected.
func (p *Player) TestPhone() error {
	if err := p.checkMayHavePhone(); err != nil {
		return err
	}
	if !p.HasTopic {
		return refuse.NoTopic
	}
	p.world.Outbox.Add(outbox.Notify, store.Outgoing{Account: p.ID, Kind: testKind}, 0)
	return nil
}

func (p *Player) checkMayHavePhone() error {
	switch {
	case !p.world.Outbox.Has(outbox.Notify):
		return refuse.NotifyOff
	case p.ID.Guest():
		return refuse.Guest
	}
	return nil
}

func (p *Player) savePhone(phone store.Phone) {
	p.world.Change(p)
	p.HasTopic = phone.Topic != ""
	p.world.Store.SavePhone(p.ID, phone)
}

func (p *Player) shownPhone() protocol.Phone {
	switch {
	case !p.world.Outbox.Has(outbox.Notify):
		return protocol.PhoneUnavailable
	case p.HasTopic:
		return protocol.PhoneOn
	}
	return protocol.PhoneOff
}

// offerPhone suggests messages to a phone. It does so once in an account's life, when the account is online and has a
// daily match. It writes in a step of its own, so that a full disk keeps nobody from connecting.
func (p *Player) offerPhone() {
	w := p.world
	due := func() bool {
		if p.shownPhone() != protocol.PhoneOff || !p.ID.HasAccount() || !p.Online() {
			return false
		}
		_, offered := w.Store.Phone(p.ID)
		return !offered && len(w.Store.RunningMatches(p.ID)) > w.Store.CountLiveMatches(p.ID)
	}
	if !due() {
		return
	}
	w.Separately(func() {
		if due() {
			p.savePhone(store.Phone{})
			w.Tell(p.ID, Message{Notice: notice.NotifyOffer})
		}
	})
}

// goesToPhone reports whether a kind of news should go to a player's phone now. News goes there only while they are
// offline. A deadline always goes there, because a connection may be open while nobody looks at it.
func (w *World) goesToPhone(id person.ID, kind string) bool {
	if !w.Outbox.Has(outbox.Notify) || w.online[id] != nil && kind != string(protocol.ItemDeadline) {
		return false
	}
	phone, _ := w.Store.Phone(id)
	return phone.Topic != ""
}

func (w *World) tellPhoneOfTurn(id person.ID, code string) {
	if w.goesToPhone(id, turnKind) {
		w.Outbox.Add(outbox.Notify, store.Outgoing{Account: id, Kind: turnKind, Code: code}, outbox.GatherFor)
	}
}

// tellPhoneOfItem is called before the item is stored. It sends nothing if the inbox has such an item already, so
// that a phone does not ring for each line of a chat.
func (w *World) tellPhoneOfItem(id person.ID, item store.Item) {
	if kind := string(item.Kind); w.goesToPhone(id, kind) && !w.Store.HasItem(id, item) {
		w.Outbox.Add(outbox.Notify, store.Outgoing{Account: id, Kind: kind, Code: item.Code, Notice: item.Notice}, outbox.GatherFor)
	}
}

// cancelPhoneMessages is called when the player comes online, where they are shown all that waits.
func (p *Player) cancelPhoneMessages() {
	if !p.HasTopic {
		return
	}
	w := p.world
	if seen := lists.Filter(w.Store.OutgoingFor(p.ID), func(row store.Outgoing) bool { return row.Kind != testKind }); len(seen) > 0 {
		w.Separately(func() { w.Store.DeleteOutgoing(seen) })
	}
}

// phoneMessage makes one message of an account's outbox rows. It leaves out the turns and items that no longer wait,
// and returns nil if nothing is left.
func (w *World) phoneMessage(rows []store.Outgoing) *protocol.PhoneMessage {
	id, p := rows[0].Account, w.Player(rows[0].Account)
	wanted := func(kind, code, notice string) bool {
		return slices.ContainsFunc(rows, func(row store.Outgoing) bool { return row.Kind == kind && row.Code == code && row.Notice == notice })
	}
	phone, _ := w.Store.Phone(id)
	if p == nil || p.IsBanned() || phone.Topic == "" {
		return nil
	}
	if p.Online() { // the disk may have refused to cancel the others
		rows = lists.Filter(rows, func(row store.Outgoing) bool {
			return row.Kind == testKind || row.Kind == string(protocol.ItemDeadline)
		})
	}
	m := &protocol.PhoneMessage{Topic: phone.Topic, Language: cmp.Or(p.Settings["language"], phone.Language), Test: wanted(testKind, "", "")}
	for _, ref := range w.Store.RunningMatches(id) {
		if !wanted(turnKind, ref.Code, "") {
			continue
		}
		if row, err := w.Store.Match(ref.Code); err == nil && row.Waiting.Has(row.SeatOf(id)) {
			m.Turns = append(m.Turns, show.DailyMatch(row, id, w.Clock))
		}
	}
	items := lists.Filter(w.Store.Inbox(id, show.MaxItems), func(item store.Item) bool { return wanted(string(item.Kind), item.Code, item.Notice) })
	m.Items = show.Inbox(w.Store, items, chat.Listener{Player: id, Ignored: p.Ignored, Silence: p.silenceWhileAway()}, w.Clock, w.TimeZone)
	if !m.Test && len(m.Turns)+len(m.Items) == 0 {
		return nil
	}
	return m
}
