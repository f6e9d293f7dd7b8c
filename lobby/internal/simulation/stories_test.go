package simulation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby"
)

// A story leads some clients into a state that single random commands seldom reach.
// Random steps come in between, so any of its commands may be refused. It asserts nothing: the invariants do.

func init() {
	register(func(w *world) {
		w.stories = []func(){
			w.gameNight, w.gameNight, w.talkDuringPairs, w.addKeyDuringMatch, w.abandonMatch, w.playTournament, w.handBackSeat, w.followInvitationAgain, w.practise, w.linkKey,
			w.blockAndMeet, w.comeBackAfterSanction, w.signalDuringPairs,
			w.playByPhone, w.playByPhone, w.leavePairsMatch, w.askTheClub, w.awaitTournament,
		}
	})
}

// try sends a story's command, and returns the code in its answer.
func (c *client) try(words ...string) (code string) {
	w := c.w
	if w.chance(0.1) && !w.disk.isFull() {
		w.someStep()
		if w.disk.isFull() {
			w.setDiskFull(false)
		}
	}
	if c.ended {
		w.singleStep(c, "Close")
	}
	if c.session == nil {
		w.singleStep(c, "Connect")
	}
	if c.session == nil || len(words) == 0 {
		return ""
	}
	return w.singleStep(c, w.fill(c, strings.Join(words, " "))).reply.Code
}

// cast returns clients of so many different players, as far as there are any, and frees them of their seats.
func (w *world) cast(n int, fits func(*client) bool) (cast []*client) {
	for _, i := range w.rng.Perm(len(w.clients)) {
		c := w.clients[i]
		taken := slices.ContainsFunc(cast, func(other *client) bool { return other.visitor.User == c.visitor.User })
		if len(cast) == n || taken || c.visitor.OneShot || !fits(c) {
			continue
		}
		if c.try(); !free(c) {
			c.try("giveup")
		}
		cast = append(cast, c)
	}
	for len(cast) < n {
		cast = append(cast, pick(w, w.clients...))
	}
	return cast
}

func hasKey(c *client) bool { return c.visitor.Key != "" && c.visitor.User != adminName }

func (w *world) seatAll(opening string, players []*client) (code string) {
	code = players[0].try(opening)
	for _, p := range players[1:] {
		p.try("join", code)
	}
	return code
}

func (w *world) playActions(n int, players []*client) {
	for range n {
		if i := slices.IndexFunc(players, owesAction); i >= 0 {
			players[i].try("ACTION")
		}
	}
}

func (w *world) gameNight() {
	people := w.cast(4, anybody)
	code := w.seatAll("open duel clock=none|clock=30+0 [listed] [rated]", people[:2])
	people[0].try("rotate losers|all")
	for _, p := range people[2:] {
		p.try("watch", code)
		p.try("queue")
	}
	for range 1 + w.rng.IntN(3) {
		for _, p := range people {
			if gathering(p) {
				p.try("ready")
			} else if finished(p) {
				p.try("rematch")
			}
		}
		w.playActions(10, people)
		if i := slices.IndexFunc(people, playing); i >= 0 && w.chance(0.8) {
			people[i].try("resign")
		}
	}
	if w.chance(0.7) {
		w.pass(6 * time.Second) // for what a failed write has put off
		w.rest()
		w.stopSomehow()
	}
}

func (w *world) talkDuringPairs() {
	people := w.cast(5, anybody)
	players, outsider := people[:4], people[4]
	code := w.seatAll("new pairs clock=none|clock=30+0|clock=3d", players)
	w.playActions(w.rng.IntN(20), players)
	if w.chance(0.3) { // which dates the lines that follow before the match
		w.setWallClock(-time.Hour)
		w.rest()
	}
	for range 8 {
		one := pick(w, players...)
		window := pick(w, w.where(func(c *client) bool { return c.visitor.User == one.visitor.User })...)
		window.try(pick(w, "say LINE", "say LINE", "name NEWNAME", "watch CODE", "emote wink", "challenge NAME clock=1d", "chat", "resign|leave"))
		outsider.try(pick(w, "say LINE", "say LINE", "watch "+code, "leave", "pair "+one.name(), "challenge "+one.name()+" clock=1d"))
	}
}

