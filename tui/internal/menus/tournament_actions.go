package menus

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
)

// actionRows has on top what the viewer most likely came for, or else something harmless.
func (s *tournamentScreen) actionRows() (rows []entry) {
	l, p, you := s.Lang, s.page, s.page.You
	add := func(wanted bool, e entry) {
		if wanted {
			rows = append(rows, e)
		}
	}
	enter := entry{label: l.T("tournament.enter"), loud: true, do: s.Act("enter " + p.Code)}
	if p.Mode == engine.Pairs && s.Status.Partner != "" {
		enter.label = l.T("tournament.enter_pair")
	}
	waiting, mayEnter := p.State == "waiting", s.takesEntries()
	if you != nil && you.Playing != nil && you.Playing.Code != "" {
		rows = append(rows, entry{label: l.T("tournament.to_match"), loud: true, do: s.Act("join " + you.Playing.Code)})
	}
	add(you == nil && mayEnter, enter)
	add(you != nil && you.Paused && s.open(), entry{label: l.T("tournament.come_back"), loud: true, do: enter.do})
	add(mayEnter, entry{id: inviteAction, label: l.T("tournament.invite"), do: s.about})
	add(!mayEnter, entry{label: l.T("tournament.details"), do: s.about})
	add(waiting && p.Runs, entry{label: l.T("tournament.begin"), loud: p.Starts.IsZero() && p.Entrants > 1, do: s.Act("begin " + p.Code)})
	if s.mayFindPartner() {
		row := entry{label: l.T("tournament.find_partner"), about: l.T("tournament.find_partner.about"), do: s.choosePartner}
		if s.Status.Partner != "" {
			row = enter
		}
		rows = append(rows, row)
	}
	if you != nil && !you.Paused && s.open() {
		row := entry{label: l.T("tournament.pause"), about: l.T("tournament.pause.about"), do: s.Act("withdraw " + p.Code)}
		if waiting {
			row.label, row.about = l.T("tournament.withdraw"), ""
		}
		rows = append(rows, row)
	}
	add(p.Runs && s.open(), entry{label: l.T("tournament.manage"), do: s.manage})
	add(!s.open(), entry{label: l.T("tournament.to_menu"), do: s.leave})
	return rows
}

func (s *tournamentScreen) takesEntries() bool {
	return s.page.State == "waiting" || s.page.State == "running" && s.page.Rounds == 0
}

// mayFindPartner reports whether the viewer is alone, and could still enter as one of a pair.
func (s *tournamentScreen) mayFindPartner() bool {
	you := s.page.You
	alone := you == nil && s.Status.Partner == "" || you != nil && len(you.Names) == 1 && len(you.Results) == 0 && you.Playing == nil
	return alone && s.takesEntries() && s.page.Mode == engine.Pairs
}

func (s *tournamentScreen) rules() string {
	rules := s.Lang.T("tournament.rules_" + s.page.Format)
	if s.page.Mode == engine.Pairs {
		rules += " " + s.Lang.T("tournament.pairs_"+s.page.Format)
	}
	return rules
}

// about opens the invitation, and the rules in brief.
func (s *tournamentScreen) about() {
	s.base.open(func() content {
		l, p := s.Lang, s.page
		text := l.Tournament(p.Tournament) + ", " + l.Extent(p.Tournament) + ". " + s.rules()
		command, label := "watch ", l.T("tournament.line_watch")
		if s.takesEntries() {
			command, label = "join ", l.T("tournament.line_join")
		}
		line := s.Server.Command(command + p.Code)
		return content{title: l.Format(p.Tournament) + " " + p.Code, text: text + "\n\n" + label, line: line, entries: []entry{
			{label: l.T("tournament.copy"), do: func() { s.copy(line) }}, {label: l.T("form.back"), do: s.Pop},
		}}
	})
}

func (s *tournamentScreen) choosePartner() {
	s.askFor("pair", s.Lang.T("tournament.find_partner"), s.Lang.T("tournament.partner_name"), longestName)
}

// manage has what only the organiser may do.
func (s *tournamentScreen) manage() {
	level := bot.Normal
	s.base.open(func() content {
		l, p := s.Lang, s.page
		var rows []entry
		if !p.Rated && (p.State == "waiting" || p.Rounds == 0) {
			add := choice(l.T("tournament.add_computer"), "", &level, []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}, l.Level)
			add.do = func() { s.finish("addbot " + p.Code + " " + level.String()) }
			rows = append(rows, add)
		}
		warning := l.T("tournament.cancel.sure")
		if p.Repeat != "" && p.State == "waiting" {
			warning = l.T("tournament.cancel.series")
		}
		return content{title: l.T("tournament.manage"), text: l.T("tournament.manage.about"), entries: append(rows, entry{
			label: l.T("tournament.cancel"), do: func() { s.confirm(l.T("tournament.cancel"), warning, func() { s.finish("cancel " + p.Code) }) },
		})}
	})
}

// entrant opens somebody's matches, the latest first.
func (s *tournamentScreen) entrant(names []string) {
	s.base.open(func() content {
		l, p := s.Lang, s.page
		c := content{title: l.Side(names), wide: true}
		i := slices.IndexFunc(p.Placings, func(other lobby.Placing) bool { return slices.Equal(other.Names, names) })
		if i < 0 {
			c.text = l.T("tournament.gone")
			return c
		}
		placing := p.Placings[i]
		if c.text = l.T("tournament.placing", "Rank", strconv.Itoa(placing.Rank), "Points", l.Points(placing.Points)); placing.Playing != nil {
			c.entries = append(c.entries, s.matchEntry(placing.Playing))
		}
		for _, result := range slices.Backward(placing.Results) {
			if result.Match != nil {
				row := s.matchEntry(result.Match)
				row.value = l.T("tournament.result_"+result.Kind) + ", " + l.Points(result.Points)
				c.entries = append(c.entries, row)
			}
		}
		c.entries = append(c.entries, s.peopleRows(names)...)
		return c
	})
}

func (s *tournamentScreen) peopleRows(names []string) (rows []entry) {
	l := s.Lang
	for _, name := range names {
		if name != s.Status.Name && l.Player(name) == name && !strings.Contains(name, "#") { // no deleted account or computer player
			rows = append(rows, entry{label: l.T("tournament.person", "Name", name), do: func() { s.person(name) }})
		}
	}
	if s.page.Runs && s.open() && !slices.Contains(names, s.Status.Name) {
		label := l.T("tournament.expel")
		rows = append(rows, entry{label: label, do: func() {
			s.confirm(label, l.T("tournament.expel.sure", "Names", l.Side(names)), func() { s.finish("expel " + s.page.Code + " " + names[0]) })
		}})
	}
	return rows
}
