package tournament

import (
	"strconv"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// askTitle lets more be typed than a title takes, so that a long one is refused and not cut.
func askTitle(r widget.Base, present string, answer func(title string) error) {
	longest := strconv.Itoa(protocol.LongestTitle)
	r.AskOptional(r.Lang.T("tournament.set_title"), r.Lang.T("tournament.set_title.ask", "Most", longest), ui.LongestText, func(title string) error {
		if utf8.RuneCountInString(title) > protocol.LongestTitle {
			return &engine.Refusal{Code: "title_too_long", Detail: longest}
		}
		return answer(title)
	}).Set(present)
}

func (s *screen) changeTitle() {
	askTitle(s.Base, s.page.Title, func(title string) error { return s.Attempt("title " + s.page.Code + " " + title) })
}

func (s *screen) removeTitle() {
	s.Confirm(s.Lang.T("tournament.remove_title"), s.Lang.T("tournament.remove_title.sure"), s.Act("title "+s.page.Code))
}
