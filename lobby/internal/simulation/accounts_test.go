package simulation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

func init() { register(accounts) }

func member(c *client) bool { return c.account() != nil }

// accounts are renamed, linked and deleted, and memory agrees with the disk about them.
func accounts(w *world) {
	var links []string
	w.onAnswer(func(c *call) {
		if c.accepted("link") && c.reply.Code != "" {
			links = append(links, c.reply.Code)
		}
	})
	otherKeys := func(c *client) []*client {
		return w.where(func(other *client) bool {
			return member(c) && other.visitor.Key != c.visitor.Key && w.stored.keys[other.visitor.Key] == c.account()
		})
	}
	w.word("LINK", func(*client) string { return cmp.Or(recent(w, links), "none") })
	w.word("KEY", func(c *client) string { return cmp.Or(cmp.Or(pick(w, otherKeys(c)...), c).visitor.Key, "none") })
	w.word("NEWNAME", func(*client) string { return fmt.Sprintf("name%c", 'a'+w.rng.IntN(12)) })
	w.word("NEIGHBOUR", func(*client) string { return w.clients[w.rng.IntN(2)*(len(w.clients)/2)].name() })

	w.command(1, anybody, "name NEWNAME|NAME")
	w.command(1, anybody, "set colour|language [one|two]")
	w.command(0.5, member, "formation save|drop RPSRDCPS|CDRRPPSS")
	w.command(1, member, "link")
	w.command(1, member, "link LINK [replace]")
	w.command(1, func(c *client) bool { return len(otherKeys(c)) > 0 }, "unlink KEY")
	w.command(0.5, member, "delete account")
	w.command(1, anybody, "mute|block NEIGHBOUR")
	w.command(1, anybody, "unmute|unblock NEIGHBOUR")

	w.atRest("a session is its key's account, as that is stored", w.checkSessionsAccounts)
	w.atRest("a change to an account that was acknowledged is stored", w.checkAccountChanges)
	w.atRest("a block stands", w.checkBlocks)
	var known map[int64]*account
	w.atRest("an account is deleted only when its owner says so, or an admin takes its last key", func() {
		for id, a := range known {
			if w.stored.accounts[id] == nil {
				w.checkDeletion(a)
			}
		}
		known = w.stored.accounts
	})
}

func (w *world) checkSessionsAccounts() {
	for _, c := range w.clients {
		s, a := &c.status, c.account()
		if !c.online() || s.Guest {
			continue
		}
		if a == nil || a.name != s.Name {
			w.failf("%s is %q, and its key opens %+v", c, s.Name, a)
		}
		if !w.step.wrote("accounts", "keys") && !w.called(c, "Connect", "set", "formation") {
			continue
		}
		var settings map[string]string
		var formations []string
		w.noError(json.Unmarshal([]byte(a.settings), &settings))
		w.noError(json.Unmarshal([]byte(a.formations), &formations))
		if !maps.Equal(settings, s.Settings) || fmt.Sprint(formations) != fmt.Sprint(s.Formations) {
			w.failf("%s has %v and %v, and stored is %+v", c, s.Settings, s.Formations, a)
		}
	}
}

func (w *world) checkAccountChanges() {
	if len(w.step.calls) != 1 || w.step.calls[0].account == nil {
		return
	}
	c := w.step.calls[0]
	a, last := w.stored.accounts[c.account.id], c.words[len(c.words)-1]
	switch {
	case c.accepted("name") && a.name != last,
		c.accepted("set") && len(c.words) == 3 && c.client.online() && c.client.status.Settings[c.words[1]] != last,
		c.accepted("formation") && strings.Contains(a.formations, last) != (c.words[1] == "save"),
		c.accepted("unlink") && w.stored.keys[last] != nil,
		c.accepted("link") && len(c.words) > 1 && w.stored.keys[c.client.visitor.Key] == a,
		c.accepted("delete") && a != nil:
		w.failf("after %s the account is %+v", c, a)
	}
}

func (w *world) checkBlocks() {
	for _, c := range w.step.calls {
		a := c.client.account()
		if !c.accepted("mute", "block", "unmute", "unblock") || !c.client.online() || a == nil {
			continue
		}
		shown := answerOf(w, c.client.session.Ignored)
		var stored protocol.Ignored
		w.query(`SELECT name, blocked FROM ignores JOIN accounts ON id = other WHERE account = ?`, []any{a.id}, []any{&stored.Name, &stored.Blocked}, func() {
			if slices.Contains(shown, protocol.Ignored{Name: stored.Name, Blocked: !stored.Blocked}) && !slices.Contains(shown, stored) {
				w.failf("%s ignores %v, and stored is %v", c.client, shown, stored)
			}
		})
		undone := slices.ContainsFunc(w.step.calls, func(other *call) bool { return other.accepted("unmute", "unblock", "link") })
		blocked := slices.ContainsFunc(shown, func(i protocol.Ignored) bool {
			return i.Blocked && words.Skeleton(i.Name) == words.Skeleton(c.words[1])
		})
		if c.accepted("block") && !undone && !blocked && slices.Contains(shown, protocol.Ignored{Name: c.words[1]}) {
			w.failf("after %s they are only muted", c)
		}
	}
}

func (w *world) checkDeletion(a *account) {
	played := false
	for _, m := range w.stored.matches {
		played = played || m.public.Result.Reveals() &&
			slices.ContainsFunc(m.seats[:], func(s seat) bool { return slices.Contains(s.holders, accountPlayer(a.id)) })
	}
	if !slices.ContainsFunc(w.step.calls, func(c *call) bool {
		return c.accepted("admin addkey") && (len(c.words) == 5 || !played) || c.account != nil && c.account.id == a.id &&
			(c.accepted("delete") || c.accepted("link") && (len(c.words) == 3 || len(c.words) == 2 && !played))
	}) {
		w.failf("%s is gone; it had played: %v", a.name, played)
	}
}
