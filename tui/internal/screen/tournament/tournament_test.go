package tournament_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// tournamentTest is a tournament's organiser, who uses the screens, and players who only send commands.
type tournamentTest struct {
	*tuitest.Visitor
	t       *testing.T
	server  *tuitest.Server
	l       *lang.Lang
	players []*lobby.Session // the strongest first
}

func newTournamentTest(t *testing.T, s *tuitest.Server, l *lang.Lang, names string) *tournamentTest {
	e := &tournamentTest{t: t, l: l, server: s}
	e.Visitor = e.server.Visit(tuitest.Client{Name: "otter", Env: []string{"LANG=" + l.Code, "COLORTERM=truecolor"}})
	e.Do("set animations off")
	for name := range strings.FieldsSeq(names) {
		if name == "otter" {
			e.players = append(e.players, e.Session)
		} else {
			e.players = append(e.players, e.server.LogIn(name))
		}
	}
	return e
}

// finishMatches ends all but the first few running matches.
// The stronger side wins, and with draws the last match is drawn.
func (e *tournamentTest) finishMatches(keep int, draws bool) {
	e.t.Helper()
	var tables [][]*lobby.Session
	tuitest.Pass(15 * time.Second)
	for _, p := range e.players {
		if t := p.Status().Table; t != nil && t.View.Phase == engine.PhaseSetup && t.You != engine.NoSeat {
			i := slices.IndexFunc(tables, func(at []*lobby.Session) bool { return at[0].Status().Table.Code == t.Code })
			if i < 0 {
				i, tables = len(tables), append(tables, nil)
			}
			tables[i] = append(tables[i], p)
		}
	}
	for i, seated := range tables[keep:] {
		for _, p := range seated {
			tuitest.Do(e.t, p, "setup RPSRDCPS")
		}
		tuitest.Do(e.t, seated[0], "throw rock")
		for _, p := range seated[1:] {
			tuitest.Do(e.t, p, "throw scissors")
		}
		first := seated[0].Status().Table
		for _, p := range seated {
			if draws && keep+i == len(tables)-1 {
				tuitest.Do(e.t, p, "draw")
			} else if !first.Mode.Side(first.You).Has(p.Status().Table.You) {
				tuitest.Do(e.t, p, "resign")
			}
		}
	}
}

// see compares the screen at 80×24, and at any further sizes.
func (e *tournamentTest) see(name, text string, sizes ...[2]int) {
	e.t.Helper()
	tuitest.Pass(time.Second)
	e.Wait(text)
	for i, size := range append(sizes, [2]int{80, 24}) {
		suffix := ""
		if e.Resize(size[0], size[1]); i < len(sizes) {
			suffix = map[bool]string{true: "-narrow", false: "-wide"}[size[0] < 80]
		}
		e.GoldenWithoutCodes(e.l.Code + "-" + name + suffix)
	}
}

var narrow, wide = [2]int{40, 20}, [2]int{120, 36}

func TestASwissOnTheScreens(t *testing.T) {
	for _, l := range lang.All() {
		t.Run(l.Code, func(t *testing.T) { tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) { playSwiss(t, s, l) }) })
	}
}

