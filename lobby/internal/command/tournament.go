package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const standingsPerPage = 1000 // entrants, and as many matches

var tournamentCommands = []command{
	{"organise arena|swiss duel|pairs [clock=3+2] [in=10m] [at=19:00] [for=30m] [rounds=5] [pause=15s] [bots=LEVEL] " +
		"[repeat=daily|weekly] [rated] [listed] [lang=en]", step(organise)},
	{"organize FORMAT MODE [TEXT]", step(organise)},
	{"enter CODE", step(enter)},
	{"withdraw [CODE]", plainStep(withdraw)},
	{"begin CODE", plainStep(beginTournament)},
	{"title CODE [TEXT]", plainStep(setTitle)},
	{"reschedule CODE in=2h|at=19:00", plainStep(reschedule)},
	{"addbot CODE [LEVEL]", plainStep(addComputerEntrant)},
	{"expel CODE NAME", plainStep(expel)},
	{"tournaments [page=2]", lookUp(listTournaments)},
	{"standings [CODE] [page=2]", lookUp(showStandings)},
}

func organise(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	if strings.EqualFold(args[0], "again") && len(args) == 2 {
		return organiseAgain(w, s, args[1])
	}
	options, err := tournament.Parse(strings.Fields(strings.Join(args, " ")), w.Now.In(w.TimeZone))
	if err != nil {
		return protocol.Reply{}, err
	}
	t, err := openTournament(w, s, options)
	if err != nil {
		return protocol.Reply{}, err
	}
	s.Follow(t)
	return protocol.Reply{Code: t.Code}, nil
}

// openTournament creates a tournament, if the session may organise it.
func openTournament(w *world.World, s *world.Session, options tournament.Options) (*world.Tournament, error) {
	var err error
	p := s.Player
	switch {
	case p.ID.Guest():
		err = refuse.Guest
	case s.IsAdmin():
	case options.Repeat.Days != 0:
		err = s.CheckAdmin()
	case w.MaxTournaments > 0 && len(w.Store.OpenTournamentsBy(p.ID)) >= w.MaxTournaments:
		err = refuse.TooManyTournaments.About(strconv.Itoa(w.MaxTournaments))
	}
	if err = cmp.Or(err, s.TakeTournamentAllowance()); err != nil {
		return nil, err
	}
	return w.CreateTournament(tournament.Header{Options: options, Organiser: tournament.Player{ID: p.ID}, State: tournament.Waiting, Created: w.Now})
}

// enter enters the player, and in pairs their partner, who for live play has to be online.
func enter(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	p := s.Player
	t, err := world.FindByCode(s, args[0], w.OpenTournament)
	if err != nil {
		return protocol.Reply{}, err
	}
	party := []*world.Player{p}
	if partner := w.Player(p.Partner); t.Mode == engine.Pairs && partner != nil && (partner.Online() || partner.ID.HasAccount() && t.Clock.Daily()) {
		party = append(party, partner)
	}
	var entry []tournament.Player
	for _, member := range party {
		if member.IsBanned() { // a banned admin can still connect
			return protocol.Reply{}, refuse.Barred.About(member.Name)
		}
		if member.ID.Guest() {
			if t.Clock.Daily() {
				return protocol.Reply{}, refuse.Guest
			}
			w.Store.SaveGuest(&member.Account)
		}
		entry = append(entry, tournament.Player{ID: member.ID, Name: member.Name, Token: member.TokenHash, Rating: member.PairingPoints(t.Mode)})
	}
	c, refusal := t.Enter(entry, w.Uptime)
	if len(c.Entrants) > 0 && len(c.Entrants[0].Players) > 1 { // a partner is told
		refusal = p.CheckNotSilenced()
	}
	if err := t.SaveUnlessRefused(c, refusal); err != nil {
		return protocol.Reply{}, err
	}
	if err := checkNewEntries(w, s, t, c); err != nil {
		return protocol.Reply{}, err
	}
	s.Follow(t)
	p.ClearItemsAbout(t.Code)
	if own := p.Table(); own != nil && own.TournamentCode() == t.Code && own.Running() && s.Table != own {
		s.GoTo(own, true) // so that the tournament's invitation also leads back to a running match
	}
	for _, e := range c.Entrants {
		tellPartner(w, t, e, p)
	}
	return protocol.Reply{Code: t.Code, Token: p.Token}, nil
}

