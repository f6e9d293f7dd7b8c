package menus

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/screen/learn"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// The keys of the home screen.
const (
	languageKey = "l"
	nameKey     = "n"
	puzzleKey   = "p"
	seenKey     = "x"
)

// The titles of its boxes.
const (
	waitingBox = "home.waiting"
	openBox    = "home.open"
	todayBox   = "home.today"
	latestBox  = "home.latest"
)

const homeRows = 10 // of each list that everybody shares; the lobby has the rest

// home is the first screen: a menu, and beside it what matters now.
type home struct {
	base
	boxes boxes // the menu is the first
	room  *protocol.Room

	own     cached[pending]
	others  cached[protocol.Seeks]
	friends cached[protocol.Friends]
	profile cached[protocol.Profile]
	puzzle  cached[protocol.PuzzleStanding]

	greets bool       // a newcomer, for whom nothing waited when it opened
	unread int        // lines of the lobby's chat
	seek   term.Model // while it is open
}

// Home returns the first screen.
func Home(app *ui.App) term.Model { return &home{base: newBase(app)} }

func (h *home) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		h.key(msg)
	case protocol.News:
		h.hear(msg)
	case term.Wake:
		if h.Top() == h {
			h.refresh()
		}
		h.followSeek()
	}
	return nil
}

func (h *home) Asking() string { return h.boxes.list().Asking() }

func (h *home) refresh() {
	opening, own := h.room == nil, h.own.get(h.base, h.pending)
	h.room = h.Session.Room()
	waiting := boxOf(waitingBox, h.waitingRows(own))
	waiting.urgent = true
	h.boxes.set(
		boxOf("", h.menuRows(own)), waiting,
		boxOf(openBox, h.openRows(own.matches)),
		boxOf(todayBox, h.todayRows()),
		boxOf(latestBox, slices.Concat(h.runningRows(first(h.room.Running, homeRows/2)), h.resultRows(homeRows))))
	if !h.Status.Newcomer {
		h.profile.get(h.base, func() (protocol.Profile, error) { return h.Session.Profile(h.Status.Name) })
	}
	if opening {
		h.boxes.focus = max(h.boxes.find(waitingBox), 0)
		h.greets = h.Status.Newcomer && len(waiting.Rows) == 0
	}
}

func (h *home) key(k term.Key) {
	switch turns := h.boxes.list().Current().Turn != nil; {
	case k.Name == "q":
		h.Screen.Quit()
	case k.Name == term.Esc && h.boxes.focus > 0, k.Name == term.Left && !turns:
		h.boxes.enter(0)
	case k.Name == term.Right && !turns:
		h.boxes.enter(max(h.boxes.focus, 1))
	case k.Name == term.Esc:
		h.Confirm(h.Lang.T("menu.quit"), h.Lang.T("menu.quit.about"), h.Screen.Quit)
	case k.Name == languageKey:
		h.Do("set language " + h.Lang.Next().Code)
	case k.Name == nameKey:
		h.rename()
	case k.Name == puzzleKey:
		h.solve()
	case k.Name == seenKey && h.own.value.hasNews():
		h.Do("inbox clear")
	default:
		if _, left := h.Common(k); left {
			h.boxes.key(k)
		}
	}
}

// rings has the notices for which somebody may have left this screen open in another window.
var rings = []string{"challenged", "daily_challenge", "your_turn", "friend_online"}

func (h *home) hear(news protocol.News) {
	h.ClearChallengeNotice(news)
	switch _, reading := h.Top().(*lobbyScreen); {
	case news.Line != nil && !reading:
		h.unread++
	case news.Notice == nil:
	case slices.Contains(rings, news.Notice.Code):
		h.Bell()
	case news.Notice.Code == "paired" && h.Top() == h: // leads on to playing together
		h.pair()
	}
}

// followSeek shows the wait for as long as it lasts. A partner can start and stop it too.
func (h *home) followSeek() {
	switch waiting := h.Status.Seek != nil; {
	case waiting && h.seek == nil:
		h.seek = &seeking{base: h.base}
		h.Push(h.seek)
	case !waiting && h.seek != nil:
		h.Reset(h.seek)
		h.Pop()
		h.seek = nil
	}
}

// menuGroups is how many entries each group of the menu has: playing, people, and the rest.
var menuGroups = []int{3, 2, 2}

func (h *home) menuRows(own pending) []widget.Entry {
	l, s := h.Lang, h.Status
	play := h.Row("menu.play", h.playComputer)
	play.Value, play.Turn = l.Level(h.level()), h.turnLevel
	matches := h.Row("menu.matches", h.matches)
	matches.Value = count(own.matches.StillIn())
	hall := h.Row("menu.lobby", func() { h.unread = 0; h.Push(newLobbyScreen(h.base)) })
	if h.unread > 0 {
		hall.Value, hall.Loud = l.N("menu.unread", h.unread), true
	}
	lessons := h.Row("menu.learn", func() { h.Push(learn.Lessons(h.App)) })
	if s.Newcomer && s.Settings["tutorial"] == "" {
		lessons.Value, lessons.Loud, lessons.Do = l.T("menu.new_here"), true, func() { h.Push(learn.Tutorial(h.App)) }
	}
	return []widget.Entry{
		play, h.Row("menu.new", h.newMatch), matches,
		hall, h.Row("menu.people", h.people),
		lessons, h.Row("menu.settings", h.settings),
	}
}

// openRows are the matches that anybody can take, the player's own among them.
func (h *home) openRows(own protocol.Matches) []widget.Entry {
	rows := slices.Concat(h.seekRows(first(h.seeks(&h.others), homeRows)), h.tableRows(first(h.room.Open, homeRows)))
	for _, m := range own {
		if m.Seek && !wantsPlayer(m) {
			row := h.matchRow(m)
			row.Tag, row.Label = "", h.Lang.T("home.own_seek")
			rows = append(rows, row)
		}
	}
	leave := h.Row("menu.daily", h.openChallenge)
	leave.Label, leave.Quiet = "+ "+h.Lang.T("home.leave_one"), len(rows) > 0
	return append(rows, leave)
}
