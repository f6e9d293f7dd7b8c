package tournament

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// actionRows has on top what the viewer most likely came for, or else something harmless.
func (s *screen) actionRows() (rows []widget.Entry) {
	l, p, you := s.Lang, s.page, s.page.You
	add := func(wanted bool, e widget.Entry) {
		if wanted {
			rows = append(rows, e)
		}
	}
	enter := widget.Entry{Label: l.T("tournament.enter"), Loud: true, Do: s.Act("enter " + p.Code)}
	if p.Mode == engine.Pairs && s.Status.Partner != "" {
		enter.Label = l.T("tournament.enter_pair")
	}
	waiting, mayEnter := p.State == "waiting", s.takesEntries()
	if you != nil && you.Playing != nil && you.Playing.Code != "" {
		rows = append(rows, widget.Entry{Label: l.T("tournament.to_match"), Loud: true, Do: s.Act("join " + you.Playing.Code)})
	}
	add(s.offersRerun(), s.rerunRow())
	add(you == nil && mayEnter, enter)
	add(you != nil && you.Paused && s.unfinished(), widget.Entry{Label: l.T("tournament.come_back"), Loud: true, Do: enter.Do})
	add(mayEnter, widget.Entry{ID: inviteAction, Label: l.T("tournament.invite"), Do: s.about})
	add(!mayEnter, widget.Entry{Label: l.T("tournament.details"), Do: s.about})
	add(waiting && p.MayManage, widget.Entry{Label: l.T("tournament.begin"), Loud: p.Starts.IsZero() && p.Entrants > 1, Do: s.Act("begin " + p.Code)})
	if s.mayFindPartner() {
		row := widget.Entry{Label: l.T("tournament.find_partner"), About: l.T("tournament.find_partner.about"), Do: s.choosePartner}
		if s.Status.Partner != "" {
			row = enter
		}
		rows = append(rows, row)
	}
	if you != nil && !you.Paused && s.unfinished() {
		row := widget.Entry{Label: l.T("tournament.pause"), About: l.T("tournament.pause.about"), Do: s.Act("withdraw " + p.Code)}
		if waiting {
			row.Label, row.About = l.T("tournament.withdraw"), ""
		}
		rows = append(rows, row)
	}
	add(p.MayManage && s.unfinished(), widget.Entry{Label: l.T("tournament.manage"), Do: s.manage})
	add(!s.unfinished(), widget.Entry{Label: l.T("tournament.to_menu"), Do: s.leave})
	add(p.MayManage && !s.unfinished() && p.Title != "", widget.Entry{Label: l.T("tournament.remove_title"), Do: s.removeTitle})
	return rows
}

func (s *screen) offersRerun() bool {
	you := s.page.You
	return (s.page.MayRerun || s.Status.Rerun != "") && (you == nil || you.Playing == nil)
}

// rerunRow is the same command for all, so that two who choose it at once meet in one tournament.
func (s *screen) rerunRow() widget.Entry {
	l := s.Lang
	row := widget.Entry{ID: "rerun", Label: l.T("tournament.rerun"), About: l.T("tournament.rerun.about"), Do: s.Act("organise again " + s.page.Code)}
	if s.Status.Rerun != "" {
		row.Label, row.About, row.Loud = l.T("tournament.to_rerun"), "", true
	}
	return row
}

func (s *screen) takesEntries() bool {
	return s.page.State == "waiting" || s.page.State == "running" && s.page.Rounds == 0
}

// mayFindPartner reports whether the viewer is alone, and could still enter as one of a pair.
func (s *screen) mayFindPartner() bool {
	you := s.page.You
	alone := you == nil && s.Status.Partner == "" || you != nil && len(you.Names) == 1 && len(you.Results) == 0 && you.Playing == nil
	return alone && s.takesEntries() && s.page.Mode == engine.Pairs
}

func (s *screen) rules() string {
	rules := s.Lang.T("tournament.rules_" + s.page.Format)
	if s.page.Mode == engine.Pairs {
		rules += " " + s.Lang.T("tournament.pairs_"+s.page.Format)
	}
	return rules
}

