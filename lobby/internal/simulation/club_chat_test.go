package simulation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
)

func init() { register(clubChat) }

type clubLine struct {
	receiver string
	news     protocol.ClubNews
	code     string
}

func (l clubLine) invites() bool {
	return l.news != protocol.ClubTournamentSoon && l.news != protocol.ClubPodium
}

// triedLine is one that this run has tried to send, to any receiver.
type triedLine struct {
	clubLine
	author int64 // 0 if that is not known
	at     time.Time
}

// club works out from the committed rows what its chat may hear.
type club struct {
	w       *world
	listed  map[string]*fact // by the code of a table or a tournament
	authors map[string]int64 // likewise
	causes  map[clubLine]*cause
	lines   []triedLine
}

func clubChat(w *world) {
	c := &club{w: w, listed: map[string]*fact{}, authors: map[string]int64{}, causes: map[clubLine]*cause{}}
	seeking := func(c *client) bool { return c.status.Seek != nil }
	w.word("SEEK", func(*client) string {
		if seeker := pick(w, w.where(seeking)...); seeker != nil {
			return seeker.status.Seek.Code
		}
		return "ZZZZZZ"
	})
	w.command(1, func(*client) bool { return slices.ContainsFunc(w.clients, seeking) }, "join SEEK")

	w.onAnswer(func(c *call) {
		joined := func(seeker *client) bool { return seeker.before.Seek != nil && seeker.before.Seek.Code == c.words[1] }
		if c.accepted("join") && slices.ContainsFunc(w.clients, joined) {
			w.covered.other["live seeks joined by their code"]++
		}
	})

	w.onStop(func() { c.lines = nil })
	w.onCommit("the club's news is followed", c.follow)
	whenTold := func(name string, check func(t *try, code, from string)) {
		w.onSend(name, func(t *try) {
			if (t.Club != nil) != strings.HasPrefix(t.receiver, "announce") {
				w.failf("%s has got %s", t.receiver, describeMessage(t.Outgoing))
			}
			if t.Club != nil {
				code, from := aboutAndFrom(t.Club)
				check(t, code, from)
			}
		})
	}
	whenTold("the club's chat is told only of what is stored, and once", func(t *try, code, _ string) {
		line := clubLine{t.receiver, t.Club.News, code}
		entry(c.causes, line).tell(w, t, line, false)
		w.covered.other["club told: "+string(line.news)]++
	})
	whenTold("the club's chat gets a few lines an hour", c.count)
	whenTold("the club's chat hears nothing unlisted", c.checkListed)
	whenTold("the club's chat hears nothing from a muted player", c.checkNotMuted)
}

func aboutAndFrom(m *protocol.ClubMessage) (code, from string) {
	if m.Offer != nil {
		return m.Offer.Code, m.Offer.From
	}
	return m.Tournament.Code, m.Tournament.Organiser
}

func (c *club) follow(changes []change) {
	w := c.w
	for _, row := range changes {
		switch row.table {
		case "tables", "tournaments":
			code := column[string](w, row, "code")
			if row.table == "tables" { // a line that has waited keeps the table's invitation
				entry(c.listed, column[string](w, row, "invitation")).set(w, !row.deleted && column[int64](w, row, "listed") != 0)
			}
			entry(c.listed, code).set(w, !row.deleted && column[int64](w, row, "listed") != 0)
			c.authors[code] = c.authorOf(row)
		case "outbox":
			line := clubLine{column[string](w, row, "receiver"), protocol.ClubNews(column[string](w, row, "kind")), column[string](w, row, "code")}
			if strings.HasPrefix(line.receiver, "announce") && !row.deleted && column[int64](w, row, "tries") == 0 {
				entry(c.causes, line).arise(w)
			}
		}
	}
}

func (c *club) authorOf(row change) int64 {
	if row.table == "tournaments" {
		return column[int64](c.w, row, "organiser")
	}
	var seating struct{ Host int64 }
	if column[int64](c.w, row, "listed") != 0 {
		c.w.noError(json.Unmarshal([]byte(column[string](c.w, row, "seating")), &seating))
	}
	return seating.Host
}

// count goes by a line's first try, as a receiver that comes back gets those that have waited all at once.
func (c *club) count(t *try, code, _ string) {
	line := triedLine{clubLine{news: t.Club.News, code: code}, c.authors[code], time.Now()}
	if slices.ContainsFunc(c.lines, func(l triedLine) bool { return l.clubLine == line.clubLine }) {
		return
	}
	c.lines = append(c.lines, line)
	var inAll, fromAuthor int
	for _, l := range c.lines {
		if l.invites() == line.invites() && line.at.Sub(l.at) < time.Hour-toldWithin {
			if inAll++; l.author == line.author && l.author != 0 {
				fromAuthor++
			}
		}
	}
	newInvitation := line.invites() && line.news != protocol.ClubTournamentMoved
	if inAll > 5 || inAll > 4 && !line.invites() || fromAuthor > 3 || fromAuthor > 2 && newInvitation {
		c.w.failf("%v is one of %d such lines, of which %d are its author's", line, inAll, fromAuthor)
	}
}

func (c *club) checkListed(t *try, code, _ string) {
	w := c.w
	if listed := c.listed[code]; listed != nil {
		if !listed.heldLately(w) {
			w.failf("%s is not listed", code)
		}
		return
	}
	seeks := func(c *client) bool {
		return cmp.Or(c.status.Seek, &protocol.Seek{}).Code == code || cmp.Or(c.before.Seek, &protocol.Seek{}).Code == code
	}
	if t.Club.News != protocol.ClubSeek || len(w.waiting)+len(w.step.calls) == 0 && !slices.ContainsFunc(w.clients, seeks) {
		w.failf("%s is no table, tournament or live seek", code)
	}
}

func (c *club) checkNotMuted(_ *try, _, from string) {
	w := c.w
	if w.step.wrote("sanctions", "accounts", "keys") {
		return
	}
	for _, speaker := range w.where(func(c *client) bool { return c.online() && c.status.Name == from && c.before.Name == from }) {
		if speaker.call == nil && !admin(speaker) && !speaker.sharesName() && w.isMuted(&call{client: speaker, account: speaker.account()}) {
			w.failf("%s is muted", speaker)
		}
	}
	if w.number(`SELECT count(*) FROM sanctions JOIN accounts ON accounts.id = account WHERE accounts.name = ? AND (until = 0 OR until > ?)
		AND account NOT IN (SELECT account FROM keys WHERE fingerprint = ?)`, from, w.wall.latest().UnixMilli(), keyOf(adminName)) > 0 {
		w.failf("%s is muted or banned", from)
	}
}
