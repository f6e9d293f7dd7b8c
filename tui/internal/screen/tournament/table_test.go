package tournament_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// begin has all the players enter a tournament of otter's, and starts it.
func (e *tournamentTest) begin(options string) (code string) {
	code = e.Do("organise " + options).Code
	for _, p := range e.players {
		tuitest.Do(e.t, p, "enter "+code)
	}
	e.Do("begin " + code)
	return code
}

// look waits for some texts in a narrow window, however they are wrapped, and for their words beside the usual board.
func (e *tournamentTest) look(name string, texts ...string) {
	e.t.Helper()
	picture := func(suffix string) {
		if *tuitest.Pictures != "" {
			e.PNG(*tuitest.Pictures + "/" + e.l.Code + "-board-" + name + suffix + ".png")
		}
	}
	e.Resize(narrow[0], narrow[1])
	for _, text := range texts {
		e.Until(text, func() bool { return strings.Contains(strings.Join(strings.Fields(e.Text()), " "), text) })
	}
	picture("-narrow")
	e.Resize(80, 24)
	e.Wait(strings.Fields(strings.Join(texts, " "))...)
	picture("")
}

func TestAnArenaAtTheBoard(t *testing.T) {
	for _, mode := range []string{"duel", "pairs"} {
		for code, want := range map[string]map[string][]string{
			"en": {
				"setup": {"2 min", "0:30"}, "result": {"+2, you", "1st"}, "streak": {"+4 on a streak"}, "match": {"1 min", "1st of 4", "8 points"},
				"end": {"finished", "The arena is over. You have won it! This match no longer scores."}, "late": {"It ended too late to score. The arena is over."},
			},
			"ru": {
				"setup": {"2 мин", "0:30"}, "result": {"+2, ", "1-е место"}, "streak": {"+4 за серию побед, у вас 1-е место."}, "match": {"1 мин", "1-е из 4", "8 очков"},
				"end": {"финиш", "Эта партия в зачёт уже не идёт."}, "late": {"Партия в зачёт не вошла. Арена окончена."},
			},
		} {
			t.Run(mode+" "+code, func(t *testing.T) {
				tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
					e := newTournamentTest(t, s, lang.Find(code), "otter heron wren sable")
					look := func(name string) { t.Helper(); e.look(mode+"-"+name, want[name]...) }
					e.begin("arena " + mode + " for=150s")
					look("setup")
					e.finishMatches(0, false)
					look("result")
					e.finishMatches(0, false)
					e.finishMatches(0, false)
					look("streak")
					tuitest.Pass(15 * time.Second)
					e.Wait(map[string]string{"en": "1st of 4", "ru": "1-е из 4"}[code], "0:30")
					e.setUpAndThrow()
					tuitest.Pass(10 * time.Second)
					look("match")
					tuitest.Pass(80 * time.Second)
					look("end")
					e.Do("resign")
					if mode == "pairs" {
						tuitest.Do(t, e.partner(), "resign")
					}
					tuitest.Pass(5 * time.Second)
					look("late")
					if e.Shows("longer") || e.Shows("уже") {
						t.Error("the announcement stays beside the result")
					}
				})
			})
		}
	}
}

func TestAResultIsToldInAnArenaWithoutAPause(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "otter heron")
		e.begin("arena duel pause=0s")
		e.look("no-pause", "0:30")
		e.setUpAndThrow()
		tuitest.Do(t, e.players[1], "resign")
		e.look("no-pause", "Your formation", "+2, you are 1st.")
	})
}

func TestALongResultLeavesNoEmptyCard(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "otter heron_the_great wren_the_small sable_the_sleek")
		e.begin("arena pairs for=60s")
		e.finishMatches(0, false)
		tuitest.Pass(15 * time.Second)
		e.setUpAndThrow()
		tuitest.Pass(40 * time.Second)
		e.Do("resign")
		tuitest.Do(t, e.partner(), "resign")
		tuitest.Pass(5 * time.Second)
		emptyFrame := regexp.MustCompile(`╭─*╮ *\n.*[╯╮] *\n`)
		for height := 24; height < 30; height++ {
			e.Resize(80, height)
			if e.Wait("late"); emptyFrame.MatchString(e.Text()) {
				t.Error(e.Text())
			}
		}
	})
}

// setUpAndThrow brings every match to its first move.
func (e *tournamentTest) setUpAndThrow() {
	for _, p := range e.players {
		tuitest.Do(e.t, p, "setup RPSRDCPS")
	}
	for _, p := range e.players {
		tuitest.Do(e.t, p, map[bool]string{true: "throw rock", false: "throw scissors"}[p.Status().Table.You == engine.Red])
	}
}

func (e *tournamentTest) partner() *lobby.Session {
	own := e.Match()
	return e.players[slices.IndexFunc(e.players, func(p *lobby.Session) bool {
		return own.Mode.Side(own.You).Without(own.You).Has(p.Status().Table.You)
	})]
}

func TestASwissResultFollowsTheOtherMatchesToTheEnd(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "heron wren otter sable")
		e.begin("swiss duel rounds=2")
		fan := s.Visit(tuitest.Client{Name: "fan", First: []string{"watch " + e.Match().Code}})
		fan.Wait("ound 1 of 2", e.Match().Code)
		e.setUpAndThrow()
		tuitest.Do(t, e.players[0], "resign")
		tuitest.Pass(5 * time.Second)
		e.look("swiss-result", "ound 1 of 2", "+1, you are 1st")
		tuitest.Do(t, e.players[1], "resign")
		tuitest.Pass(time.Second)
		e.look("swiss-shared", "+1, you share 1st place.")
		e.finishMatches(0, false)
		tuitest.Pass(5 * time.Second)
		e.look("swiss-end", "finished", "The tournament is over. You have won it!")
		fan.Wait("finished", "otter.")
	})
}

func TestTheFormationOnTheBoardIsPlayedWhenTheTimeRunsOut(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "otter heron")
		e.begin("arena duel")
		e.React()
		offered := e.Match().Offered
		e.Click("shuffle")
		onBoard := e.Match().Offered
		tuitest.Pass(30 * time.Second)
		v := e.Match().View
		var played engine.Formation
		for i := range played {
			played[i] = v.Figures[int(v.You)*len(played)+i].Item
		}
		if played != onBoard || played == offered {
			t.Errorf("%v was offered, %v was on the board, and %v is played", offered, onBoard, played)
		}
	})
}

func TestThePodiumLeadsEverybodyIntoOneNewTournament(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		e := newTournamentTest(t, s, lang.English, "otter")
		guest := s.Visit(tuitest.Client{Name: "guido", Guest: true, Env: []string{"LANG=ru"}})
		e.players = append(e.players, guest.Session)
		code := e.begin("swiss duel rounds=1")
		e.finishMatches(0, false)
		e.Do("watch " + code)
		guest.Do("watch " + code)
		tuitest.Pass(time.Minute)
		if guest.Wait("★ ★ ★"); guest.Shows("ещё раз") {
			t.Error("a guest is offered to organise")
		}
		e.Wait("Run it again")
		e.Press("r")
		e.Wait("Entered · 1", "Begin now")
		tuitest.Pass(time.Minute)
		guest.Wait("Сыграть ещё раз")
		guest.GoldenWithoutCodes("ru-podium-again")
		guest.Press("r")
		e.Wait("Entered · 2", "guido")
	})
}