// tellPartner leads the other one of a pair to the tournament that a player has entered for both.
func tellPartner(w *world.World, t *world.Tournament, e tournament.Entrant, by *world.Player) {
	for _, entered := range e.Players {
		p := w.Player(entered.ID)
		if p == nil || p == by {
			continue
		}
		if s := p.Session(); s != nil && (s.Tournament == nil || !s.Tournament.State.Open()) && s.Table == nil {
			s.Follow(t)
		}
		t.Tell(p.ID, notice.Entered.By(by.Name), by.ID)
	}
}

// watchTournament takes the session to a tournament's page.
func watchTournament(w *world.World, s *world.Session, word string) (protocol.Reply, error) {
	t, err := world.FindByCode(s, word, w.Tournament)
	if err = cmp.Or(err, s.CheckMayWatch()); err != nil {
		return protocol.Reply{}, err
	}
	s.Follow(t)
	if s.InLiveChair() {
		s.Player.FreeLiveSeat()
	}
	s.LeaveTable()
	s.Player.ClearItemsAbout(t.Code)
	return protocol.Reply{Code: t.Code}, nil
}

// withdraw takes the player out of a tournament. Without a code it means the one that the session
// follows, or else the player's soonest.
func withdraw(w *world.World, s *world.Session, args []string) error {
	p, word := s.Player, optional(args, 0)
	if word == "" {
		switch entered := w.Store.OpenEntries(p.ID, p.TokenHash); {
		case len(entered) == 0:
			return refuse.NotEntered
		case s.Tournament != nil && slices.Contains(entered, s.Tournament.Code):
			word = s.Tournament.Code
		default:
			word = entered[0]
		}
	}
	t, err := world.FindByCode(s, word, w.OpenTournament)
	if err != nil {
		return err
	}
	e, _ := t.EntrantOf(p.ID)
	if err := t.SaveUnlessRefused(t.Withdraw(p.ID)); err != nil || len(e.Players) == 1 {
		return err
	}
	return t.CheckNoSignal(p)
}

// tournamentToRun finds an open tournament by its code. It refuses anybody but its organiser and the admins.
func tournamentToRun(w *world.World, s *world.Session, word string) (*world.Tournament, error) {
	t, err := world.FindByCode(s, word, w.OpenTournament)
	switch {
	case err != nil:
		return nil, err
	case t.Organiser.ID != s.Player.ID && !s.IsAdmin():
		return nil, refuse.NotOrganiser
	}
	return t, t.CheckNoSignal(s.Player)
}

func beginTournament(w *world.World, s *world.Session, args []string) error {
	t, err := tournamentToRun(w, s, args[0])
	if err != nil {
		return err
	}
	return t.SaveUnlessRefused(t.Begin(w.Moment, t.People))
}

func cancelTournament(w *world.World, s *world.Session, word string) error {
	t, err := tournamentToRun(w, s, word)
	if err != nil {
		return err
	}
	if err := t.SaveUnlessRefused(t.Cancel(w.Now)); err != nil {
		return err
	}
	return t.AbortComputersMatches()
}

func addComputerEntrant(w *world.World, s *world.Session, args []string) error {
	level, err := terms.ParseLevel(cmp.Or(optional(args, 1), bot.Normal.String()))
	if err != nil {
		return err
	}
	t, err := tournamentToRun(w, s, args[0])
	if err != nil {
		return err
	}
	return t.SaveUnlessRefused(t.AddComputer(level, w.Uptime))
}

func expel(w *world.World, s *world.Session, args []string) error {
	t, err := tournamentToRun(w, s, args[0])
	if err != nil {
		return err
	}
	e, found := t.EntrantNamed(args[1])
	switch {
	case !found || e.Status == tournament.Removed:
		return refuse.NoEntrant.About(args[1])
	case e.Has(s.Player.ID): // it would abort a match that they are losing
		return refuse.Yourself
	}
	return t.RemoveEntrant(e, tournament.Expulsion)
}

func listTournaments(c *Client, args []string) (protocol.Tournaments, error) {
	_, page, err := usage.CutPage("tournaments", args, 0, lookup.TournamentsPerPage)
	if err != nil {
		return protocol.Tournaments{}, err
	}
	return c.Viewer.Tournaments(page.Number - 1)
}

func showStandings(c *Client, args []string) (protocol.Standings, error) {
	args, page, err := usage.CutPage("standings", args, 1, standingsPerPage)
	word := cmp.Or(optional(args, 0), c.Status().Tournament)
	switch {
	case err != nil:
		return protocol.Standings{}, err
	case word == "":
		return protocol.Standings{}, refuse.Explained(refuse.Usage, "standings CODE [page=2]")
	}
	return c.Viewer.Standings(word, page)
}