func (w *world) addKeyDuringMatch() {
	players, boss := w.cast(2, hasKey), w.clients[0]
	tournament := players[0].try("organise swiss duel rounds=2 clock=30+0|clock=30+0|clock=1d")
	for _, p := range players {
		p.try("enter", tournament)
	}
	players[0].try("begin", tournament)
	code := "OWN"
	if atTable(players[0]) {
		code = players[0].status.Table.Code
	}
	w.playActions(4, players)
	name := fmt.Sprint("spare", len(w.clients))
	boss.try("admin addkey", players[0].name(), keyOf(name))
	spare := w.addClient(name, keyOf(name), pick(w, lobby.ViaScreens, lobby.ViaText, lobby.ViaAPI))
	ways := []string{"enter " + tournament, "join " + tournament, "join " + code, "visit " + code, "watch " + code, "hint", "giveup|leave"}
	for _, i := range w.rng.Perm(len(ways)) {
		spare.try(ways[i])
	}
}

func (w *world) abandonMatch() {
	players := w.cast(2, anybody)
	w.seatAll("new duel clock=30+0|clock=30+0|clock=15+0|clock=1d", players)
	w.playActions(10, players)
	for _, c := range w.where(func(c *client) bool {
		return c.session != nil && slices.ContainsFunc(players, func(p *client) bool { return related(p, &p.status, c, &c.status) })
	}) {
		w.singleStep(c, "Close")
	}
	w.jump(3 * time.Minute)
	w.rest()
	w.jump(w.untilNextStoredDue() + time.Second)
	w.rest()
}

func (w *world) playTournament() {
	entrants := w.cast(4, hasKey)
	code := entrants[0].try(pick(w, "organise swiss duel rounds=2 pause=0s [rated]", "organise arena duel for=4m pause=0s [rated]"))
	for _, p := range entrants {
		p.try("enter", code)
	}
	entrants[0].try("begin", code)
	for range 3 {
		w.playActions(16, entrants)
		for _, p := range entrants {
			if playing(p) {
				p.try("resign|resign|draw")
			}
		}
		w.pass(2 * time.Second)
		w.rest()
		entrants[0].try("standings", code)
	}
}

func (w *world) handBackSeat() {
	host, guest := w.cast(1, hasKey)[0], w.cast(1, func(c *client) bool { return c.visitor.Key == "" })[0]
	code := w.seatAll("new duel clock=none", []*client{host, guest})
	w.playActions(8+w.rng.IntN(2), []*client{host, guest})
	guest.try("Close")
	window := w.addClient(fmt.Sprint("window", len(w.clients)), "", lobby.ViaText)
	window.try("watch", code)
	if owesAction(host) {
		host.try("ACTION")
	}
	w.pass(121 * time.Second)
	w.rest()
	host.try("handback OVERDUE RETURNER")
	guest.try("resume", guest.token)
	guest.try("abort|ACTION")
}

func (w *world) followInvitationAgain() {
	pair := []*client{w.cast(1, hasKey)[0], w.cast(1, func(c *client) bool { return c.visitor.Key == "" })[0]}
	host, guest := pair[0], pair[1]
	if w.chance(0.3) { // nobody is there to say yes
		pair = pair[1:]
	}
	code := w.seatAll(pick(w, "new duel clock=none", "new ffa3"), pair)
	if len(pair) == 1 {
		guest.try("fill easy")
	}
	w.playActions(w.rng.IntN(6), pair)
	guest.try("Close")
	guest.try("visit", code)
	host.try("handback CLAIM [no]")
}

func (w *world) practise() {
	player := w.cast(1, anybody)
	player[0].try("new duel clock=none bots=easy")
	w.playActions(pick(w, 8, 150), player)
	if finished(player[0]) && player[0].status.Table.NextLevel != 0 {
		player[0].try("harder")
	}
	for range 2 {
		player[0].try(pick(w, "takeback", "harder", "hint", "playon PLAYED ACTIONS", "resign", "review"))
	}
}

func (w *world) linkKey() {
	people := w.cast(2, hasKey)
	code := people[0].try("link")
	if people[1].online() {
		w.failingStep(people[1], "link "+code+" replace")
	}
	people[1].try("link", code, "[replace]")
	people[0].try("unlink KEY")
}
