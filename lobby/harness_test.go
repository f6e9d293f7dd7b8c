package lobby

import (
	"database/sql"
	"errors"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// club is a lobby on a real database, in a bubble where time passes only when told to.
type club struct {
	*Lobby
	t      *testing.T
	config Config
}

func inClub(t *testing.T, config Config, test func(c *club)) {
	t.Helper()
	t.Parallel()
	if config.Dir == "" {
		config.Dir = t.TempDir()
	}
	synctest.Test(t, func(t *testing.T) {
		c := &club{t: t}
		c.open(config)
		defer func() { _ = c.Close() }()
		test(c)
	})
}

func (c *club) open(config Config) {
	c.t.Helper()
	var err error
	c.config = config
	if c.Lobby, err = Open(config); err != nil {
		c.t.Fatal(err)
	}
	synctest.Wait()
}

func (c *club) restartAfter(downtime time.Duration) {
	c.t.Helper()
	if err := c.Close(); err != nil {
		c.t.Fatal(err)
	}
	time.Sleep(downtime)
	c.open(c.config)
}

// pass lets the bubble's time go by, and everything that it sets off happen.
func (c *club) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// loaded counts what is in memory.
func (c *club) loaded() int {
	c.t.Helper()
	census, err := c.Census()
	if err != nil {
		c.t.Fatal(err)
	}
	return census.Loaded
}

// read looks at what has been committed.
func (c *club) read(look func(*store.Store)) {
	c.t.Helper()
	if err := c.source.Read(func(s *store.Store) error { look(s); return nil }); err != nil {
		c.t.Fatal(err)
	}
}

// sql runs a statement behind the lobby's back.
func (c *club) sql(statement string) {
	c.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(c.config.Dir, store.File)+"?_pragma=busy_timeout(5000)")
	if err == nil {
		_, err = db.Exec(statement)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		c.t.Fatal(err)
	}
}

// client is a session that fails the test when it is not treated as expected.
type client struct {
	*Session
	t *testing.T
}

var home = netip.MustParseAddr("192.0.2.1")

func (c *club) visit(v Visitor) client {
	c.t.Helper()
	if !v.Address.IsValid() {
		v.Address = home
	}
	s, err := c.Connect(v)
	if err != nil {
		c.t.Fatal(err)
	}
	return client{s, c.t}
}

func keyOf(name string) string { return "SHA256:" + name }

func (c *club) member(name string) client {
	c.t.Helper()
	return c.visit(Visitor{Key: keyOf(name), User: name, Via: ViaText})
}

func (c *club) guest(name string) client {
	c.t.Helper()
	return c.visit(Visitor{User: name, Via: ViaText})
}

func (c *club) members(names string) (all []client) {
	c.t.Helper()
	for name := range strings.FieldsSeq(names) {
		all = append(all, c.member(name))
	}
	return all
}

func (p client) must(words ...string) protocol.Reply {
	p.t.Helper()
	reply, err := p.Do(strings.Join(words, " "))
	if err != nil {
		p.t.Fatalf("%s: %s: %v", p.Status().Name, words, err)
	}
	return reply
}

func codeOf(err error) string {
	if refused, ok := errors.AsType[*engine.Refusal](err); ok {
		return refused.Code
	}
	return ""
}

func detailOf(err error) string {
	if refused, ok := errors.AsType[*engine.Refusal](err); ok {
		return refused.Detail
	}
	return "not a refusal"
}

func (p client) refused(code string, words ...string) {
	p.t.Helper()
	if _, err := p.Do(strings.Join(words, " ")); codeOf(err) != code {
		p.t.Fatalf("%s: %.60s: got %v, want %s", p.Status().Name, words, err, code)
	}
}

func (p client) table() *protocol.Table {
	p.t.Helper()
	t := p.Status().Table
	if t == nil {
		p.t.Fatalf("%s is at no table", p.Status().Name)
	}
	return t
}

func (p client) view() *engine.View {
	p.t.Helper()
	v := p.table().View
	if v == nil {
		p.t.Fatalf("%s's match has not started", p.Status().Name)
	}
	return v
}

// heard empties the mailbox, and returns its chat, emotes and notices' codes.
func (p client) heard() string {
	var all []string
	for _, n := range p.News() {
		switch {
		case n.Line != nil:
			all = append(all, n.Line.Text)
		case n.Emote != nil:
			all = append(all, n.Emote.Kind)
		case n.Notice != nil:
			all = append(all, n.Notice.Code)
		}
	}
	return strings.Join(all, " ")
}

// sitDown opens a table with "new", fills it, and returns its code.
func sitDown(options string, players ...client) string {
	players[0].t.Helper()
	code := players[0].must("new", options).Code
	for _, p := range players[1:] {
		p.must("join", code)
	}
	return code
}

// begin plays up to red's first move.
func begin(players ...client) {
	players[0].t.Helper()
	for _, p := range players {
		p.must("setup RPSRDCPS")
	}
	for _, p := range players {
		switch t := p.table(); {
		case t.Clock.Daily():
			return // the server has thrown
		case t.You == engine.Red:
			p.must("throw rock")
		default:
			p.must("throw scissors")
		}
	}
}

// win plays a started match until everybody but the winner's side has moved once, and resigned.
func win(winner client, players ...client) {
	winner.t.Helper()
	begin(players...)
	for range players {
		mover := players[slices.IndexFunc(players, func(p client) bool { return len(p.view().Legal) > 0 })]
		mover.must(mover.view().Legal[0].String())
	}
	for _, p := range players {
		if v := winner.view(); !v.Mode.Side(v.You).Has(p.view().You) {
			p.must("resign")
		}
	}
}

func lastResignation(v *engine.View) engine.Event {
	for _, e := range slices.Backward(v.Events) {
		if e.Kind == engine.EventResign {
			return e
		}
	}
	return engine.Event{Seat: engine.NoSeat}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