// about opens the invitation, and the rules in brief.
func (s *screen) about() {
	s.Open(func() widget.Content {
		l, p := s.Lang, s.page
		text := l.Tournament(p.Tournament) + ", " + l.Extent(p.Tournament) + ". " + s.rules()
		command, label := "watch ", l.T("tournament.line_watch")
		if s.takesEntries() {
			command, label = "join ", l.T("tournament.line_join")
		}
		line := s.Server.Command(command + p.Code)
		return widget.Content{Title: p.Code + " · " + l.TournamentName(p.Tournament), Text: text + "\n\n" + label, Line: line, Entries: []widget.Entry{
			{Label: l.T("tournament.copy"), Do: func() { s.Copy(line) }}, {Label: l.T("form.back"), Do: s.Pop},
		}}
	})
}

func (s *screen) choosePartner() {
	s.AskFor("pair", s.Lang.T("tournament.find_partner"), s.Lang.T("tournament.partner_name"), widget.LongestName)
}

// manage has what only the organiser may do.
func (s *screen) manage() {
	level := bot.Normal
	s.Open(func() widget.Content {
		l, p := s.Lang, s.page
		rows := []widget.Entry{s.Row("tournament.set_title", func() { s.Pop(); s.changeTitle() })}
		if rows[0].Value = p.Title; p.State == "waiting" {
			rows = append(rows, s.Row("tournament.move", func() { s.Pop(); s.moveStart() }))
		}
		if !p.Rated && (p.State == "waiting" || p.Rounds == 0) {
			add := widget.Choice(l.T("tournament.add_computer"), "", &level, []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}, l.Level)
			add.Do = func() { s.Finish("addbot " + p.Code + " " + level.String()) }
			rows = append(rows, add)
		}
		warning := l.T("tournament.cancel.sure")
		if p.Repeat != "" && p.State == "waiting" {
			warning = l.T("tournament.cancel.series")
		}
		return widget.Content{Title: l.T("tournament.manage"), Text: l.T("tournament.manage.about"), Entries: append(rows, widget.Entry{
			Label: l.T("tournament.cancel"), Do: func() { s.Confirm(l.T("tournament.cancel"), warning, func() { s.Finish("cancel " + p.Code) }) },
		})}
	})
}

// entrant opens somebody's matches, the latest first.
func (s *screen) entrant(names []string) {
	s.Open(func() widget.Content {
		l, p := s.Lang, s.page
		c := widget.Content{Title: l.Side(names), Wide: true}
		i := slices.IndexFunc(p.Placings, func(other protocol.Placing) bool { return slices.Equal(other.Names, names) })
		if i < 0 {
			c.Text = l.T("tournament.gone")
			return c
		}
		placing := p.Placings[i]
		if c.Text = l.T("tournament.placing", "Rank", strconv.Itoa(placing.Rank), "Points", l.Points(placing.Points)); placing.Playing != nil {
			c.Entries = append(c.Entries, s.matchEntry(placing.Playing))
		}
		for _, result := range slices.Backward(placing.Results) {
			if result.Match != nil {
				row := s.matchEntry(result.Match)
				row.Value = l.T("tournament.result_"+result.Kind) + ", " + l.Points(result.Points)
				c.Entries = append(c.Entries, row)
			}
		}
		c.Entries = append(c.Entries, s.peopleRows(names)...)
		return c
	})
}

func (s *screen) peopleRows(names []string) (rows []widget.Entry) {
	l := s.Lang
	for _, name := range names {
		if name != s.Status.Name && l.Player(name) == name && !strings.Contains(name, "#") { // no deleted account or computer player
			rows = append(rows, widget.Entry{Label: l.T("tournament.person", "Name", name), Do: func() { s.ShowPerson(name) }})
		}
	}
	if s.page.MayManage && s.unfinished() && !slices.Contains(names, s.Status.Name) {
		label := l.T("tournament.expel")
		rows = append(rows, widget.Entry{Label: label, Do: func() {
			s.Confirm(label, l.T("tournament.expel.sure", "Names", l.Side(names)), func() { s.Finish("expel " + s.page.Code + " " + names[0]) })
		}})
	}
	return rows
}
