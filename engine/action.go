package engine

import "strings"

// Verb is the kind of an action.
type Verb uint8

// The verbs.
const (
	Setup Verb = iota + 1
	Throw
	Move
	Settle
	Draw
	Resign
	NoDraw // "draw no": it ends all standing offers of a draw
)

var verbNames = []string{"", "setup", "throw", "move", "settle", "draw", "resign", "draw no"}

func (v Verb) String() string { return verbNames[v] }

// Reason says why the server resigned for a player.
type Reason uint8

// The reasons. NoReason is a player's own choice.
const (
	NoReason Reason = iota
	OutOfTime
	Away
)

var reasonNames = []string{"", "time", "away"}

func (r Reason) String() string { return reasonNames[r] }

// Action is one thing that a seat does. Only the fields of its verb count.
type Action struct {
	Verb      Verb
	From, To  Stone     // Move
	Item      Item      // Throw: the sign. Settle: the fallen item to swap for, or NoItem to pretend
	Advance   bool      // Settle
	Reason    Reason    // Resign
	Formation Formation // Setup
}

// String spells the action as records and the protocol do.
func (a Action) String() string {
	var rest string
	switch a.Verb {
	case Setup:
		rest = a.Formation.String()
	case Throw:
		rest = a.Item.String()
	case Move:
		rest = a.From.String() + " " + a.To.String()
	case Settle:
		rest = "stay " + a.Item.String()
		if a.Advance {
			rest = "advance " + a.Item.String()
		}
	case Resign:
		rest = a.Reason.String()
	}
	return strings.TrimSpace(a.Verb.String() + " " + rest)
}

// ParseAction reads an action such as "move c3 d4", in any letter case and
// spacing. Any words may follow "resign"; only a Reason's name is kept.
func ParseAction(line string) (Action, error) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return Action{}, ErrUnknownAction
	}
	args := words[1:]
	switch Verb(max(indexFold(verbNames, words[0]), 0)) {
	case Setup:
		return parseSetup(args)
	case Throw:
		return parseThrow(args)
	case Move:
		return parseMove(args)
	case Settle:
		return parseSettle(args)
	case Draw:
		return parseDraw(args)
	case Resign:
		return Action{Verb: Resign, Reason: Reason(max(indexFold(reasonNames, strings.Join(args, " ")), 0))}, nil
	}
	return Action{}, ErrUnknownAction.About(words[0])
}

func parseSetup(args []string) (Action, error) {
	if len(args) != 1 {
		return Action{}, errUsage.About("setup RPSRDCPS")
	}
	formation, err := ParseFormation(args[0])
	return Action{Verb: Setup, Formation: formation}, err
}

func parseThrow(args []string) (Action, error) {
	if len(args) != 1 {
		return Action{}, errUsage.About("throw rock|paper|scissors")
	}
	sign := parseItem(args[0])
	if !sign.Fighter() {
		return Action{}, errBadSign.About(args[0])
	}
	return Action{Verb: Throw, Item: sign}, nil
}

func parseMove(args []string) (Action, error) {
	if len(args) != 2 {
		return Action{}, errUsage.About("move c3 d4")
	}
	from, err := ParseStone(args[0])
	if err != nil {
		return Action{}, err
	}
	to, err := ParseStone(args[1])
	return Action{Verb: Move, From: from, To: to}, err
}

func parseSettle(args []string) (Action, error) {
	if len(args) == 0 || len(args) > 2 || indexFold([]string{"stay", "advance"}, args[0]) < 0 {
		return Action{}, errUsage.About("settle stay|advance [ITEM]")
	}
	a := Action{Verb: Settle, Advance: strings.EqualFold(args[0], "advance")}
	if len(args) == 2 {
		if a.Item = parseItem(args[1]); a.Item == NoItem {
			return Action{}, errBadItem.About(args[1])
		}
	}
	return a, nil
}

func parseDraw(args []string) (Action, error) {
	switch {
	case len(args) == 0:
		return Action{Verb: Draw}, nil
	case len(args) == 1 && strings.EqualFold(args[0], "no"):
		return Action{Verb: NoDraw}, nil
	}
	return Action{}, errUsage.About("draw [no]")
}
