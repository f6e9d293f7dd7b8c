package simulation

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

func init() { register(phoneMessages) }

// subject is a turn, a test or an item that a phone can be told of.
type subject struct {
	account            int64
	kind, code, notice string
}

func subjectsOf(m *protocol.PhoneMessage, account int64) (all []subject) {
	if m.Test {
		all = append(all, subject{account, "test", "", ""})
	}
	for _, turn := range m.Turns {
		all = append(all, subject{account, "turn", turn.Code, ""})
	}
	for _, item := range m.Items {
		all = append(all, subject{account, string(item.Kind), item.Code, item.Notice})
	}
	return all
}

// promise is a subject that has to reach a phone.
type promise struct {
	subject
	since    time.Time
	failures int
	keptBy   *try // which may still be cut off by the end of the run
}

func (p *promise) kept() bool { return p.keptBy != nil && !p.keptBy.cutOff && !p.keptBy.underWay() }

// holdingBack is why an item from another player has to wait.
type holdingBack struct {
	match string // a live two on two
	since int    // a reading
}

type topic struct {
	fact
	account int64
}

// phoneBook works out from the committed rows what each phone may be told, and what it has to be told.
type phoneBook struct {
	w         *world
	topics    map[string]*topic
	hasTopic  map[int64]bool
	causes    map[subject]*cause
	promises  []*promise
	busyUntil map[int64]time.Time // the end of the latest try for an account

	deadlines map[string]time.Duration // by a daily match's code
	wasBanned map[int64]bool           // and so is promised nothing

	livePairs  []string // the running live matches of two on two
	heldBackBy map[subject]holdingBack
	standIns   map[[2]any]bool  // by match and seat
	strayed    map[*client]bool // has followed an inbox, and then sent a command that such a session never does
	justGone   subject          // by the row before, which is how an item is replaced
}

func phoneMessages(w *world) {
	b := &phoneBook{
		w: w, topics: map[string]*topic{}, hasTopic: map[int64]bool{}, causes: map[subject]*cause{}, busyUntil: map[int64]time.Time{},
		heldBackBy: map[subject]holdingBack{}, standIns: map[[2]any]bool{}, strayed: map[*client]bool{},
		deadlines: map[string]time.Duration{}, wasBanned: map[int64]bool{},
	}
	w.command(2, member, "notify on")
	w.command(0.7, member, "notify off|test|test")
	w.onAnswer(func(c *call) {
		if followsInbox(c.client) {
			b.strayed[c.client] = c.session != nil && (b.strayed[c.client] && c.kind() != "Connect" || !inboxFollowerSends(c.line))
		}
	})

	w.atRest("what notify has acknowledged is stored", b.checkAnswer)
	w.onCommit("a player who is away is told within ten seconds", b.follow)
	w.onSend("a message goes only to its account's present topic", b.checkTopic)
	w.onSend("a phone is told only of what is stored, and once", b.checkCauses)
	w.onSend("a player who is online gets only a test or a deadline", b.checkAway)
	w.onSend("a phone is told nothing that is held back", b.checkHeldBack)
	encoder := newEncoder("protocol.PhoneMessage.Topic")
	w.onSend("a message holds no token and no topic", func(t *try) { b.checkSecrets(encoder.encode(reflect.ValueOf(&t.Outgoing))) })
}

func followsInbox(c *client) bool { return c.visitor.Via == lobby.ViaInbox }

func inboxFollowerSends(line string) bool { return line == "Connect" || line == "Close" }

// addInboxFollowers gives a few accounts a session such as "inbox follow" makes.
func (w *world) addInboxFollowers() {
	for range w.rng.IntN(3) {
		w.addInboxFollower(pick(w, w.where(hasKey)...))
	}
}

func (w *world) addInboxFollower(owner *client) *client {
	c := w.addClient(owner.visitor.User, owner.visitor.Key, lobby.ViaInbox)
	c.visitor.OneShot, c.visitor.NoNewAccount = true, true
	return c
}

