package simulation

import "time"

// Random commands leave few players away for long, so these stories do.

// goAway closes all of a player's windows, apart from one that follows their inbox.
func (w *world) goAway(player *client) {
	for _, c := range w.clients {
		same := c.visitor.User == player.visitor.User || c.online() && c.status.Name == player.status.Name
		if same && c != player && c.session != nil && !followsInbox(c) {
			w.singleStep(c, "Close")
		}
	}
	if player.session != nil {
		w.singleStep(player, "Close")
	}
}

// waitForMessages lets time pass, and now and then has something get in their way first.
func (w *world) waitForMessages(d time.Duration) {
	switch {
	case w.chance(0.1):
		w.stopSomehow()
	case w.chance(0.3):
		w.pass(6 * time.Second)
		w.rest()
		w.someStep()
	}
	if w.disk.isFull() {
		w.pass(12 * time.Second)
		w.rest()
		w.setDiskFull(false)
	}
	w.jump(d)
	w.rest()
}

func (w *world) playByPhone() {
	players := w.cast(pick(w, 2, 2, 3), hasKey)
	for _, p := range players {
		p.try("notify on")
	}
	code := w.seatAll(map[int]string{2: "new duel clock=1d", 3: "new ffa3 clock=1d"}[len(players)], players)
	w.playActions(w.rng.IntN(8), players)
	for _, p := range players {
		w.goAway(p)
	}
	for i := range 2 + w.rng.IntN(4) {
		p := players[i%len(players)]
		p.try("join", code)
		w.playActions(2, []*client{p})
		if w.chance(0.5) {
			p.try(pick(w, "draw", "draw", "say LINE", "challenge "+pick(w, players...).name()+" clock=1d", "report NAME rude"))
		}
		w.goAway(p)
		w.waitForMessages(pick(w, time.Second, 12*time.Second, 12*time.Second, 12*time.Second, 19*time.Hour))
	}
}

// leavePairsMatch has somebody write to a player who is away from a live two on two.
func (w *world) leavePairsMatch() {
	people := w.cast(2, hasKey)
	away, name := people[0], people[0].name()
	away.try("notify on")
	away.try("new pairs clock=none")
	away.try("fill easy")
	w.goAway(away)
	w.waitForMessages(pick(w, time.Second, time.Minute))
	people[1].try("challenge", name, "clock=1d")
	w.waitForMessages(12 * time.Second)
}

func (w *world) askTheClub() {
	people, boss := w.cast(2, anybody), w.clients[0]
	for range 1 + w.rng.IntN(3) {
		people[0].try(pick(w, "open MODE [listed]", "open duel clock=1d listed", "play duel clock=3d", "play ffa3", "organise swiss duel in=90s [listed]"))
		if w.chance(0.2) {
			boss.try("admin mute", people[0].name(), "1m rude")
		}
		w.waitForMessages(pick(w, 6*time.Second, 35*time.Second))
		people[1].try("join SEEK|OPEN")
		people[0].try("leave")
	}
}

func (w *world) awaitTournament() {
	entrants := w.cast(3, hasKey)
	code := entrants[0].try("organise swiss duel rounds=1 in=12m listed [clock=1d]")
	for _, p := range entrants {
		p.try("notify on")
		p.try("enter", code)
	}
	w.goAway(entrants[1])
	w.waitForMessages(3 * time.Minute)
	pick(w, entrants[0], entrants[0], entrants[2]).try(pick(w, "withdraw "+code, "cancel "+code, "reschedule "+code+" in=5m|in=20m", "expel "+code+" "+entrants[1].name()))
	w.waitForMessages(pick(w, 12*time.Second, 10*time.Minute))
}
