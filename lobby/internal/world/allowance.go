package world

import (
	"cmp"
	"strconv"
	"time"

	"tsuefa/lobby/internal/allowance"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
)

const (
	chatLinesAtOnce      = 10
	practicesPerMinute   = 20
	phoneMessagesPerHour = 10

	// accountOrTournamentBytes is what a new account or tournament counts as. Their rows are small, but they take a
	// name or a place in the lists, and a new account comes with limits of its own.
	accountOrTournamentBytes = 32 << 10

	// longPractice is the most actions of a practice position that count as an ordinary match. Few duels are longer.
	longPractice = 200
)

// allowances are the limits that are counted for each player and each address.
type allowances struct {
	chat, practices, announcements *allowance.Rate
	phoneMessages                  *allowance.Rate
	storage                        *allowance.Storage
}

func newAllowances(c *Config) allowances {
	phoneMessages := phoneMessagesPerHour
	if c.ChatLinesPerMinute == 0 {
		phoneMessages = 0
	}
	return allowances{
		phoneMessages: allowance.NewRate(phoneMessages, time.Hour, phoneMessages, c.PlayersPerAddress),
		chat:          allowance.NewRate(c.ChatLinesPerMinute, time.Minute, min(c.ChatLinesPerMinute, chatLinesAtOnce), c.PlayersPerAddress),
		practices:     allowance.NewRate(practicesPerMinute, time.Minute, practicesPerMinute, c.PlayersPerAddress),
		announcements: allowance.NewRate(1, announceEvery, 1, c.PlayersPerAddress),
		storage:       allowance.NewStorage(int(c.StoredMBPerWeek*(1<<20)), c.PlayersPerAddress),
	}
}

// Asker returns the player and the address whose limits the session's commands count against.
func (s *Session) Asker() person.Asker {
	return person.Asker{Player: s.Player.ID, Network: s.Network()}
}

// askerFor is Asker for somebody who may not be connected.
func (w *World) askerFor(id person.ID) person.Asker {
	if p := w.players[id]; p != nil {
		return person.Asker{Player: id, Network: person.Network(p.Origin.Address)}
	}
	return person.Asker{Player: id}
}

// sessionsAtAddress counts the sessions that come from this one's network, including itself.
func (s *Session) sessionsAtAddress() (n int) {
	for other := range s.world.sessions {
		if other.connection.network == s.connection.network {
			n++
		}
	}
	return n
}

// takeAllowance counts one use, and reports false if the rate does not allow it. See allowance.Rate.Add for sessions.
func (s *Session) takeAllowance(r *allowance.Rate, sessions int) bool {
	w := s.world
	if !r.Allows(s.Asker(), w.Uptime) {
		return false
	}
	w.Undo.Add(r.Add(s.Asker(), w.Uptime, 1, sessions))
	return true
}

// TakeChatAllowance counts one message.
func (s *Session) TakeChatAllowance() error {
	if w := s.world; !s.takeAllowance(w.allowances.chat, s.sessionsAtAddress()) {
		return refuse.ChatTooFast.About(strconv.Itoa(w.ChatLinesPerMinute))
	}
	return nil
}

// TakePhoneAllowance counts a command that sends a message to a phone every time it is used, even if
// the last message is still unread.
func (s *Session) TakePhoneAllowance() error {
	if !s.takeAllowance(s.world.allowances.phoneMessages, s.sessionsAtAddress()) {
		return refuse.TooManyMessages.About(strconv.Itoa(phoneMessagesPerHour))
	}
	return nil
}

// TakePracticeAllowance counts the start of a practice match. actions is how many it copies from the original match.
func (s *Session) TakePracticeAllowance(actions int) error {
	var sessions int
	if actions <= longPractice { // a classroom needs a larger allowance for takebacks, but not for long positions
		sessions = s.sessionsAtAddress()
	}
	if !s.takeAllowance(s.world.allowances.practices, sessions) {
		return refuse.TooManyCopies.About(strconv.Itoa(practicesPerMinute))
	}
	return nil
}

// TakeTournamentAllowance counts a new tournament.
func (s *Session) TakeTournamentAllowance() error {
	err := s.CheckStorage()
	s.world.charge(s.Asker(), accountOrTournamentBytes)
	return err
}

// takeAccountAllowance counts a new account against its address. It reports false if the address may not create one.
func (s *Session) takeAccountAllowance() bool {
	w, from := s.world, person.Asker{Network: s.Network()}
	if !s.IsAdmin() && !w.allowances.storage.AllowsLarge(from, w.Uptime) {
		return false
	}
	w.charge(from, accountOrTournamentBytes)
	return true
}

// CheckStorage refuses a session that has stored too much. Every row that a step adds is counted, but only the
// commands that begin something call this. So nothing that is under way is ever stopped.
func (s *Session) CheckStorage() error { return s.checkStorage((*allowance.Storage).Allows) }

func (s *Session) checkStorage(allows func(*allowance.Storage, person.Asker, uptime.Time) bool) error {
	if w := s.world; !s.IsAdmin() && !allows(w.allowances.storage, s.Asker(), w.Uptime) {
		return refuse.StoredTooMuch.About(strconv.FormatFloat(w.StoredMBPerWeek, 'f', -1, 64))
	}
	return nil
}

// checkStorageToStart refuses a command that would start a live match at its sender's own table, if
// the sender has stored too much.
func (t *Table) checkStorageToStart(origin Origin) error {
	switch s := t.world.step.session; {
	case s == nil || s.Table != t || !s.InLiveChair() || origin.Tournament != "":
		return nil
	case len(origin.Position) > longPractice:
		return s.checkStorage((*allowance.Storage).AllowsLarge)
	default:
		return s.CheckStorage()
	}
}

// mayStore reports whether the server may begin a match for a player who has not asked for it just now.
func (w *World) mayStore(id person.ID) bool {
	return w.allowances.storage.Allows(w.askerFor(id), w.Uptime)
}

// billTable chooses whose storage allowance is used by what a timer or a computer player stores at the table. That is
// the table's first player, or the tournament's organiser if only computer players sit there. In a command's step it
// does nothing, because the sender pays for all of that step.
func (t *Table) billTable(tournament string) {
	w := t.world
	if w.step.session != nil {
		return
	}
	var payer person.ID
	for seat := range t.Mode.Seats().All() {
		payer = cmp.Or(payer, t.Chairs[seat].Player)
	}
	if t.Match != nil {
		payer = cmp.Or(payer, cmp.Or(t.Match.Players()...))
	}
	if organised := w.tournaments[tournament]; payer == 0 && organised != nil {
		payer = organised.Organiser.ID
	}
	w.bill(w.askerFor(payer))
}

// bill charges the payer for what the step has stored so far, and names the payer of what it stores next.
func (w *World) bill(next person.Asker) {
	inserted := w.Store.Meter.Inserted
	w.charge(w.step.payer, inserted-w.step.billedUpTo)
	w.step.payer, w.step.billedUpTo = next, inserted
}

func (w *World) charge(who person.Asker, bytes int) {
	if bytes > 0 && who != (person.Asker{}) {
		w.Undo.Add(w.allowances.storage.Add(who, w.Uptime, bytes))
	}
}
