// Package tournament has the screens of tournaments: the list, the form that organises one, and its page.
package tournament

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/standings"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// The parts of a tournament's page that keys can go to, in the order of Tab.
const (
	onActions = iota
	onStandings
	onMatches
)

// Where the click indexes of its lists start.
const (
	firstMatchRow   = 100
	firstPlacingRow = 10_000
)

const (
	inviteAction = "invitation"
	rerunKey     = "r"
)

var shownOnThePage = []string{"tournament_started", "tournament_over", "tournament_cancelled"}

// screen is the page of the tournament that the session follows.
type screen struct {
	widget.Base
	page     *protocol.TournamentPage
	focus    int
	actions  widget.Entries
	placings ui.List
	matches  widget.Entries
	shown    []*protocol.TournamentMatch // one for each of those rows
	chat     widget.ChatPane
	talking  bool
	partner  string
}

// Page returns the page of the tournament in the session's status.
func Page(app *ui.App) term.Model {
	r := widget.Base{App: app}
	s := &screen{Base: r, chat: widget.ChatPane{Base: r}}
	s.matches.First, s.placings.First = firstMatchRow, firstPlacingRow
	return s
}

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		s.press(msg)
	case term.Wake:
		s.refresh()
	case protocol.News:
		s.ClearChallengeNotice(msg)
		if n := msg.Notice; n != nil && n.Subject == s.Status.Tournament && slices.Contains(shownOnThePage, n.Code) {
			s.ClearNotice()
		}
	}
	return nil
}

func (s *screen) refresh() {
	before, page := s.page, s.Session.TournamentPage()
	if page == nil { // the session has just left it
		return
	}
	s.page = page
	formed := before != nil && s.Status.Partner != "" && s.Status.Partner != s.partner
	if s.partner = s.Status.Partner; formed && page.You != nil && s.mayFindPartner() { // that is what they paired for
		s.Do("enter " + page.Code)
	}
	s.chat.Refresh()
	s.actions.Set(s.actionRows())
	s.matches.Set(s.matchRows())
	switch {
	case s.focus == onStandings && before != nil && s.placings.Index < len(before.Placings): // the cursor stays on its entrant
		names := before.Placings[s.placings.Index].Names
		s.placings.Index = max(slices.IndexFunc(page.Placings, func(p protocol.Placing) bool { return slices.Equal(p.Names, names) }), 0)
	case page.You != nil:
		for i := range page.Placings {
			if &page.Placings[i] == page.You {
				s.placings.Index = i
			}
		}
	}
	// Enter must not undo what it has just done, nor pause somebody who is back from a match.
	arrived := before == nil || before.State != page.State || (before.You == nil) != (page.You == nil) ||
		page.You != nil && (before.You.Paused != page.You.Paused || len(before.You.Names) != len(page.You.Names))
	if arrived {
		s.focus, s.actions.Index = onActions, 0
	}
	if arrived && page.State != "waiting" && !s.actions.Current().Loud || s.focus == onMatches && len(s.matches.Rows) == 0 {
		s.focus = onStandings
	}
}

func (s *screen) Typing() *ui.Field { return s.chat.Typing(s.talking) }

func (s *screen) Asking() string {
	if s.focus == onActions {
		return s.actions.Asking()
	}
	return ""
}

func (s *screen) press(k term.Key) {
	if s.talking {
		if s.talking = k.Name != term.Esc && k.Name != term.Tab; s.talking {
			s.chat.Press(k)
		}
		return
	}
	number, _ := strconv.Atoi(k.Name)
	switch {
	case k.Name == term.Esc:
		s.leave()
	case k.Name == ui.TalkKey:
		s.talking = true
	case k.Name == widget.CopyKey && s.unfinished():
		s.Copy(s.invitationLine())
	case k.Name == rerunKey && s.offersRerun():
		s.rerunRow().Do()
	case number > 0 && number <= len(s.matches.Rows):
		s.matches.Rows[number-1].Do()
	case k.Name == term.Tab || k.Name == term.Right:
		s.moveFocus(1)
	case k.Name == term.BackTab || k.Name == term.Left:
		s.moveFocus(-1)
	default:
		if k, pressed := s.Common(k); pressed {
			s.listKey(k)
		}
	}
}

func (s *screen) moveFocus(step int) {
	parts := []int{onActions, onStandings}
	if len(s.matches.Rows) > 0 {
		parts = append(parts, onMatches)
	}
	s.focus = widget.Turned(parts, s.focus, step)
}

func (s *screen) listKey(k term.Key) {
	switch {
	case k.Name != term.Click:
	case k.Index >= firstPlacingRow:
		s.focus = onStandings
	case k.Index >= firstMatchRow:
		s.focus = onMatches
	default:
		s.focus = onActions
	}
	switch s.focus {
	case onActions:
		s.actions.Press(k)
	case onMatches:
		s.matches.Press(k)
	default:
		if s.placings.Key(k, len(s.page.Placings)) {
			s.entrant(s.page.Placings[s.placings.Index].Names)
		}
	}
}

func (s *screen) leave() {
	stillIn := s.unfinished() && s.page.You != nil && !s.page.You.Paused && !s.page.Clock.Daily()
	if _, ok := s.Do("leave"); ok && stillIn {
		s.Say(s.Lang.T("tournament.still_in"))
	}
}

func (s *screen) unfinished() bool { return !s.page.Ended() }

func (s *screen) invitationLine() string { return s.Server.Command("join " + s.page.Code) }

// matchRows are those under way, and when there are none the latest to have ended.
func (s *screen) matchRows() (rows []widget.Entry) {
	const latest = 30
	matches := standings.Underway(s.page)
	if len(matches) == 0 {
		for i := len(s.page.Matches) - 1; i >= 0 && len(matches) < latest; i-- {
			if m := &s.page.Matches[i]; !m.Bye {
				matches = append(matches, m)
			}
		}
	}
	s.shown = matches
	for _, m := range matches {
		rows = append(rows, s.matchEntry(m))
	}
	return rows
}

// matchEntry watches a match, or goes to the viewer's own.
func (s *screen) matchEntry(m *protocol.TournamentMatch) widget.Entry {
	sides, result := s.Lang.Pairing(m)
	row := widget.Entry{ID: m.Code + sides + strconv.Itoa(m.Round), Label: sides, Value: result, About: sides + " · " + result, Do: s.Act("watch " + m.Code)}
	switch you := s.page.You; {
	case m.Code == "":
		row.Do = func() { s.Say(row.About) }
	case you != nil && you.Playing != nil && you.Playing.Code == m.Code:
		row.Do = s.Act("join " + m.Code)
	}
	return row
}
