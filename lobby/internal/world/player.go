package world

import (
	"maps"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
)

// tellArrivalEvery is the most often that a player hears of one friend whose connection comes and goes.
const tellArrivalEvery = 10 * time.Minute

// Player is one person, over all their connections. Anybody who is stored can be loaded as one.
// They stay in memory while they are connected or belong to a live table, and else until the batch ends.
type Player struct {
	account.Account
	Token    string          // a guest's
	Arrival  conduct.Arrival // a guest's
	OwnName  string          // a guest's, before they were handed a seat with its name
	Origin   person.Origin   // of their latest connection
	Sessions []*Session      // oldest first
	Seek     *Seek

	world        *World
	user         string      // the SSH user name of their latest connection
	tables       []*Table    // the live ones where they sit, queue or host, or play in a running match
	onlineNumber int         // 0 while others see them as offline
	revision     int         // see protocol.Status
	beaten       []bot.Level // a guest's; see protocol.Status
	offers       offerCache
	heardOf      map[person.ID]uptime.Time // when they were last told that a friend had come
	marks
}

func (p *Player) change() {
	if w := p.world; saveOnce(w, p, &p.marks) {
		w.changed.players, w.changed.room = append(w.changed.players, p), true
	}
	p.revision++
}

// Player returns somebody who is in memory or stored, and else nil.
func (w *World) Player(id person.ID) *Player {
	if p := w.players[id]; p != nil || id == 0 {
		return p
	}
	stored := w.Store.Account(id)
	if stored == nil {
		return nil
	}
	return w.addPlayer(*stored)
}

// Account is Player for showing somebody. For one who is gone it returns show.Anonymous.
func (w *World) Account(id person.ID) *account.Account {
	if p := w.Player(id); p != nil {
		return &p.Account
	}
	return show.Anonymous
}

// Connected returns a player who has a session, and else nil.
func (w *World) Connected(id person.ID) *Player {
	if p := w.players[id]; p != nil && len(p.Sessions) > 0 {
		return p
	}
	return nil
}

// ChangePlayer calls Change if the player is in memory. Otherwise they have no session that would have to be shown anything.
func (w *World) ChangePlayer(id person.ID) {
	if p := w.players[id]; p != nil {
		w.Change(p)
	}
}

func (w *World) newGuest(user string) *Player {
	token := code.NewSecret()
	hash := code.Hash(token)
	p := w.addPlayer(account.Account{Named: person.Named{ID: person.OfGuest(hash), Name: w.freeName(user)}, TokenHash: hash})
	p.Token = token
	return p
}

func (w *World) addPlayer(a account.Account) *Player {
	p := &Player{Account: a, world: w}
	undo.Put(w.Undo, w.players, p.ID, p)
	w.changed.players = append(w.changed.players, p) // so that Release sees whether they are still needed
	if p.ID.Guest() && !w.nameTaken(p.Name) {
		p.reserveName()
	}
	return p
}

func (p *Player) forgetIfUnused() {
	if w := p.world; len(p.Sessions) == 0 && len(p.tables) == 0 && w.players[p.ID] == p {
		undo.Delete(w.Undo, w.players, p.ID)
		p.releaseName()
	}
}

// Table returns where the player has their live seat, or nil.
func (p *Player) Table() *Table {
	return p.tableWhere(func(t *Table) bool { return t.SeatOf(p.ID) != engine.NoSeat && !t.Adjourned() })
}

func (p *Player) tableWhere(test func(*Table) bool) *Table {
	if i := slices.IndexFunc(p.tables, test); i >= 0 {
		return p.tables[i]
	}
	return nil
}

// LiveMatches lists the tables of the running live matches that the player is in, or out of.
func (p *Player) LiveMatches() (tables []*Table) {
	for _, t := range p.tables {
		if t.Running() && t.PlayedSeat(p.ID) != engine.NoSeat {
			tables = append(tables, t)
		}
	}
	return tables
}

// IsPlaying reports whether the player's live seat is in a running match.
func (p *Player) IsPlaying() bool { return p.Table() != nil && p.Table().Running() }

// PlaysAt reports whether a code is that of the player's live seat, or of one of their running matches.
func (p *Player) PlaysAt(code string) bool {
	t := p.world.tables[code]
	return slices.Contains(p.tables, t) && t.SeatOf(p.ID) != engine.NoSeat ||
		slices.ContainsFunc(p.world.Store.RunningMatches(p.ID), func(m store.Ref) bool { return m.Code == code })
}

// CheckFree refuses a player who cannot be given a live seat now.
func (p *Player) CheckFree() error {
	if t := p.Table(); t != nil && t.PlayerMustStay(p.ID) {
		return refuse.AlreadySeated.About(t.Code)
	}
	return nil
}

// Session returns the connection through which the player is led to a table, or nil. It is the newest one. But a
// person's API connection is chosen only if there is no other, because it may only be listening for news.
func (p *Player) Session() (program *Session) {
	for _, s := range slices.Backward(p.Sessions) {
		switch {
		case s.OneShot:
		case s.Via != ViaAPI || p.Bot:
			return s
		case program == nil:
			program = s
		}
	}
	return program
}

// Online reports whether others see the player as here. A one-shot session, such as for "inbox", does not count.
func (p *Player) Online() bool { return p.onlineNumber != 0 }

// noteOnline updates whether the player is online. Call it after a change to their sessions.
func (p *Player) noteOnline() {
	w, online := p.world, p.Session() != nil
	if online == p.Online() {
		return
	}
	w.Change(p)
	if online {
		p.onlineNumber = w.nextNumber()
		undo.Put(w.Undo, w.online, p.ID, p)
		p.cancelPhoneMessages()
	} else {
		p.onlineNumber = 0
		undo.Delete(w.Undo, w.online, p.ID)
	}
	if p.ID.HasAccount() {
		p.tellFollowers()
	}
}

func (p *Player) tellFollowers() {
	w := p.world
	for _, id := range w.Store.Followers(p.ID) {
		follower := w.Connected(id)
		if follower == nil || p.Blocks(id) {
			continue
		}
		w.Change(follower)
		if last := follower.heardOf[p.ID]; p.Online() && (last == 0 || w.Uptime.Sub(last) > tellArrivalEvery) {
			heardOf := map[person.ID]uptime.Time{}
			maps.Copy(heardOf, follower.heardOf)
			heardOf[p.ID], follower.heardOf = w.Uptime, heardOf
			w.Tell(id, Message{Notice: notice.FriendOnline.By(p.Name), From: p.ID})
		}
	}
}

// InMemory reports whether a player is connected, or is shown at a table that is in memory. The store does not
// know of all those: it forgets a finished match's guests, and a table that only spectators are left at.
func (w *World) InMemory(id person.ID) bool {
	return w.players[id] != nil || len(w.tablesShowing(id)) > 0
}

// Tables lists the live tables where the player sits, queues or hosts, or plays in a running match.
func (p *Player) Tables() []*Table { return p.tables }
