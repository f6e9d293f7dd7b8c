// Package home has the first screen, and the list of the player's matches.
package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine/bot"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/learn"
	"tsuefa/tui/internal/screen/lobbyscreen"
	"tsuefa/tui/internal/screen/newmatch"
	"tsuefa/tui/internal/screen/people"
	"tsuefa/tui/internal/screen/settings"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// The keys of the home screen.
const (
	nameKey   = "n"
	puzzleKey = "p"
	seenKey   = "x"
)

// liveUpTo is the most people online for which the lobby wakes a home screen when they come and go.
const liveUpTo = 64

const beatenMark = "★"

const homeRows = 10 // of each list that everybody shares; the lobby has the rest

// home is the first screen: a menu, and beside it what matters now.
type home struct {
	widget.Base
	boxes widget.Boxes // the menu is the first
	room  *protocol.Room

	own     cache.Value[pending]
	others  cache.Value[protocol.Seeks]
	friends cache.Value[protocol.Friends]
	profile cache.Value[protocol.Profile]
	puzzle  cache.Value[protocol.PuzzleStanding]

	unread int        // lines of the lobby's chat
	seek   term.Model // while it is open
	lobby  term.Model // as it was last opened
}

// New returns the first screen.
func New(app *ui.App) term.Model { return &home{Base: widget.Base{App: app}} }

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
	h.offerPhone()
	return nil
}

// offerPhone asks once this screen is shown, and no challenge waits for a quick answer.
func (h *home) offerPhone() {
	challenged := slices.ContainsFunc(h.Status.Invitations, func(o protocol.Offer) bool { return !o.Pair })
	if h.PhoneOffered() && h.Top() == h && !challenged {
		h.ShowPhoneOffer()
		h.AwaitReaction()
	}
}

func (h *home) Asking() string { return h.boxes.List().Asking() }

func (h *home) refresh() {
	opening, own := h.room == nil, pendingOf(h.Base, &h.own)
	h.room = h.Session.Room()
	if !h.Status.Newcomer {
		h.profile.Get(h.Base, func() (protocol.Profile, error) { return h.Session.Profile(h.Status.Name) })
	}
	h.boxes.Set(
		listing.Box("", h.menuRows(own)),
		listing.Box(listing.WaitingBox, waitingRows(h.Base, own)),
		listing.Box(listing.OpenBox, h.openRows(own.matches)),
		listing.Box(listing.TodayBox, h.todayRows()),
		listing.Box(listing.LatestBox, slices.Concat(listing.Running(h.Base, h.othersMatches(own.matches)), listing.Results(h.Base, homeRows))))
	if opening {
		h.boxes.Focus = max(h.boxes.Find(listing.WaitingBox), 0)
	}
}

func (h *home) key(k term.Key) {
	switch turns := h.boxes.List().Current().Turn != nil; {
	case k.Name == "q":
		h.Screen.Quit()
	case k.Name == term.Esc && h.boxes.Focus > 0, k.Name == term.Left && !turns:
		h.boxes.Enter(0)
	case k.Name == term.Right && !turns:
		h.boxes.Enter(max(h.boxes.Focus, 1))
	case k.Name == term.Esc:
		h.Confirm(h.Lang.T("menu.quit"), h.Lang.T("menu.quit.about"), h.Screen.Quit)
	case k.Name == widget.LanguageKey:
		h.SwitchLanguage()
	case k.Name == nameKey:
		h.Rename()
	case k.Name == puzzleKey:
		h.solve()
	case k.Name == seenKey && h.own.Last.hasNews():
		h.Do("inbox clear")
	default:
		if _, left := h.Common(k); left {
			h.boxes.Key(k)
		}
	}
}

// rings has the notices for which somebody may have left this screen open in another window.
var rings = []string{"challenged", "daily_challenge", "your_turn", "deadline", "tournament_soon", "friend_online"}