func playSwiss(t *testing.T, s *tuitest.Server, l *lang.Lang) {
	e := newTournamentTest(t, s, l, "heron Выдра sable long-eared-hare otter wren marmot")
	e.ClickEach(l.T("menu.new"), l.T("menu.tournaments"))
	e.Press(tuitest.Enter, tuitest.Right, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Left, tuitest.Left, tuitest.Down, tuitest.Right, tuitest.Right)
	e.see("form", l.N("tournament.minutes", 5), narrow)
	e.Press(tuitest.Enter)
	e.Wait(l.T("tournament.you_entered"))
	code := e.Session.Status().Tournament
	e.Press(tuitest.Esc)
	e.Do("withdraw")
	for _, p := range e.players {
		tuitest.Do(t, p, "enter "+code)
	}
	tuitest.Do(t, e.players[0], "say Good luck, all!")
	tuitest.Pass(10 * time.Second)
	e.see("waiting", "marmot", narrow)
	e.Press(tuitest.Esc)
	tuitest.Pass(10 * time.Second)
	e.Wait(l.T("tournament.starts_in", "Time", l.Span(4*time.Minute)))
	e.ClickEach(l.T("tournament.format_swiss"), l.T("tournament.begin"))

	e.finishMatches(0, true)
	e.finishMatches(0, false)
	e.finishMatches(1, true)
	tuitest.Pass(time.Second)
	e.Wait("[" + l.T("tournament.to_page") + "]")
	e.Press(tuitest.Enter)
	e.see("swiss", l.N("tournament.matches_left", 1), narrow, wide)
	e.Press("1")
	e.WaitGone(l.T("tournament.standings"))
	e.finishMatches(0, false)
	tuitest.Pass(10 * time.Second)
	e.Press(tuitest.Enter)
	e.see("podium", "★ ★ ★", narrow, wide)
	e.Press(tuitest.Up, tuitest.Up, tuitest.Up, tuitest.Up, tuitest.Enter)
	e.see("entrant", l.T("tournament.result_win"))
	e.ClickEach(l.T("tournament.person", "Name", "heron"), l.T("profile.title"))
	e.Wait(l.N("tournament.wins", 1))
	e.Press("w", tuitest.Enter)
	for e.Session.Status().Tournament != "" {
		e.Press(tuitest.Esc)
	}

	s.LogInAndDo("wren", "organise arena pairs in=26h listed rated")
	s.LogInAndDo("sable", "organise swiss duel clock=3d listed")
	e.ClickEach(l.T("menu.new"), l.T("menu.tournaments"))
	e.see("list", l.T("tournament.won_by", "Names", "heron"), narrow)
}

func TestAnArenaOfPairsOnTheScreens(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "heron Выдра sable long-eared-hare wren marmot lynx stoat")
		for i := 0; i < len(e.players); i += 2 {
			tuitest.Do(t, e.players[i+1], "pair "+tuitest.Do(t, e.players[i], "pair").Code)
		}
		code := e.Do("organise arena pairs for=5m").Code
		for _, p := range e.players {
			tuitest.Do(t, p, "enter "+code)
		}
		e.Do("begin " + code)
		for round := range 5 {
			e.finishMatches(0, round == 1)
		}
		tuitest.Pass(15 * time.Second)
		e.see("arena", "22444•", narrow, wide)

		guest := s.Visit(tuitest.Client{Name: "guido", Guest: true, First: []string{"watch " + code}})
		guest.Press(tuitest.Enter)
		guest.Wait("Looking for an opponent")
		guest.Press("t", "Who wins?", tuitest.Enter)
		e.Wait("guido: Who wins?")
		tuitest.Pass(time.Second)
		e.ClickEach("guido")
		e.Press(tuitest.Down, tuitest.Enter, tuitest.Down, tuitest.Enter)
		guest.Wait("has removed you")
		tuitest.Pass(4 * time.Minute)
		e.see("pairs-podium", "★ ★ ★")
	})
}

func TestTwoWhoEnteredAloneAndThenPairUpAreEnteredTogether(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		code := s.LogInAndDo("otter", "organise swiss pairs")
		heron := s.Visit(tuitest.Client{Name: "heron", First: []string{"join " + code}})
		wren := s.Visit(tuitest.Client{Name: "wren", Guest: true, First: []string{"join " + code}})
		heron.Press(tuitest.Down, tuitest.Enter, "wren", tuitest.Enter)
		wren.Wait("heron asks you")
		wren.Press("i", tuitest.Enter)
		wren.Wait("Entered · 1", "Withdraw")
		if names := heron.Session.TournamentPage().You.Names; len(names) != 2 {
			t.Errorf("heron has entered as %v", names)
		}
	})
}

func TestASharedFirstPlaceOnTheScreens(t *testing.T) {
	for _, l := range lang.All() {
		for name, players := range map[string]string{"two": "heron wren otter sable", "many": "heron Выдра sable long-eared-hare otter wren marmot lynx"} {
			t.Run(l.Code+" "+name, func(t *testing.T) {
				tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
					e := newTournamentTest(t, s, l, players)
					e.Do("organise swiss duel rounds=1")
					code := e.Session.Status().Tournament
					for _, p := range e.players {
						tuitest.Do(t, p, "enter "+code)
					}
					e.Do("begin " + code)
					e.finishMatches(0, false)
					tuitest.Pass(10 * time.Second)
					e.Press(tuitest.Enter)
					e.see("shared-by-"+name, l.T("tournament.standings"), narrow)
				})
			})
		}
	}
}
