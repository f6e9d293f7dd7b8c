package engine

import (
	"slices"
	"strings"
	"unicode"
)

// Refusal says why something that a player asked for was not done. It never
// depends on another player's secret.
type Refusal struct {
	Code    string // stable, for programs and translations
	Message string // in English; %s in it stands for Detail
	Detail  string // the word or number at fault, safe to print
}

func (r *Refusal) Error() string { return strings.ReplaceAll(r.Message, "%s", r.Detail) }

// Is matches refusals by their code.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Code == r.Code
}

// About returns the refusal with its detail filled in. The detail is often a
// user's own text, so it is shortened and made harmless.
func (r *Refusal) About(detail string) *Refusal {
	const longest = 32
	var safe []rune
	for _, c := range detail {
		if len(safe) == longest {
			safe[longest-1] = '…'
			break
		}
		if !unicode.IsPrint(c) || unicode.IsMark(c) {
			c = '?'
		}
		safe = append(safe, c)
	}
	return &Refusal{Code: r.Code, Message: r.Message, Detail: string(safe)}
}

var refusalCodes []string

// NewRefusal declares a refusal, and adds its code to RefusalCodes. Call it only to
// initialise a package's variables.
func NewRefusal(code, message string) *Refusal {
	if !slices.Contains(refusalCodes, code) {
		refusalCodes = append(refusalCodes, code)
	}
	return &Refusal{Code: code, Message: message}
}

// RefusalCodes lists the codes that the program's packages have declared.
func RefusalCodes() []string { return slices.Clone(refusalCodes) }

// refusal has this name in every package that declares refusals. The test of the translations finds the codes by it.
func refusal(code, message string) *Refusal { return NewRefusal(code, message) }

// ErrUnknownAction refuses a line whose first word is no action.
var ErrUnknownAction = refusal("unknown_action", `"%s" is not an action: they are setup, throw, move, settle, draw and resign`)

// Refusals of spelling.
var (
	errUsage        = refusal("usage", "write it as: %s")
	errBadSeat      = refusal("bad_seat", `"%s" is not a seat: they are red, blue, yellow and green`)
	errBadMode      = refusal("bad_mode", `"%s" is not a mode: they are duel, ffa3, ffa4 and pairs`)
	errBadStone     = refusal("bad_stone", `there is no stone "%s" on the board`)
	errBadSign      = refusal("bad_sign", `"%s" is not a sign: throw rock, paper or scissors`)
	errBadItem      = refusal("bad_item", `"%s" is not an item: swap for rock, paper, scissors or dynamite`)
	errBadFormation = refusal("bad_formation", "a formation is the eight letters RRPPSSDC, in any order")
)

// Refusals by the rules. They are ready-made, so that refusing allocates nothing.
var (
	errOver           = refusal("match_over", "the match is over")
	errNoSuchSeat     = refusal("no_such_seat", "that seat does not play in this mode")
	errOut            = refusal("out", "you are out of this match")
	errNotNow         = refusal("wrong_phase", "not now: the match is waiting for a %s")
	errNotYourTurn    = refusal("not_your_turn", "it is not your turn")
	errAlreadySetUp   = refusal("already_set_up", "you have already set up, and a formation is final")
	errAlreadyThrown  = refusal("already_thrown", "you have already thrown your sign")
	errNotInThrow     = refusal("not_in_throw", "you take no part in this throw")
	errNotYourSettle  = refusal("not_your_settle", "only the winner of the clash settles")
	errNotYourFigure  = refusal("not_your_figure", "no figure of yours stands on that stone")
	errNotNeighbour   = refusal("not_neighbour", "a figure moves one step, to a neighbouring stone")
	errRim            = refusal("rim_closed", "the rim is closed in a duel")
	errOwnSide        = refusal("own_side", "a figure may not step on a figure of its own side")
	errDynamiteAttack = refusal("dynamite_attack", "the dynamite may not attack")
	errCaptainSwap    = refusal("captain_swap", "a captain is never swapped out or in")
	errNotFallen      = refusal("not_fallen", "you have no such figure among your fallen")
	errEarlyDraw      = refusal("early_draw", "a draw cannot be offered before the opening throw is decided")
	errAlreadyOffered = refusal("already_offered", "your offer of a draw already stands")
	errNoOffer        = refusal("no_offer", "no offer of a draw stands")
)