func (b *phoneBook) follow(changes []change) {
	w := b.w
	for _, c := range changes {
		gone := b.justGone
		b.justGone = subject{}
		switch c.table {
		case "phones":
			b.followPhone(c)
		case "inbox":
			b.followItem(c, gone)
		case "matches":
			b.followMatch(c)
		case "sanctions":
			if column[string](w, c, "kind") == "ban" {
				b.wasBanned[column[int64](w, c, "account")] = true
			}
		case "seats":
			if column[int64](w, c, "stand_in") != 0 {
				b.standIns[[2]any{c.id(), column[string](w, c, "seat")}] = true
			}
		case "outbox":
			if column[string](w, c, "kind") == "test" && !c.deleted && column[int64](w, c, "tries") == 0 {
				b.arise(subject{column[int64](w, c, "account"), "test", "", ""}, c.at, true)
			}
		}
	}
	b.justGone = subject{}
	b.promises = slices.DeleteFunc(b.promises, func(p *promise) bool {
		mayBeStale := w.step.jumped || time.Since(p.since) > 23*time.Hour
		return p.kept() || mayBeStale || b.wasBanned[p.account] || !b.causes[p.subject].holds || p.kind != "test" && b.mayBeOnline(p.account)
	})
	for _, p := range b.promises {
		from := slices.MaxFunc([]time.Time{p.since, w.readings.impeded, w.troubledAt, b.busyUntil[p.account]}, time.Time.Compare)
		if late := time.Since(from); late > max(toldWithin, pauseAfter(p.failures)) && slices.Contains(w.receivers.names, phones) {
			w.failf("%v has waited for %v, after %d failures", p.subject, late, p.failures)
		}
	}
}

func (b *phoneBook) followPhone(c change) {
	w, id := b.w, c.id()
	name := column[string](w, c, "topic")
	b.hasTopic[id] = name != "" && !c.deleted
	for other, t := range b.topics {
		if t.account == id {
			t.set(w, b.hasTopic[id] && other == name)
		}
	}
	if b.hasTopic[id] && b.topics[name] == nil {
		b.topics[name] = &topic{fact{holds: true}, id}
	}
	if !b.hasTopic[id] {
		b.promises = slices.DeleteFunc(b.promises, func(p *promise) bool { return p.account == id })
	}
}

func (b *phoneBook) followItem(c change, justGone subject) {
	w := b.w
	s := subject{c.id(), column[string](w, c, "kind"), column[string](w, c, "code"), column[string](w, c, "notice")}
	known := entry(b.causes, s)
	if c.deleted {
		known.set(w, false)
		b.justGone = s
		return
	}
	delete(b.heldBackBy, s)
	for _, code := range b.livePairs {
		if column[int64](w, c, "sender") != 0 && w.stored.matches[code].seatOf(accountPlayer(s.account)) != engine.NoSeat {
			b.heldBackBy[s] = holdingBack{code, w.readings.latest}
			b.promises = slices.DeleteFunc(b.promises, func(p *promise) bool { return p.subject == s })
		}
	}
	b.arise(s, c.at, !known.holds && s != justGone && b.heldBackBy[s].match == "")
}

func (b *phoneBook) followMatch(c change) {
	w := b.w
	m, runs := w.stored.matches[column[string](w, c, "code")], !c.deleted && column[string](w, c, "result") == ""
	if m == nil {
		return
	}
	if live(m.clock) {
		if b.livePairs = without(b.livePairs, m.code); runs && m.public.Mode == engine.Pairs {
			b.livePairs = append(b.livePairs, m.code)
		}
		return
	}
	waiting := engine.Seats(column[int64](w, c, "waiting"))
	deadline := time.Duration(column[int64](w, c, "deadline"))
	renewed := deadline-b.deadlines[m.code] > 17*time.Hour // a new turn for the same player, after a reminder
	b.deadlines[m.code] = deadline
	for seat := range m.public.Mode.Seats().All() {
		for _, holder := range m.seats[seat].holders {
			id, _ := strconv.ParseInt(string(holder), 10, 64)
			s := subject{id, "turn", m.code, ""}
			if known := entry(b.causes, s); !runs || !waiting.Has(seat) {
				known.set(w, false)
			} else if !known.holds || renewed {
				b.arise(s, c.at, !b.standIns[[2]any{m.id, seat.String()}])
			}
		}
	}
}