func (h *home) hear(news protocol.News) {
	h.ClearChallengeNotice(news)
	switch {
	case news.Line != nil && h.Top() != h.lobby:
		h.unread++
	case news.Notice == nil:
	case slices.Contains(rings, news.Notice.Code):
		h.Bell()
	}
}

// followSeek shows the wait for as long as it lasts. A partner can start and stop it too.
func (h *home) followSeek() {
	switch waiting := h.Status.Seek != nil; {
	case waiting && h.seek == nil:
		h.seek = newmatch.Seeking(h.Base)
		h.Push(h.seek)
	case !waiting && h.seek != nil:
		h.Reset(h.seek)
		h.Pop()
		h.seek = nil
	}
}

// needsIntroduction holds until the player has finished the first lesson, an account a match, or a guest has beaten a level.
func (h *home) needsIntroduction() bool {
	return h.Status.Newcomer && h.Status.Settings["tutorial"] == "" && len(h.beaten()) == 0
}

func (h *home) beaten() []bot.Level {
	if h.Status.Guest {
		return h.Status.Beaten
	}
	return h.profile.Last.Beaten
}

// othersMatches leaves out the player's own, which "Your matches" has.
func (h *home) othersMatches(own protocol.Matches) (running []protocol.Listing) {
	for _, t := range listing.First(h.room.Running, homeRows/2) {
		if !slices.ContainsFunc(own, func(m protocol.OwnMatch) bool { return m.Code == t.Code }) {
			running = append(running, t)
		}
	}
	return running
}

func (h *home) openLobby() {
	h.unread, h.lobby = 0, lobbyscreen.New(h.Base)
	h.Push(h.lobby)
}

// menuGroups is how many entries each group of the menu has: playing, people, and the rest.
var menuGroups = []int{3, 2, 2}

func (h *home) menuRows(own pending) []widget.Entry {
	l := h.Lang
	play := h.Row("menu.play", func() { newmatch.PlayComputer(h.Base) })
	play.Value, play.Turn = l.Level(terms.Level(h.Base)), terms.TurnLevel(h.Base)
	if slices.Contains(h.beaten(), terms.Level(h.Base)) {
		play.Value += " " + beatenMark
	}
	if beaten := l.Beaten(h.beaten()); beaten != "" {
		play.About += " " + beaten + "."
	}
	matches := h.Row("menu.matches", func() { openMatches(h.Base) })
	matches.Value = widget.Count(own.matches.StillIn())
	hall := h.Row("menu.lobby", h.openLobby)
	if others := h.room.Online - 1; h.unread > 0 {
		hall.Value, hall.Loud = l.N("menu.unread", h.unread), true
	} else if others < liveUpTo {
		hall.Value = l.OthersOnline(others)
	}
	lessons := h.Row("menu.learn", func() { h.Push(learn.Lessons(h.App)) })
	if h.needsIntroduction() {
		lessons.Value, lessons.Loud, lessons.Do = l.T("menu.new_here"), true, func() { h.Push(learn.Tutorial(h.App)) }
	}
	return []widget.Entry{
		h.continueOr(play, own.matches), h.Row("menu.new", func() { newmatch.Open(h.Base) }), matches,
		hall, h.Row("menu.people", func() { people.Open(h.Base) }),
		lessons, h.Row("menu.settings", func() { settings.Open(h.Base) }),
	}
}

// openRows are the matches that anybody can take, the player's own among them.
func (h *home) openRows(own protocol.Matches) []widget.Entry {
	rows := slices.Concat(listing.Seeks(h.Base, listing.First(cache.Seeks(h.Base, &h.others), homeRows)), listing.Tables(h.Base, listing.First(h.room.Open, homeRows)))
	for _, m := range own {
		if m.Seek && !wantsPlayer(m) {
			row := matchRow(h.Base, m)
			row.Tag, row.Label = "", h.Lang.T("home.own_seek")
			rows = append(rows, row)
		}
	}
	leave := h.Row("home.leave_one", func() { newmatch.LeaveChallenge(h.Base) })
	leave.Label, leave.Quiet = "+ "+leave.Label, len(rows) > 0
	return append(rows, leave)
}