func (b *phoneBook) arise(s subject, at time.Time, isNews bool) {
	w := b.w
	entry(b.causes, s).arise(w)
	b.promises = slices.DeleteFunc(b.promises, func(p *promise) bool { return isNews && p.subject == s })
	if isNews && b.hasTopic[s.account] && slices.Contains(w.receivers.names, phones) && !w.reloading() {
		b.promises = append(b.promises, &promise{subject: s, since: at})
	}
}

// mayBeOnline is asked before the clients are looked at, so it also knows of a session that has just ended.
func (b *phoneBook) mayBeOnline(id int64) bool {
	a := b.w.stored.accounts[id]
	return a == nil || slices.ContainsFunc(b.w.clients, func(c *client) bool {
		if !c.online() && c.call == nil || followsInbox(c) && !b.strayed[c] && (c.call == nil || inboxFollowerSends(c.call.line)) {
			return false
		}
		return b.w.stored.keys[c.visitor.Key] == a || c.status.Name == a.name || b.w.step.wrote("keys")
	})
}

func (b *phoneBook) checkAnswer() {
	w := b.w
	if len(w.step.calls) != 1 || !w.step.calls[0].accepted("notify") {
		return
	}
	c := w.step.calls[0]
	switch known := b.topics[c.reply.Topic]; c.words[1] {
	case "on":
		if known == nil || !known.holds || known.account != c.account.id || len(c.reply.Topic) < 20 {
			w.failf("%s has got the topic %q, which is stored as %+v", c, c.reply.Topic, known)
		}
	case "off":
		if b.hasTopic[c.account.id] {
			w.failf("after %s there is still a topic", c)
		}
	case "test":
		if !w.step.wrote("outbox") {
			w.failf("%s has stored no message", c)
		}
	}
}

func (b *phoneBook) checkTopic(t *try) {
	if (t.Phone != nil) != (t.receiver == phones) {
		b.w.failf("%s has got %s", t.receiver, describeMessage(t.Outgoing))
	}
	if t.Phone == nil {
		return
	}
	known := b.topics[t.Phone.Topic]
	if known == nil || !known.heldLately(b.w) {
		b.w.failf("no account has the topic %q", t.Phone.Topic)
	}
	t.account = known.account
}

func (b *phoneBook) checkCauses(t *try) {
	if t.Phone == nil {
		return
	}
	w, subjects := b.w, subjectsOf(t.Phone, t.account)
	if len(subjects) == 0 {
		w.failf("a message is empty")
	}
	for _, s := range subjects {
		entry(b.causes, s).tell(w, t, s, true)
		w.covered.other["phones told: "+s.kind]++
	}
	b.busyUntil[t.account] = t.ends
	for _, p := range b.promises {
		switch {
		case !slices.Contains(subjects, p.subject) || p.kept():
		case t.failure != nil:
			p.failures++
		default:
			p.keptBy = t
			w.covered.other["promises to phones kept"]++
		}
	}
}

func (b *phoneBook) checkAway(t *try) {
	w := b.w
	if t.Phone == nil || w.step.wrote("keys") {
		return
	}
	for _, c := range w.clients {
		stayed := c.online() && c.session.Err() == nil && c.call == nil && c.before.Name == c.status.Name &&
			!slices.ContainsFunc(w.step.calls, func(sent *call) bool { return sent.client == c })
		if !stayed || c.visitor.OneShot || c.player() != accountPlayer(t.account) {
			continue
		}
		for _, s := range subjectsOf(t.Phone, t.account) {
			if s.kind != "test" && s.kind != "deadline" {
				w.failf("%s is told of %v", c, s)
			}
		}
	}
}

func (b *phoneBook) checkHeldBack(t *try) {
	if t.Phone == nil {
		return
	}
	for _, s := range subjectsOf(t.Phone, t.account) {
		if held := b.heldBackBy[s]; slices.Contains(b.livePairs, held.match) && held.since <= b.w.readings.idle {
			b.w.failf("%v has come during %s", s, held.match)
		}
	}
}

func (b *phoneBook) checkSecrets(message []byte) {
	for _, c := range b.w.clients {
		if c.token != "" && bytes.Contains(message, []byte(c.token)) {
			b.w.failf("it has the token of %s", c)
		}
	}
	for name, t := range b.topics {
		if bytes.Contains(message, []byte(name)) {
			b.w.failf("it has the topic of the account %d", t.account)
		}
	}
}
